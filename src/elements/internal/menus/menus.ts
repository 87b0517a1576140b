// The toolbar's menus, and the list of keys.
import { css, html, nothing, type TemplateResult } from 'lit';
import { Braces, Check, FileText, Printer, Square, SquareCheck, X } from 'lucide';
import type { Icon } from '../../../model/rows/moves.js';
import { deskRecord, exportRows } from '../../../model/records/record.js';
import type { MessageView } from '../../../model/rows/types.js';
import type { Say } from '../../../model/i18n/wording.js';
import { showControls } from '../../../text/controls.js';
import { icon } from '../theme/icon.js';
import { HiveReadAsEvent } from '../../events.js';
import type { HiveTranscript } from '../../hive-transcript/hive-transcript.js';
import type { Menu } from '../../hive-transcript/toolbar.js';
import type { EpisodeList } from '../list/episode-list.js';
import { renderAvatar } from '../row/pieces.js';
import { Cast } from '../search/vocabulary.js';
import { MENU_STRINGS } from './menus.strings.js';
import { adopt, popoverStyles, showBy } from './popover.js';

const styles = css`
  .menu hr { margin: 4px -4px; border: 0; border-top: 1px solid var(--_border); }
  .menu p { max-width: 18em; margin: 0; padding: 0.3em 0.6em; }
  .keys { inset: 0; height: max-content; max-height: calc(100vh - 12px); margin: auto; padding: calc(var(--_space) * 1.5) calc(var(--_space) * 2.5) calc(var(--_space) * 2); }
  .keys header { display: flex; justify-content: space-between; font-size: 1.1em; font-weight: 600; }
  .keys dl { display: grid; grid-template-columns: auto 1fr; gap: 0.45em 1.2em; margin: var(--_space) 0 0; }
  .keys dt { display: flex; align-items: start; gap: 0.3em; color: var(--_muted); }
  .keys dd { margin: 0; }
`;

function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export class Menus {
  open?: Menu;

  readonly #host: HiveTranscript;
  readonly #list: EpisodeList;
  /** What had the focus before the menu opened. */
  #opener?: HTMLElement;
  #agents: string[] = [];
  /** A press on a menu's own button first dismisses it, and must not then open it again. */
  #dismissed?: { menu?: Menu; at: number };

  constructor(host: HiveTranscript, list: EpisodeList) {
    this.#host = host;
    this.#list = list;
    adopt(host, popoverStyles, styles);
  }

  toggle(menu: Menu): void {
    const root = this.#host.shadowRoot!;
    const button = root.querySelector(`button[part=${menu}]`);
    if (this.open === menu) return this.#close();
    if (this.#dismissed?.menu === menu && performance.now() - this.#dismissed.at < 50) return;
    this.#opener = (root.activeElement ?? undefined) as HTMLElement | undefined;
    if (menu === 'read-as') this.#agents = new Cast(this.#list.scene.timeline, this.#host.reader).members;
    this.#show(menu);
    // The search's suggestions have the same part.
    const box = root.querySelector<HTMLElement>('[popover][part=menu]')!;
    if (button) showBy(box, button, 'end');
    else box.showPopover();
    (box.querySelector<HTMLElement>('[role=menuitemradio][aria-checked=true]') ?? box.querySelector('button'))!.focus();
  }

  render(): unknown {
    if (!this.open) return nothing;
    const { say } = this.#host.words;
    if (this.open === 'keys') return this.#renderKeys();
    return html`<div part="menu" class="menu" popover role="menu" aria-label=${say(this.open === 'export' ? 'export' : 'readAs')} @keydown=${this.#onKey} @beforetoggle=${this.#onDismiss}>
      ${this.open === 'export' ? this.#renderExports() : this.#renderReaders()}
    </div>`;
  }

  get #say(): Say<typeof MENU_STRINGS> {
    return this.#host.words.speaker(MENU_STRINGS);
  }

  #show(menu?: Menu): void {
    this.open = menu;
    this.#host.requestUpdate();
    this.#host.flush();
  }

  #close(): void {
    this.#show();
    this.#opener?.focus({ preventScroll: true });
  }

  #renderReaders(): unknown {
    const host = this.#host;
    const { words, reader } = host;
    const current = reader.kind === 'agent' ? reader.id : '';
    const choose = (readAs: string): void => {
      host.readAs = readAs;
      this.#close();
      host.dispatchEvent(new HiveReadAsEvent(readAs));
    };
    return [...new Set(['', ...this.#agents, current])].map((id) => {
      const name = id ? words.name(id) : words.say('operator');
      return html`<button class="option" role="menuitemradio" tabindex="-1" aria-checked=${id === current} data-label=${name} @click=${() => choose(id)}>
        ${renderAvatar(id || name, words, !id)}<bdi>${showControls(name)}</bdi>${id ? nothing : html`<span class="muted">${this.#say('seesAll')}</span>`}
        <span class="quiet">${id === current ? icon(Check) : nothing}</span>
      </button>`;
    });
  }

  #renderExports(): TemplateResult {
    const [host, say] = [this.#host, this.#say];
    const withAsides = Boolean(host.settings.withAsides);
    const item = (shapes: Icon, label: string, act: () => void): TemplateResult => {
      const run = (): void => {
        this.#close();
        act();
      };
      return html`<button class="option" role="menuitem" tabindex="-1" data-label=${label} @click=${run}>${icon(shapes)}${label}<span></span></button>`;
    };
    const markdown = (): string =>
      deskRecord(this.#rows(), { ...host.words.options, viewer: host.recipient, hasOlder: host.hasOlder });
    const json = (): string => JSON.stringify(exportRows(this.#rows(), host.recipient), null, 2);
    return html`${item(FileText, say('exportMarkdown'), () => download('transcript.md', 'text/markdown', markdown()))}
      ${item(Braces, say('exportJson'), () => download('transcript.json', 'application/json', json()))}
      ${item(Printer, say('print'), () => print())}
      <hr />
      <button class="option" role="menuitemcheckbox" tabindex="-1" aria-checked=${withAsides} data-label=${say('withAsides')} @click=${() => (host.withAsides = !withAsides)}>
        ${icon(withAsides ? SquareCheck : Square)}${say('withAsides')}<span></span>
      </button>
      ${host.hasOlder ? html`<p class="muted" role="none">${say('exportPartial')}</p>` : nothing}`;
  }

  /** What this reader sees, so that an export never holds more than the screen could. */
  #rows(): MessageView[] {
    const { timeline } = this.#list.scene;
    return Array.from({ length: timeline.size }, (_, position) => timeline.rowAt(position, this.#host.reader));
  }

  #renderKeys(): TemplateResult {
    const [say, core] = [this.#say, this.#host.words.say];
    const keys: [string, string][] = [
      ['j k ↓ ↑', say('keyRow')],
      ['n p', say('keyEpisode')],
      ['Home End', say('keyEnds')],
      ['o', say('keyToggle')],
      ['Tab', say('keyControls')],
      ['w', core('why')],
      ['m', core('map')],
      ['s', core('showSource')],
      ['c', core('copyLink')],
      ['r', core('copyRecord')],
      ['a', core('readAs')],
      ['/', core('search')],
      ['Enter', say('keyMatch')],
      ['Ctrl+Enter', say('keyOlder')],
      ['↓', say('keyRows')],
      ['?', say('keyHelp')],
    ];
    return html`<div part="menu" class="keys" popover role="dialog" aria-label=${say('keys')} @keydown=${this.#onKey} @beforetoggle=${this.#onDismiss}>
      <header role="none">${say('keys')}<button class="action" aria-label=${say('close')} @click=${() => this.#close()}>${icon(X)}</button></header>
      <dl>${keys.map(([names, does]) => html`<dt>${names.split(' ').map((name) => html`<kbd>${name}</kbd>`)}</dt><dd>${does}</dd>`)}</dl>
    </div>`;
  }

  readonly #onDismiss = ({ newState }: ToggleEvent): void => {
    if (newState !== 'closed' || !this.open) return;
    this.#dismissed = { menu: this.open, at: performance.now() };
    this.open = undefined;
    this.#host.requestUpdate();
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const items = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('.option')];
    const at = items.indexOf(event.target as HTMLElement);
    const { key } = event;
    const following = [...items.slice(at + 1), ...items];
    const next =
      { ArrowDown: following[0], ArrowUp: items.at(at - 1), Home: items[0], End: items.at(-1) }[key] ??
      following.find((item) => key.length === 1 && item.dataset.label!.toLowerCase().startsWith(key.toLowerCase()));
    if (key === 'Escape' || key === 'Tab' || key === '?') this.#close();
    else if (next) next.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
}
