// An episode's header: the question, who took part, how it went and what was decided.
import { html, nothing, type TemplateResult } from 'lit';
import { ArrowDownLeft, ChevronDown, ChevronRight, ClipboardCopy, Radio, Waypoints } from 'lucide';
import { withSureDecision, type Episode } from '../../../model/timeline/episode.js';
import {
  EXCERPT_LENGTH,
  lacksStart,
  missingLabel,
  outcomeLabel,
  speakerName,
  statsOf,
  titleOf,
  wordsOf,
} from '../../../model/i18n/labels.js';
import { gistOf } from '../../../model/i18n/gist.js';
import type { Wording } from '../../../model/i18n/wording.js';
import { showControls } from '../../../text/controls.js';
import { directionOf } from '../../../text/direction.js';
import type { HiveNavigateEvent } from '../../events.js';
import { send, sends, type Action } from '../actions.js';
import { icon } from '../theme/icon.js';
import { isLong, renderBody, renderSteps } from '../row/body.js';
import { renderAbout } from '../row/cites.js';
import {
  copyIcon,
  renderAction,
  renderAvatar,
  renderCopyRow,
  renderMoveOf,
  renderOutcomeChip,
  renderStatus,
  renderCopyLink,
  renderLabel,
  renderSlot,
  renderSourceSwitch,
  renderTime,
} from '../row/pieces.js';
import { renderAudience } from '../row/referral.js';
import type { View } from '../view.js';
import { renderStrip } from './strip.js';

const MOST_AVATARS = 6;

/** Past either of these, a question folds, so that the first turn is on the first screen. */
const QUESTION_FOLD = { length: 700, lines: 7 };

function renderTitle(view: View, { trigger }: Episode, title: string, open: boolean): TemplateResult {
  const question = trigger && wordsOf(trigger);
  if (!open || !trigger || !(question || trigger.elided || trigger.attachments?.length)) {
    return html`<div part="title" class="title clamped" data-id=${trigger?.id ?? nothing} dir=${directionOf(title) ?? nothing} aria-hidden="true">${title}</div>`;
  }
  const isBrief = question!.length <= EXCERPT_LENGTH && !question!.trim().includes('\n');
  const body = renderBody(view, trigger, question, isLong(question!, QUESTION_FOLD));
  return html`<div part="title" class=${isBrief ? 'title' : 'title prose'} data-id=${trigger.id}>${body}${renderSteps(view, trigger)}${renderSlot(view, 'renderRowFooter', trigger.id)}</div>`;
}

/** An episode that waits for a person is not simply live. */
function renderOutcome(episode: Episode, live: boolean, words: Wording): unknown {
  const { outcome, waiting } = episode;
  if (outcome) return renderOutcomeChip(outcome, outcomeLabel(episode, words)!, `outcome outcome-${outcome}`);
  if (waiting) return renderStatus('waiting', words);
  return live && html`<span part="live" class="chip state live">${icon(Radio, 'pulsing')}${words.say('live')}</span>`;
}

/** What is not known is left out. */
function renderStats(view: View, episode: Episode): TemplateResult {
  const { words } = view;
  const stats = statsOf(
    episode,
    view.isPartial(episode.id),
    renderOutcome(episode, view.isLive(episode.id), words),
    words,
  ).filter(Boolean);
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

function renderGist(episode: Episode, open: boolean, words: Wording): unknown {
  const { kind, text, byline } = gistOf(episode, words);
  if (!text && !byline) return nothing;
  // A decision or a result speaks for itself. Anything else must first say what it is.
  const isAnswer = kind === 'decision' || kind === 'result';
  const said = html`<bdi dir=${directionOf(text) ?? nothing}>${text}</bdi>`;
  const by = html`<bdi class="byline muted">${isAnswer || !text ? byline : words.say('gistLead', { byline })}</bdi>`;
  const looks = `${kind}${kind === 'failure' ? ' outcome-failed' : ''}${open && kind === 'decision' ? '' : ' short'}`;
  return html`<div part="gist${kind === 'decision' ? ' decision' : ''}" class="gist ${looks}">${isAnswer ? [said, ' ', by] : [by, ' ', said]}</div>`;
}

function renderAsker(view: View, { trigger }: Episode): unknown {
  if (!trigger) return nothing;
  const { words } = view;
  const inbound = trigger.relayed ?? trigger.referral;
  const name = showControls(speakerName(trigger, words));
  const desk = inbound && showControls(words.deskName({ ...inbound, ...trigger.referral }));
  return html`${renderMoveOf(trigger, words)}${renderAudience(view, trigger)}${renderAbout(view, trigger)}
    <bdi class="asker" title=${name}>${desk ? [icon(ArrowDownLeft, 'pointing'), renderLabel(words.say('referredFrom', { desk, name }), view.highlighter)] : renderLabel(name, view.highlighter)}</bdi>`;
}

function renderActions(view: View, { id, trigger }: Episode, open: boolean): unknown {
  const { say } = view.words;
  const link = renderCopyLink(view, { episode: id });
  const copy = renderAction({
    name: 'record',
    label: say('copyRecord'),
    shapes: copyIcon(view, `record ${id}`, ClipboardCopy),
    does: { type: 'copy-record', episodeId: id },
  });
  if (!open) return [copy, link];
  const pressed = view.isOn('map', id);
  const does: Action = { type: 'switch', what: 'map', id, on: !pressed };
  return [
    renderAction({ name: 'map', label: say('map'), shapes: Waypoints, pressed, does }),
    trigger && [renderSourceSwitch(view, trigger), renderCopyRow(view, trigger)],
    copy,
    link,
    trigger && renderSlot(view, 'renderActions', trigger.id),
  ];
}

function renderMissing(view: View, episode: Episode): unknown {
  const missing = missingLabel(episode, view.hasOlder, view.words);
  return missing ? html`<div class="missing muted">${missing}</div>` : nothing;
}

/** A click anywhere on the header toggles, unless it was on a control or made a selection. */
function isBareClick({ target, currentTarget }: Event): boolean {
  const control = (target as Element).closest('a, button, .prose, .source, .attachments, .steps');
  return (
    !control &&
    (currentTarget as Element).contains(target as Node) &&
    !String((target as Element).ownerDocument.getSelection())
  );
}

/** A mark that is picked in the map is a link of the element round it. */
function followMark(event: HiveNavigateEvent): void {
  event.stopPropagation();
  send(event.currentTarget!, { type: 'navigate', place: event.detail, click: event });
}

const renderMap = (view: View, { rows }: Episode): TemplateResult =>
  html`<hive-episode-map part="map" .messages=${rows} exportparts="lane, mark" ?has-older=${view.hasOlder} @hive-navigate=${followMark}></hive-episode-map>`;

export function renderHeader(view: View, episode: Episode): TemplateResult {
  const { words } = view;
  const open = view.isOpen(episode.id);
  const toggle = sends({ type: 'switch', what: 'open', id: episode.id, on: !open });
  const title = titleOf(episode, words);
  const marked = view.isMarked(episode.id) || view.isMarked(episode.trigger?.id);
  return html`<div part="header${marked ? ' marked' : ''}" class="header stop${open ? ' open' : ''}${marked ? ' marked' : ''}" @click=${(click: Event) => isBareClick(click) && toggle(click)}>
      <div role="heading" aria-level="2">
        <button part="toggle" class="toggle" aria-expanded=${open} aria-label=${title} @click=${toggle}>${icon(open ? ChevronDown : ChevronRight, 'pointing')}</button>
      </div>
      ${renderTitle(view, episode, title, open)}
      <span class="meta muted">${renderAsker(view, episode)}${renderTime(lacksStart(episode, view.hasOlder) ? undefined : episode.startMillis, words)}</span>
      <div class="facts">${renderAvatars(episode, words)}${renderStats(view, episode)}<span class="meta muted">${renderActions(view, episode, open)}</span>${renderStrip(episode, words)}</div>
      ${renderGist(withSureDecision(episode, view.hasOlder), open, words)}
      ${renderMissing(view, episode)}
    </div>
    ${open && view.isOn('map', episode.id) ? renderMap(view, episode) : nothing}
    ${open && episode.trigger ? view.work?.renderSubAgent(view, episode.trigger.id) : nothing}`;
}
