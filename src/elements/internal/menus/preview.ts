// The row that a cite leads to, shown while the cite is pointed at or focused.
import { css, html, render } from 'lit';
import { lineOf, speakerName } from '../../../model/i18n/labels.js';
import { renderStub } from '../row/body.js';
import { renderAuthor, renderMoveOf, renderTime } from '../row/pieces.js';
import { renderAudience } from '../row/referral.js';
import type { HiveElement } from '../hive-element.js';
import { windowOf } from '../page.js';
import { adopt } from '../theme/adopt.js';
import { floatingStyles } from '../theme/floating.styles.js';
import type { View } from '../view.js';
import { keepBy } from './popover.js';

/** Long enough for the pointer to cross from the cite to the preview. */
const LINGER_MILLIS = 150;
const IN_USE = ':hover, :focus';

const styles = css`
  .preview { padding: var(--_space) calc(var(--_space) * 1.5); }
`;

export class Preview {
  readonly #view: () => View;
  readonly #box = Object.assign(document.createElement('div'), {
    id: 'preview',
    className: 'preview',
    popover: 'manual',
    role: 'tooltip',
  });
  #cite?: HTMLElement;
  #shown?: AbortController;

  constructor(host: HiveElement, view: () => View) {
    this.#view = view;
    this.#box.part.value = 'preview';
    adopt(host, floatingStyles, styles);
    host.addController(this);
  }

  /** Who is reading may have changed. */
  hostUpdated(): void {
    if (this.#cite && !this.#draw(this.#cite)) this.hide();
  }

  hostDisconnected(): void {
    this.hide();
  }

  show(cite: HTMLElement): void {
    if (cite === this.#cite) return;
    this.hide();
    if (!this.#draw(cite)) return;
    this.#cite = cite;
    cite.setAttribute('aria-describedby', this.#box.id);
    cite.closest('.root')!.append(this.#box);
    this.#box.showPopover();

    const { signal } = (this.#shown = new AbortController());
    signal.onabort = keepBy(this.#box, cite, 'bottom-start');
    const leave = (): unknown =>
      setTimeout(
        () => signal.aborted || cite.matches(IN_USE) || this.#box.matches(IN_USE) || this.hide(),
        LINGER_MILLIS,
      );
    for (const box of [cite, this.#box]) box.addEventListener('pointerleave', leave, { signal });
    for (const type of ['blur', 'click']) cite.addEventListener(type, () => this.hide(), { signal });
    windowOf(cite).addEventListener('keydown', ({ key }) => key === 'Escape' && this.hide(), { signal });
    windowOf(cite).addEventListener('wheel', () => this.hide(), { signal, passive: true });
  }

  hide(): void {
    this.#shown?.abort();
    this.#cite?.removeAttribute('aria-describedby');
    this.#cite = undefined;
    this.#box.remove();
  }

  #draw(cite: HTMLElement): boolean {
    const view = this.#view();
    const row = view.row(cite.dataset.cite!);
    if (!row || !cite.isConnected) return false;
    const { words } = view;
    render(
      html`<div class="head">
          <span class="who">${renderMoveOf(row, words)}${renderAuthor(speakerName(row, words))}${renderAudience(view, row)}</span>
          <span class="meta muted">${renderTime(row.atMillis, words)}</span>
        </div>
        ${row.elided ? renderStub(view, row) : html`<div dir="auto">${lineOf(row, words)}</div>`}`,
      this.#box,
    );
    return true;
  }
}
