// What the toolbar's menus, and the list of keys, hold.
import { css, html, nothing, type TemplateResult } from 'lit';
import { Braces, Check, FileText, Printer, Square, SquareCheck, X } from 'lucide';
import { readerName } from '../../../model/i18n/labels.js';
import { PERSON } from '../../../model/rows/privacy.js';
import { CORE_STRINGS } from '../../../model/i18n/strings.js';
import { deskRecord, exportRows } from '../../../model/records/record.js';
import type { MessageView } from '../../../model/rows/types.js';
import { showControls } from '../../../text/controls.js';
import { send, sends } from '../actions.js';
import { windowOf } from '../page.js';
import { KEYS } from '../keys.js';
import { renderAvatar } from '../row/pieces.js';
import { vocabularyOf } from '../search/vocabulary.js';
import { floatingStyles } from '../theme/floating.styles.js';
import { icon, type Icon } from '../theme/icon.js';
import type { View } from '../view.js';
import { MENU_STRINGS, type Menu } from './menus.strings.js';
import { keepBy } from './popover.js';

export const styles = [
  floatingStyles,
  css`
    [role='menu'] hr { margin: 4px -4px; border: 0; border-top: 1px solid var(--_border); }
    [role='menu'] p { max-width: 18em; margin: 0; padding: 0.3em 0.6em; }
    .keys { inset: 0; height: max-content; max-height: calc(100vh - 12px); margin: auto; padding: calc(var(--_space) * 1.5) calc(var(--_space) * 2.5) calc(var(--_space) * 2); }
    .keys header { display: flex; justify-content: space-between; font-size: 1.1em; font-weight: 600; }
    .keys dl { display: grid; grid-template-columns: auto 1fr; gap: 0.45em 1.2em; margin: var(--_space) 0 0; }
    .keys dt { display: flex; align-items: start; gap: 0.3em; color: var(--_muted); }
    .keys dd { margin: 0; }
  `,
];

const CAPS: Record<string, string> = { ArrowDown: '↓', ArrowUp: '↑', 'Ctrl+a': 'Ctrl+A' };

function close({ currentTarget }: Event): void {
  (currentTarget as Element).closest<HTMLElement>('[popover]')!.hidePopover();
}

function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function renderReaders({ words, reader, timeline, shownTo }: View): unknown {
  const cameElided = Array.from({ length: timeline.size }, (_, at) => timeline.sourceAt(at)).some(
    ({ elided }) => elided,
  );
  const sees = words.speaker(MENU_STRINGS)(cameElided || typeof shownTo === 'string' ? 'seesSome' : 'seesAll');
  const current = reader.kind === 'agent' ? reader.id : '';
  return [...new Set(['', ...vocabularyOf(timeline, reader).members, current])].map((id) => {
    const name = id ? words.name(id) : readerName(PERSON, shownTo, words);
    const choose = (click: Event): void => {
      close(click);
      send(click.currentTarget!, { type: 'read-as', readAs: id });
    };
    return html`<button class="option" role="menuitemradio" tabindex="-1" aria-checked=${id === current} data-label=${name} @click=${choose}>
      ${renderAvatar(id || name, words, !id)}<bdi>${showControls(name)}</bdi>${id ? nothing : html`<span class="muted">${sees}</span>`}
      <span class="quiet">${id === current ? icon(Check) : nothing}</span>
    </button>`;
  });
}

function renderItem(shapes: Icon, label: string, act: (page: Window) => void): TemplateResult {
  const run = (click: Event): void => {
    close(click);
    act(windowOf(click.target as Element));
  };
  return html`<button class="option" role="menuitem" tabindex="-1" data-label=${label} @click=${run}>${icon(shapes)}${label}<span></span></button>`;
}

function renderExports({ words, timeline, reader, recipient, hasOlder, recordOptions }: View): TemplateResult {
  const say = words.speaker(MENU_STRINGS);
  const withAsides = recipient === reader;
  // What this reader sees, so that an export never holds more than the screen could.
  const rows = (): MessageView[] => Array.from({ length: timeline.size }, (_, at) => timeline.rowAt(at, reader));
  const markdown = (): string =>
    deskRecord(rows(), recordOptions({ row: timeline.size ? timeline.idAt(0) : undefined }));
  const noteGap = (row: MessageView, at: number): MessageView => (hasOlder && !at ? { ...row, gapBefore: true } : row);
  const json = (): string => JSON.stringify(exportRows(rows(), recipient).map(noteGap), null, 2);
  return html`${renderItem(FileText, say('exportMarkdown'), () => download('transcript.md', 'text/markdown', markdown()))}
    ${renderItem(Braces, say('exportJson'), () => download('transcript.json', 'application/json', json()))}
    ${renderItem(Printer, say('print'), (page) => page.print())}
    <hr />
    <button class="option" role="menuitemcheckbox" tabindex="-1" aria-checked=${withAsides} data-label=${say('withAsides')} @click=${sends({ type: 'with-asides', withAsides: !withAsides })}>
      ${icon(withAsides ? SquareCheck : Square)}${say('withAsides')}<span></span>
    </button>
    ${hasOlder ? html`<p class="muted" role="none">${say('exportPartial')}</p>` : nothing}`;
}

function renderKeys({ words }: View): TemplateResult {
  const say = words.speaker({ ...CORE_STRINGS, ...MENU_STRINGS });
  const entries = Array.from(new Set(KEYS.map(({ label }) => label)), (label) => {
    const keys = KEYS.flatMap((each) => (each.label === label ? each.keys : []));
    keys.sort((a, b) => Number(a in CAPS) - Number(b in CAPS));
    return html`<dt>${keys.map((key) => html`<kbd>${CAPS[key] ?? key}</kbd>`)}</dt><dd>${say(label)}</dd>`;
  });
  return html`<header role="none">${say('keys')}<button class="action" aria-label=${say('close')} @click=${close}>${icon(X)}</button></header>
    <dl>${entries}</dl>`;
}

/** The keys of any menu: arrows, the ends and a first letter. */
function onKey(event: KeyboardEvent): void {
  const items = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('.option')];
  const at = items.indexOf(event.target as HTMLElement);
  const { key } = event;
  const following = [...items.slice(at + 1), ...items];
  const next =
    { ArrowDown: following[0], ArrowUp: items.at(at - 1), Home: items[0], End: items.at(-1) }[key] ??
    following.find((item) => key.length === 1 && item.dataset.label!.toLowerCase().startsWith(key.toLowerCase()));
  if (key === 'Escape' || key === 'Tab' || key === '?') close(event);
  else if (next) next.focus();
  else return;
  event.preventDefault();
  event.stopPropagation();
}

export function renderMenu(menu: Menu, view: View): TemplateResult {
  const { words } = view;
  const [role, label, content] =
    menu === 'keys'
      ? ['dialog', words.speaker(MENU_STRINGS)('keys'), renderKeys]
      : menu === 'export'
        ? ['menu', words.say('export'), renderExports]
        : ['menu', words.say('readAs'), renderReaders];
  return html`<div role=${role} aria-label=${label} @keydown=${onKey}>${content(view)}</div>`;
}

/** Call it once an open box has its content. Gives the way to stop keeping it by its button. */
export function show(box: HTMLElement, button: Element | null): (() => void) | undefined {
  // Chromium gives the focus back only from a popover that is in no shadow root.
  const opener = (box.getRootNode() as ShadowRoot).activeElement as HTMLElement | null;
  const giveBack = (): unknown => box.matches(':focus-within') && opener?.focus({ preventScroll: true });
  box.addEventListener('beforetoggle', giveBack, { once: true });
  const first =
    box.querySelector<HTMLElement>('[role=menuitemradio][aria-checked=true]') ?? box.querySelector('button');
  first!.focus({ preventScroll: true });
  return button ? keepBy(box, button, 'bottom-end') : undefined;
}
