import { html, nothing, type TemplateResult } from 'lit';
import { ChevronDown, ChevronUp } from 'lucide';
import { stubLabel } from '../../../model/i18n/labels.js';
import { sourceOf } from '../../../model/rows/read-row.js';
import type { MessageView } from '../../../model/rows/types.js';
import { showControls } from '../../../text/controls.js';
import { directionOf } from '../../../text/direction.js';
import { MAX_MARKDOWN_LENGTH } from '../../../text/lex.js';
import { icon } from '../theme/icon.js';
import { send, sends } from '../actions.js';
import { memo } from '../memo.js';
import { markdown } from './markdown-directive.js';
import { renderSlot } from './pieces.js';
import type { Highlighter, View } from '../view.js';

/** Past either of these, a body folds. */
const FOLD = { length: 6000, lines: 80 };
/** How much of a text too long for markdown shows before the reader asks for all of it. */
const PREVIEW_LENGTH = 2000;
/** A huge text is laid out a block at a time, as the reader reaches it. The `u` flag makes this quadratic in WebKit. */
const BLOCK = /[^]{1,20000}(?:\n|$)|[^]{1,20000}[\udc00-\udfff]?/g;

export const isLong = (text: string, { length, lines } = FOLD): boolean =>
  text.length > length || (text.length > lines && text.split('\n').length > lines);

function plainFragment(text: string): DocumentFragment {
  const fragment = new DocumentFragment();
  const blocks = text.match(BLOCK) ?? [];
  for (const textContent of blocks) {
    const className = blocks.length > 1 ? 'plain deferred' : 'plain';
    const block = Object.assign(document.createElement('div'), { className, dir: directionOf(textContent) ?? '' });
    // A browser draws a lone carriage return as nothing, and an exact source keeps it.
    for (const line of textContent.split(/(?<=\r)(?!\n)/)) {
      if (block.firstChild) block.append(document.createElement('br'));
      block.append(line);
    }
    fragment.append(block);
  }
  return fragment;
}

function drawPlain(text: string, highlighter?: Highlighter): DocumentFragment {
  const fragment = plainFragment(showControls(text));
  return highlighter?.mark(fragment) ?? fragment;
}

/** Text that is not markdown, with the words searched for marked in it. */
export const renderPlain = (view: View, text: string): unknown => memo(drawPlain, text, view.highlighter);

function copyCode({ target }: Event): void {
  const button = (target as Element).closest('figure > button');
  if (button) send(button, { type: 'copy-text', text: button.nextElementSibling!.textContent });
}

/** Markdown, or plain text where it is too long for that. */
export function renderProse(
  view: View,
  text: string,
  { part, folded = false }: { part?: string; folded?: boolean } = {},
): TemplateResult {
  const className = folded ? 'markdown folded' : 'markdown';
  return text.length > MAX_MARKDOWN_LENGTH
    ? html`<div part=${part ?? nothing} class=${className}>${renderPlain(view, folded ? text.slice(0, PREVIEW_LENGTH) : text)}</div>`
    : html`<div part=${part ?? nothing} class=${className} @click=${copyCode} ${markdown(text, view)}></div>`;
}

/** `id` names the text among the reader's choices. */
export function renderFold({ words }: View, id: string, text: string, whole: boolean): TemplateResult {
  const label = whole ? words.say('showLess') : words.say('showAll', { size: words.size(text.length) });
  return html`<button part="fold" class="quiet fold" aria-expanded=${whole} @click=${sends({ type: 'switch', what: 'whole', id, on: !whole })}>
    ${icon(whole ? ChevronUp : ChevronDown)}${label}
  </button>`;
}

export const renderStub = (view: View, row: MessageView): TemplateResult =>
  html`<div part="stub" class="stub">${showControls(stubLabel(row, view.words))}</div>`;

/** What a row says: its stub, its exact source, the page's own body, or `text` as markdown. */
export function renderBody(view: View, row: MessageView, text = row.text, folds = isLong(text)): unknown {
  if (view.isOn('source', row.id) && !row.elided) {
    const moment = row.atMillis && html`<div class="muted">${view.words.exactly(row.atMillis)}</div>`;
    return html`<div part="source" class="source">${memo(plainFragment, sourceOf(row))}</div>${moment}`;
  }
  const own = renderSlot(view, 'renderBody', row.id);
  if (own) return html`<div part="body">${own}</div>`;
  if (row.elided) return renderStub(view, row);
  const isStreaming = row.status === 'streaming';
  const whole = !folds || view.isPrinting || view.isOn('whole', row.id, isStreaming || view.isMatch(row.id));
  const prose = renderProse(view, isStreaming ? (view.work?.presentable(text) ?? '') : text, {
    part: 'body',
    folded: !whole,
  });
  return html`${prose}${folds ? renderFold(view, row.id, text, whole) : nothing}`;
}

export const renderReasoning = (view: View, row: MessageView): unknown =>
  row.steps && view.work?.renderReasoning(view, row);

/** A row's attachments and tool steps. */
export const renderSteps = (view: View, row: MessageView): unknown =>
  (row.steps ?? row.attachments) && view.work?.renderSteps(view, row);
