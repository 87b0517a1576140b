// The small things that rows, referrals and headers have in common.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Check, CodeXml, Link, X } from 'lucide';
import { MOVES, type HiveMoveKind, type Icon } from '../../../model/rows/moves.js';
import type { MessageView, Place } from '../../../model/rows/types.js';
import type { Wording } from '../../../model/i18n/wording.js';
import { showControls } from '../../../text/controls.js';
import { icon } from '../theme/icon.js';
import type { Scene } from './scene.js';

export const HUES = 12;

/** `spokenLater`: the row names its move after its author, so the badge before them is for the eye alone. */
export const renderBadge = (move: HiveMoveKind, words: Wording, spokenLater = false): TemplateResult =>
  html`<span part="badge move-${move}" class="chip move-${move}" aria-hidden=${spokenLater || nothing}>${icon(MOVES[move].icon)}${words.say(move)}</span>`;

/** Anything but spaces, punctuation and symbols. `\p{L}` would take a millisecond to compile. */
const WORD = /[a-z\d\xc0-\u1fff\u3040-\ud7ff]+/gi;

function initialsOf(name: string): string {
  const letters = Array.from(name.slice(0, 80).match(WORD) ?? [], (word) => word[0]);
  return ((letters[0] ?? '?') + (letters.length > 1 ? letters.at(-1) : '')).toUpperCase();
}

function hueOf(id: string): number {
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

export const renderAuthor = (name: string): TemplateResult =>
  html`<bdi part="author" class="author">${showControls(name)}</bdi>`;

/** `since` is a time whose day the reader already knows. */
export function renderTime(millis: number | undefined, words: Wording, since?: number): unknown {
  if (!millis) return nothing;
  const text = since && Math.abs(millis - since) < 6 * 3_600_000 ? words.time(millis) : words.when(millis);
  return html`<time part="time" datetime=${new Date(millis).toISOString()}>${text}</time>`;
}

interface Action {
  /** Keys find the control by this name. */
  name: string;
  label: string;
  shapes: Icon;
  pressed?: boolean;
  run: () => unknown;
}

export const renderAction = ({ name, label, shapes, pressed, run }: Action): TemplateResult =>
  html`<button part="action action-${name}" class="action" aria-label=${label} title=${label} aria-pressed=${pressed ?? nothing} @click=${run}>${icon(shapes)}</button>`;

/** A control that copies shows for a moment whether that worked. */
export const copyIcon = ({ copied }: Scene, what: string, shapes: Icon): Icon =>
  copied?.what !== what ? shapes : copied.done ? Check : X;

export function renderCopyLink(scene: Scene, place: Place): unknown {
  const href = scene.href(place);
  if (!href) return nothing;
  const run = (): unknown => scene.copy(href, () => new URL(href, document.baseURI).href);
  return renderAction({ name: 'link', label: scene.words.say('copyLink'), shapes: copyIcon(scene, href, Link), run });
}

export function renderSourceSwitch(scene: Scene, { id, elided }: MessageView): unknown {
  if (elided) return nothing;
  const label = scene.words.say('showSource');
  return renderAction({
    name: 'source',
    label,
    shapes: CodeXml,
    pressed: scene.isOn('source', id),
    run: () => scene.turn('source', id),
  });
}

/** A row's controls and the page's own, then its turn number and time. */
export function renderMeta(
  scene: Scene,
  row: MessageView,
  { turn, since }: { turn?: number; since?: number } = {},
): TemplateResult {
  const { words } = scene;
  return html`<span class="meta muted">
    ${renderSourceSwitch(scene, row)}${renderCopyLink(scene, { episode: row.episodeId, row: row.id })}${scene.pageSlot('renderActions', row)}
    ${turn ? html`<span part="turn">${words.say('turn', { number: turn })}</span>` : nothing}
    ${renderTime(row.atMillis, words, since)}
  </span>`;
}
