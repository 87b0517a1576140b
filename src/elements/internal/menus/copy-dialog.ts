import { css, html, render } from 'lit';
import type { HiveElement } from '../hive-element.js';
import { adopt } from '../theme/adopt.js';
import { MENU_STRINGS } from './menus.strings.js';

const styles = css`
  dialog { width: min(36em, 90vw); padding: calc(var(--_space) * 2); border: 1px solid var(--_border); border-radius: var(--_radius); background: var(--_surface); color: inherit; }
  textarea { display: block; width: 100%; margin-block: var(--_space); font: 16px var(--_mono); }
`;

/** Shows a text, selected, for the reader to copy where the browser will not. */
export function showToCopy(host: HiveElement, text: string): void {
  const say = host.words.speaker(MENU_STRINGS);
  const dialog = Object.assign(document.createElement('dialog'), { ariaLabel: say('copyFailed') });
  render(
    html`<form method="dialog" @keydown=${(press: Event) => press.stopPropagation()}>
      <label>${say('copyFailed')}<textarea readonly rows=${text.includes('\n') ? 12 : 2} .value=${text}></textarea></label>
      <button class="control">${say('close')}</button>
    </form>`,
    dialog,
  );
  dialog.onclose = () => dialog.remove();
  adopt(host, styles);
  host.renderRoot.querySelector('.root')!.append(dialog);
  dialog.showModal();
  dialog.querySelector('textarea')!.select();
}
