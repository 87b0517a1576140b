import { html, nothing, type TemplateResult } from 'lit';
import { ArrowUpRight, CircleSlash } from 'lucide';
import type { Episode } from '../../../model/timeline/episode.js';
import { audienceLabel } from '../../../model/i18n/labels.js';
import { isPrivate } from '../../../model/rows/privacy.js';
import { isOpen, type Referral, type ReferralLine } from '../../../model/timeline/referrals.js';
import type { MessageView } from '../../../model/rows/types.js';
import { showControls } from '../../../text/controls.js';
import { icon } from '../theme/icon.js';
import { renderBody } from './body.js';
import { renderAbout } from './cites.js';
import { renderAuthor, renderAvatar, renderBadge, renderMeta } from './pieces.js';
import type { Scene } from './scene.js';
import { renderSteps } from './steps.js';

export const renderAudience = (scene: Scene, row: MessageView): unknown =>
  isPrivate(row)
    ? html`<span part="audience" class="audience move-aside">${showControls(audienceLabel(row, scene.words))}</span>`
    : nothing;

function renderSpeaker(scene: Scene, { row, role, agentId }: ReferralLine, desk: string): unknown {
  const { words } = scene;
  const name = agentId && (row.byPerson ? agentId : words.name(agentId));
  if (role === 'no-answer') {
    const label = name ? words.say('noAnswerFrom', { name: showControls(name) }) : words.say('noAnswer');
    return html`<span class="unanswered">${icon(CircleSlash)}${label}</span>`;
  }
  if (!name) return role === 'answer' ? renderAuthor(desk) : nothing;
  return html`${row.hiveMove && renderBadge(row.hiveMove, words)}${renderAvatar(agentId, words, row.byPerson)}${renderAuthor(name)}`;
}

function renderLine(
  scene: Scene,
  line: ReferralLine,
  { at }: Referral,
  desk: string,
  episode?: Episode,
): TemplateResult {
  const { row, role, text } = line;
  const said = html`${renderBody(scene, row, text)}${renderSteps(scene, row)}`;
  const marked = scene.marksOf(row);
  // A question that no agent signs needs no line of its own above it.
  if (role === 'question' && !line.agentId && !isPrivate(row)) {
    return html`<div part="row${marked}" class="asked${marked}" data-id=${row.id}><div>${said}</div>${renderMeta(scene, row, { since: at.atMillis })}</div>`;
  }
  return html`<div part="${role === 'question' ? 'row' : 'row referral-answer'}${marked}" class="${role === 'question' ? '' : 'answer'}${marked}" data-id=${row.id}>
    <div class="head">
      <span class="who">${renderSpeaker(scene, line, desk)}${renderAudience(scene, row)}${renderAbout(scene, row, episode)}</span>
      ${renderMeta(scene, row, { since: at.atMillis })}
    </div>
    ${said}
  </div>`;
}

/** A question to another desk, quoted, with its answer under it. While `live`, an answer may still come. */
export function renderReferral(scene: Scene, referral: Referral, live = false, episode?: Episode): TemplateResult {
  const { words } = scene;
  const desk = showControls(words.deskName(referral));
  const place = { desk: referral.deskId };
  const href = referral.deskId && scene.href(place);
  const heading = words.say('referredTo', { desk });
  const open = isOpen(referral);
  return html`<blockquote part="referral" class="referral">
    <div class="referred muted">
      ${icon(ArrowUpRight, 'pointing')}
      ${href ? html`<a href=${href} @click=${(click: MouseEvent) => scene.navigate(place, click)}>${heading}</a>` : heading}
    </div>
    ${referral.lines.map((line) => renderLine(scene, line, referral, desk, episode))}
    ${open ? html`<div class="answer unanswered">${icon(CircleSlash)}${words.say(live ? 'noAnswerYet' : 'noAnswer')}</div>` : nothing}
  </blockquote>`;
}
