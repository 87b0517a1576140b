// An episode's header: the question, who took part, how it went and what was decided.
import { html, nothing, type TemplateResult } from 'lit';
import { ArrowDownLeft, ChevronDown, ChevronRight, ClipboardCopy, Radio, Waypoints } from 'lucide';
import type { Episode } from '../../../model/timeline/episode.js';
import {
  EXCERPT_LENGTH,
  gistOf,
  outcomeLabel,
  speakerName,
  statsOf,
  titleOf,
  wordsOf,
} from '../../../model/i18n/labels.js';
import { OUTCOMES } from '../../../model/rows/moves.js';
import type { Wording } from '../../../model/i18n/wording.js';
import { showControls } from '../../../text/controls.js';
import { MAX_MARKDOWN_LENGTH } from '../../../text/lex.js';
import { icon } from '../theme/icon.js';
import { renderBody } from '../row/body.js';
import { renderAbout } from '../row/cites.js';
import {
  copyIcon,
  renderAction,
  renderAvatar,
  renderBadge,
  renderCopyLink,
  renderSourceSwitch,
  renderTime,
} from '../row/pieces.js';
import { renderAudience } from '../row/referral.js';
import type { Scene } from '../row/scene.js';
import { renderSteps } from '../row/steps.js';
import { renderStrip } from './strip.js';

export interface HeaderState {
  open: boolean;
  live: boolean;
  toggle(): void;
  copyRecord(): unknown;
  /** The map, if the reader has it open. */
  map?: unknown;
}

const MOST_AVATARS = 6;

function renderTitle(scene: Scene, { trigger }: Episode, title: string, open: boolean): TemplateResult {
  const question = trigger && wordsOf(trigger);
  if (!open || !trigger || !(question || trigger.elided)) {
    return html`<div part="title" class="title clamped" data-id=${trigger?.id ?? nothing} dir="auto" aria-hidden="true">${title}</div>`;
  }
  const isBrief = question!.length <= EXCERPT_LENGTH && !question!.trim().includes('\n');
  return html`<div part="title" class=${isBrief ? 'title' : 'title prose'} data-id=${trigger.id}>${renderBody(scene, trigger, question, question!.length > MAX_MARKDOWN_LENGTH)}${renderSteps(scene, trigger)}</div>`;
}

function renderOutcome(episode: Episode, live: boolean, words: Wording): unknown {
  const { outcome } = episode;
  if (outcome) {
    return html`<span part="outcome outcome-${outcome}" class="chip outcome-${outcome}">${icon(OUTCOMES[outcome].icon)}${outcomeLabel(episode, words)}</span>`;
  }
  return live && html`<span part="live" class="chip live">${icon(Radio, 'pulsing')}${words.say('live')}</span>`;
}

/** What is not known is left out. */
function renderStats(scene: Scene, episode: Episode, live: boolean): TemplateResult {
  const { words } = scene;
  const stats = statsOf(episode, scene.isPartial(episode), renderOutcome(episode, live, words), words).filter(Boolean);
  return html`<span part="stats" class="stats muted">${stats.flatMap((stat, at) => (at ? [' · ', stat] : [stat]))}</span>`;
}

function renderAvatars({ members }: Episode, words: Wording): unknown {
  if (!members.length) return nothing;
  const shown = members.length > MOST_AVATARS ? members.slice(0, MOST_AVATARS - 1) : members;
  const names = (ids: string[]): string => showControls(words.list(ids.map((id) => words.name(id))));
  const rest = members.slice(shown.length);
  return html`<span part="avatars" class="avatars" role="img" aria-label=${names(members)}>
    ${shown.map((id) => renderAvatar(id, words))}
    ${rest.length ? html`<span class="avatar more" title=${names(rest)}>+${words.number(rest.length)}</span>` : nothing}
  </span>`;
}

function renderDecision(episode: Episode, open: boolean, words: Wording): unknown {
  const gist = gistOf(episode, words);
  if (!gist) return nothing;
  return html`<div part="decision" class="decision ${open ? '' : 'clamped'}">
    <bdi>${gist.text}</bdi> <span class="muted">${gist.byline}</span>
  </div>`;
}

function renderAsker(scene: Scene, episode: Episode): unknown {
  const { trigger } = episode;
  if (!trigger) return nothing;
  const { words } = scene;
  const inbound = trigger.relayed ?? trigger.referral;
  const name = showControls(speakerName(trigger, words));
  const desk = inbound && showControls(words.deskName({ ...inbound, ...trigger.referral }));
  return html`${trigger.hiveMove && renderBadge(trigger.hiveMove, words)}${renderAudience(scene, trigger)}${renderAbout(scene, trigger, episode)}
    <bdi class="asker" title=${name}>${desk ? [icon(ArrowDownLeft, 'pointing'), words.say('referredFrom', { desk, name })] : name}</bdi>`;
}

function renderActions(scene: Scene, { id, trigger }: Episode, { open, copyRecord }: HeaderState): unknown {
  const { say } = scene.words;
  const link = renderCopyLink(scene, { episode: id });
  const copy = renderAction({
    name: 'record',
    label: say('copyRecord'),
    shapes: copyIcon(scene, `record ${id}`, ClipboardCopy),
    run: copyRecord,
  });
  if (!open) return [copy, link];
  const map = {
    name: 'map',
    label: say('map'),
    shapes: Waypoints,
    pressed: scene.isOn('map', id),
    run: () => scene.turn('map', id),
  };
  return [
    renderAction(map),
    trigger && renderSourceSwitch(scene, trigger),
    copy,
    link,
    trigger && scene.pageSlot('renderActions', trigger),
  ];
}

function renderMissing(scene: Scene, episode: Episode): unknown {
  const missing = scene.isPartial(episode) ? 'earlierMissing' : episode.rows.some((row) => row.gapBefore) && 'gapNear';
  return missing ? html`<div class="missing muted">${scene.words.say(missing)}</div>` : nothing;
}

/** A click anywhere on the header toggles, unless it was on a control or made a selection. */
function isBareClick({ target, currentTarget }: Event): boolean {
  const control = (target as Element).closest('a, button, .prose, .source');
  return !control && (currentTarget as Element).contains(target as Node) && !String(getSelection());
}

export function renderHeader(scene: Scene, episode: Episode, state: HeaderState): TemplateResult {
  const { words } = scene;
  const { open, live, toggle } = state;
  const title = titleOf(episode, words);
  const marked = scene.marked === episode.id || (scene.marked && scene.marked === episode.trigger?.id);
  return html`<div part="header${marked ? ' marked' : ''}" class="header stop${open ? ' open' : ''}${marked ? ' marked' : ''}" @click=${(click: Event) => isBareClick(click) && toggle()}>
      <div role="heading" aria-level="2">
        <button part="toggle" class="toggle" aria-expanded=${open} aria-label=${title} @click=${toggle}>${icon(open ? ChevronDown : ChevronRight, 'pointing')}</button>
      </div>
      ${renderTitle(scene, episode, title, open)}
      <span class="meta muted">${renderAsker(scene, episode)}${renderTime(episode.startMillis, words)}</span>
      <div class="facts">${renderAvatars(episode, words)}${renderStats(scene, episode, live)}<span class="meta muted">${renderActions(scene, episode, state)}</span>${renderStrip(episode, words)}</div>
      ${renderDecision(episode, open, words)}
      ${renderMissing(scene, episode)}
    </div>
    ${open ? state.map : nothing}`;
}
