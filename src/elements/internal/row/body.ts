import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ChevronDown, ChevronUp } from 'lucide';
import { stubLabel } from '../../../model/i18n/labels.js';
import { sourceOf } from '../../../model/rows/read-row.js';
import type { MessageView } from '../../../model/rows/types.js';
import { showControls } from '../../../text/controls.js';
import { MAX_MARKDOWN_LENGTH } from '../../../text/lex.js';
import { icon } from '../theme/icon.js';
import { isPrinting } from '../page.js';
import { markdownFragment } from './markdown.js';
import type { Scene } from './scene.js';

/** Past either of these, a body folds. */
const FOLD = { length: 6000, lines: 80 };
/** How much of a text too long for markdown shows before the reader asks for all of it. */
const PREVIEW_LENGTH = 2000;
/** A huge text is laid out a block at a time, as the reader reaches it. The `u` flag makes this quadratic in WebKit. */
const BLOCK = /[^]{1,20000}(?:\n|$)|[^]{1,20000}[\udc00-\udfff]?/g;

const isLong = (text: string): boolean =>
  text.length > FOLD.length || (text.length > FOLD.lines && text.split('\n').length > FOLD.lines);

function plainFragment(text: string): DocumentFragment {
  const fragment = new DocumentFragment();
  const blocks = text.match(BLOCK) ?? [];
  for (const textContent of blocks) {
    const className = blocks.length > 1 ? 'plain deferred' : 'plain';
    fragment.append(Object.assign(document.createElement('div'), { className, dir: 'auto', textContent }));
  }
  return fragment;
}

/** Text that is not markdown, with the words searched for marked in it. */
export const renderPlain = (scene: Scene, text: string): unknown =>
  guard([text, scene.finder], () => {
    const fragment = plainFragment(showControls(text));
    return scene.finder?.mark(fragment) ?? fragment;
  });

/** An unchanged text keeps its nodes, and with them the reader's selection. */
function renderText(scene: Scene, text: string, whole: boolean): unknown {
  if (text.length > MAX_MARKDOWN_LENGTH) return renderPlain(scene, whole ? text : text.slice(0, PREVIEW_LENGTH));
  return guard([text, scene.finder, scene.words.say('code')], () => {
    const fragment = markdownFragment(text, scene.words);
    return scene.finder?.mark(fragment) ?? fragment;
  });
}

function renderFold(scene: Scene, row: MessageView, text: string, whole: boolean): TemplateResult {
  const { words } = scene;
  const label = whole ? words.say('showLess') : words.say('showAll', { size: words.size(text.length) });
  return html`<button part="fold" class="quiet fold" aria-expanded=${whole} @click=${() => scene.turn('whole', row.id, !whole)}>
    ${icon(whole ? ChevronUp : ChevronDown)}${label}
  </button>`;
}

export const renderStub = (scene: Scene, row: MessageView): TemplateResult =>
  html`<div part="stub" class="stub">${showControls(stubLabel(row, scene.words))}</div>`;

/** What a row says: its stub, its exact source, the page's own body, or `text` as markdown. */
export function renderBody(scene: Scene, row: MessageView, text = row.text, folds = isLong(text)): unknown {
  if (scene.isOn('source', row.id) && !row.elided) {
    return html`<div part="source" class="source">${guard([sourceOf(row)], () => plainFragment(sourceOf(row)))}</div>`;
  }
  const own = scene.pageSlot('renderBody', row);
  if (own) return html`<div part="body">${own}</div>`;
  if (row.elided) return renderStub(scene, row);
  const whole = !folds || isPrinting() || scene.isOn('whole', row.id, scene.finder?.matches(row));
  return html`<div part="body" class=${whole ? 'markdown' : 'markdown folded'}>${renderText(scene, text, whole)}</div>${folds ? renderFold(scene, row, text, whole) : nothing}`;
}
