// The small things that rows, referrals and headers have in common.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Check, CodeXml, Copy, Ellipsis, Hourglass, Link, TriangleAlert } from 'lucide';
import type { Outcome } from '../../../model/rows/moves.js';
import type { MessageView, Place } from '../../../model/rows/types.js';
import type { Wording } from '../../../model/i18n/wording.js';
import { wordsOf } from '../../../model/i18n/labels.js';
import type { Row } from '../../../model/rows/read-row.js';
import { showControls } from '../../../text/controls.js';
import { sends, type Action } from '../actions.js';
import { memo } from '../memo.js';
import type { RowHookName } from '../settings.js';
import { icon, type Icon } from '../theme/icon.js';
import { lookOf, OUTCOME_LOOKS } from '../theme/looks.js';
import type { Highlighter, View } from '../view.js';

export const HUES = 12;

/** `spokenLater`: the row names its move after its author, so the badge before them is for the eye alone. */
export function renderBadge(
  move: string,
  words: Wording,
  spokenLater = false,
  highlighter?: Highlighter,
): TemplateResult {
  const { icon: shapes, isFinal } = lookOf(move, words);
  return html`<span part="badge move-${move}" class="chip move-${move}${isFinal ? ' final' : ''}" aria-hidden=${spokenLater || nothing}>${icon(shapes)}<span>${renderLabel(words.moveLabel(move), highlighter)}</span></span>`;
}

export const renderMoveOf = (row: MessageView, words: Wording): unknown =>
  row.hiveMove && renderBadge(words.moveOf(row)!, words);

export const renderOutcomeChip = (outcome: Outcome, label: string, part?: string): TemplateResult =>
  html`<span part=${part ?? nothing} class="chip state outcome-${outcome}">${icon(OUTCOME_LOOKS[outcome].icon)}${label}</span>`;

const STATUS_ICONS = { streaming: Ellipsis, waiting: Hourglass, failed: TriangleAlert };

export const renderStatus = (status: NonNullable<MessageView['status']>, words: Wording): TemplateResult =>
  html`<span part="state state-${status}" class="chip state ${status === 'failed' ? 'outcome-failed' : status}">${icon(STATUS_ICONS[status], status === 'streaming' ? 'pulsing' : '')}${words.say(status)}</span>`;

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;

function initialsOf(name: string): string {
  const letters = Array.from(name.slice(0, 80).match(WORD) ?? [], ([first]) => first);
  return ((letters[0] ?? '?') + (letters.length > 1 ? letters.at(-1) : '')).toUpperCase();
}

export function hueOf(id: string): number {
  let hash = 0;
  for (let at = 0; at < id.length; at++) hash = (hash * 37 + id.charCodeAt(at)) % 9973;
  return hash % HUES;
}

/** An image that is given a new address shows the old face until the new one has loaded, so it is made anew. */
const renderFace = (url: string): unknown => keyed(url, html`<img src=${url} alt="" referrerpolicy="no-referrer" />`);

/** A person has no profile, whatever their label spells. */
export function renderAvatar(id: string, words: Wording, isPerson = false): TemplateResult {
  const name = isPerson ? id : words.name(id);
  const url = isPerson ? undefined : words.member(id)?.avatarUrl;
  const face = typeof url === 'string' && url ? renderFace(url) : initialsOf(name);
  return html`<span part="avatar" class="avatar ${isPerson ? 'person' : `hue-${hueOf(id)}`}" title=${showControls(name)} aria-hidden="true">${face}</span>`;
}

function drawMarked(text: string, highlighter: Highlighter): DocumentFragment {
  const fragment = new DocumentFragment();
  fragment.append(text);
  return highlighter.mark(fragment);
}

/** A name or a label, with the words searched for marked in it. */
export const renderLabel = (text: string, highlighter?: Highlighter): unknown =>
  highlighter ? memo(drawMarked, showControls(text), highlighter) : showControls(text);

export const renderAuthor = (name: string, highlighter?: Highlighter): TemplateResult =>
  html`<bdi part="author" class="author">${renderLabel(name, highlighter)}</bdi>`;

/** `since` is a time whose day the reader already knows. */
export function renderTime(millis: number | undefined, words: Wording, since?: number): unknown {
  if (!millis) return nothing;
  const text = words.isSameDay(millis, since) ? words.time(millis) : words.when(millis);
  return html`<time part="time" datetime=${new Date(millis).toISOString()} title=${words.exactly(millis)}>${text}</time>`;
}

interface IconButton {
  /** Keys find the control by this name. */
  name: string;
  label: string;
  shapes: Icon;
  pressed?: boolean;
  /** What a press sends, or does. */
  does: Action | (() => unknown);
}

export const renderAction = ({ name, label, shapes, pressed, does }: IconButton): TemplateResult =>
  html`<button part="action action-${name}" class="action" aria-label=${label} title=${label} aria-pressed=${pressed ?? nothing} @click=${typeof does === 'function' ? does : sends(does)}>${icon(shapes)}</button>`;

/** A control that copies shows for a moment that it has. */
export const copyIcon = (view: View, control: string, shapes: Icon): Icon => (view.hasCopied(control) ? Check : shapes);

export const renderCopy = (view: View, text: string, label: string): TemplateResult =>
  renderAction({ name: 'copy', label, shapes: copyIcon(view, text, Copy), does: { type: 'copy-text', text } });

/** The names for a row that a link led to or that the search found. */
export const marksOf = (view: View, id: string): string =>
  (view.isMarked(id) ? ' marked' : '') + (view.isMatch(id) ? ' match' : '');

/** The page's own content for a row, if it has any. */
export function renderSlot(view: View, hook: RowHookName, id: string): TemplateResult | undefined {
  const name = view.slot(hook, id);
  return name ? html`<slot name=${name}></slot>` : undefined;
}

export function renderCopyLink(view: View, place: Place): unknown {
  const href = view.href(place);
  if (!href) return nothing;
  return renderAction({
    name: 'link',
    label: view.words.say('copyLink'),
    shapes: copyIcon(view, href, Link),
    does: { type: 'copy-link', href },
  });
}

export function renderSourceSwitch(view: View, { id, elided }: MessageView): unknown {
  if (elided) return nothing;
  const [label, on] = [view.words.say('showSource'), view.isOn('source', id)];
  return renderAction({
    name: 'source',
    label,
    shapes: CodeXml,
    pressed: on,
    does: { type: 'switch', what: 'source', id, on: !on },
  });
}

export const renderCopyRow = (view: View, row: Row): unknown =>
  wordsOf(row) ? renderCopy(view, wordsOf(row), view.words.say('copyRow')) : nothing;

/** A row's controls and the page's own, then its turn number and time. */
export function renderMeta(
  view: View,
  row: MessageView,
  { turn, since }: { turn?: number; since?: number } = {},
): TemplateResult {
  const { words } = view;
  return html`<span class="meta muted">
    ${renderSourceSwitch(view, row)}${renderCopyRow(view, row)}${renderCopyLink(view, { episode: row.episodeId, row: row.id })}${renderSlot(view, 'renderActions', row.id)}
    ${view.work?.renderUsage(view, row)}
    ${turn ? html`<span part="turn">${words.say('turn', { number: turn })}</span>` : nothing}
    ${renderTime(row.atMillis, words, since)}
  </span>`;
}
