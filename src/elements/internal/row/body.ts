import { html, nothing, type TemplateResult } from 'lit';
import { ChevronDown, ChevronUp } from 'lucide';
import { stubLabel } from '../../../model/i18n/labels.js';
import { sourceOf } from '../../../model/rows/read-row.js';
import type { MessageView } from '../../../model/rows/types.js';
import { showControls } from '../../../text/controls.js';
import { directionOf } from '../../../text/direction.js';
import { MAX_MARKDOWN_LENGTH } from '../../../text/lex.js';
import { icon } from '../theme/icon.js';
import { sends } from '../actions.js';
import { memo } from '../memo.js';
import { markdownFragment } from './markdown.js';
import { renderSlot } from './pieces.js';
import type { Highlighter, View } from '../view.js';

/** Past either of these, a body folds. */
const FOLD = { length: 6000, lines: 80 };
/** How much of a text too long for markdown shows before the reader asks for all of it. */
const PREVIEW_LENGTH = 2000;
/** A huge text is laid out a block at a time, as the reader reaches it. The `u` flag makes this quadratic in WebKit. */
const BLOCK = /[^]{1,20000}(?:\n|$)|[^]{1,20000}[\udc00-\udfff]?/g;

export const isLong = (text: string): boolean =>
  text.length > FOLD.length || (text.length > FOLD.lines && text.split('\n').length > FOLD.lines);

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

function drawMarkdown(text: string, code: string, table: string, highlighter?: Highlighter): DocumentFragment {
  const fragment = markdownFragment(text, { code, table });
  return highlighter?.mark(fragment) ?? fragment;
}

/** Text that is not markdown, with the words searched for marked in it. */
export const renderPlain = (view: View, text: string): unknown => memo(drawPlain, text, view.highlighter);

function renderText(view: View, text: string, whole: boolean): unknown {
  if (text.length > MAX_MARKDOWN_LENGTH) return renderPlain(view, whole ? text : text.slice(0, PREVIEW_LENGTH));
  return memo(drawMarkdown, text, view.words.say('code'), view.words.say('table'), view.highlighter);
}

function renderFold(view: View, row: MessageView, text: string, whole: boolean): TemplateResult {
  const { words } = view;
  const label = whole ? words.say('showLess') : words.say('showAll', { size: words.size(text.length) });
  return html`<button part="fold" class="quiet fold" aria-expanded=${whole} @click=${sends({ type: 'switch', what: 'whole', id: row.id, on: !whole })}>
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
  const whole = !folds || view.isPrinting || view.isOn('whole', row.id, view.isMatch(row.id));
  return html`<div part="body" class=${whole ? 'markdown' : 'markdown folded'}>${renderText(view, text, whole)}</div>${folds ? renderFold(view, row, text, whole) : nothing}`;
}
