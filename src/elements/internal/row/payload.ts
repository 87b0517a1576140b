// A tool's input or output: labelled, laid out if it is JSON, and folded if it is long.
import { html, nothing, type TemplateResult } from 'lit';
import { ChevronDown, ChevronRight } from 'lucide';
import stripAnsi from 'strip-ansi';
import { jsonLinesOf, type JsonLine } from '../../../text/json.js';
import { sends } from '../actions.js';
import { icon } from '../theme/icon.js';
import type { View } from '../view.js';
import { renderFold, renderPlain } from './body.js';
import { renderCopy, renderLabel } from './pieces.js';
import { WORK_STRINGS } from './work.strings.js';

/** How much shows before the reader asks for all of it. */
const PREVIEW = { lines: 12, length: 1200 };
/** JSON with more values than this, or nested deeper, shows as its text. */
const MOST = { lines: 20_000, depth: 40 };

function linesOf(text: string): JsonLine[] | undefined {
  const lines = jsonLinesOf(text);
  return lines && lines.length <= MOST.lines && lines.every(({ depth }) => depth <= MOST.depth) ? lines : undefined;
}

function renderValue(view: View, id: string, line: JsonLine, closer?: JsonLine): unknown {
  const { kind, key, count } = line;
  const text = renderLabel(stripAnsi(line.text), view.highlighter);
  if (kind === 'string') return html`<span class="code-string">"${text}"</span>`;
  if (kind !== 'open')
    return html`<span class=${kind === 'literal' && /^[^[{]/.test(line.text) ? 'code-number' : ''}>${text}</span>`;
  const items = view.words.speaker(WORK_STRINGS)('jsonItems', { count: count! });
  const toggle = sends({ type: 'switch', what: 'folded', id, on: !closer });
  return html`<button aria-expanded=${!closer} aria-label=${key ? `${key}, ${items}` : items} @click=${toggle}>${text}${icon(closer ? ChevronRight : ChevronDown, 'pointing')}${closer ? html`<span class="muted">${items}</span> ${closer.text}` : nothing}</button>`;
}

/** Gives the lines that show, and whether any were left out for length. */
function renderJson(view: View, id: string, lines: JsonLine[], whole: boolean): [TemplateResult[], isCut: boolean] {
  const shown: TemplateResult[] = [];
  for (let [at, room] = [0, whole ? Infinity : PREVIEW.length]; at < lines.length; at++) {
    if (!whole && ((shown.length >= PREVIEW.lines && lines.length - at > PREVIEW.lines / 2) || room < 0))
      return [shown, true];
    const line = lines[at].text.length > room ? { ...lines[at], text: `${lines[at].text.slice(0, room)}…` } : lines[at];
    room -= lines[at].text.length;
    const isFolded = line.kind === 'open' && !view.isPrinting && view.isOn('folded', `${id} ${at}`);
    const key =
      line.key === undefined
        ? nothing
        : html`<span class="code-name">${renderLabel(line.key, view.highlighter)}</span>: `;
    const value = renderValue(view, `${id} ${at}`, line, isFolded ? lines[line.end!] : undefined);
    shown.push(html`<div class="json"><span>${'  '.repeat(line.depth)}</span><span>${key}${value}</span></div>`);
    if (isFolded) at = line.end!;
  }
  return [shown, false];
}

function renderText(view: View, text: string, whole: boolean): [unknown, isCut: boolean] {
  const start = text.slice(0, PREVIEW.length).split('\n', PREVIEW.lines).join('\n').toWellFormed();
  return [renderPlain(view, whole ? text : start), !whole && start.length < text.trimEnd().length];
}

/** `id` names it among the reader's choices. `isMatch`: the search found its row, so nothing is hidden at first. */
export function renderPayload(
  view: View,
  id: string,
  side: 'input' | 'output' | 'error',
  written: string,
  isMatch: boolean,
): TemplateResult {
  const say = view.words.speaker(WORK_STRINGS);
  const text = stripAnsi(written);
  const lines = linesOf(text);
  const draw = (whole: boolean): [unknown, boolean] =>
    lines ? renderJson(view, id, lines, whole) : renderText(view, text, whole);
  const [preview, isLong] = draw(false);
  const whole = isLong && (view.isPrinting || view.isOn('whole', id, isMatch));
  return html`<div part="step-${side}" class="payload">
    <div class="payload-head muted">${say(side)}${renderCopy(view, text, say('copyPayload', { what: say(side) }))}</div>
    <div class="payload-text" dir="ltr" role=${whole ? 'group' : nothing} aria-label=${whole ? say(side) : nothing} tabindex=${whole ? 0 : nothing}>${whole ? draw(true)[0] : preview}</div>
    ${isLong ? renderFold(view, id, text, whole) : nothing}
  </div>`;
}
