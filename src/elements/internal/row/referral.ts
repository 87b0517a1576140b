import { html, nothing, type TemplateResult } from 'lit';
import { ArrowUpRight, CircleSlash } from 'lucide';
import { audienceLabel } from '../../../model/i18n/labels.js';
import { isPrivate } from '../../../model/rows/privacy.js';
import { isOpen, type Referral, type ReferralLine } from '../../../model/timeline/referrals.js';
import type { MessageView } from '../../../model/rows/types.js';
import { showControls } from '../../../text/controls.js';
import { leadsTo } from '../actions.js';
import { icon } from '../theme/icon.js';
import { renderBody, renderReasoning, renderSteps } from './body.js';
import { renderAbout } from './cites.js';
import { marksOf, renderAuthor, renderAvatar, renderLabel, renderMeta, renderMoveOf } from './pieces.js';
import type { View } from '../view.js';

export const renderAudience = (view: View, row: MessageView): unknown =>
  isPrivate(row)
    ? html`<span part="audience" class="audience move-aside">${renderLabel(audienceLabel(row, view.words), view.highlighter)}</span>`
    : nothing;

function renderSpeaker(view: View, { row, role, agentId }: ReferralLine, desk: string): unknown {
  const { words } = view;
  const name = agentId && (row.byPerson ? agentId : words.name(agentId));
  if (role === 'no-answer') {
    const label = name ? words.say('noAnswerFrom', { name: showControls(name) }) : words.say('noAnswer');
    return html`<span class="unanswered">${icon(CircleSlash)}${label}</span>`;
  }
  if (!name) return role === 'answer' ? renderAuthor(desk, view.highlighter) : nothing;
  return html`${renderMoveOf(row, words)}${renderAvatar(agentId, words, row.byPerson)}${renderAuthor(name, view.highlighter)}`;
}

function renderLine(view: View, line: ReferralLine, { at }: Referral, desk: string): TemplateResult {
  const { row, role, text } = line;
  const said = html`${renderReasoning(view, row)}${renderBody(view, row, text)}${renderSteps(view, row)}`;
  const marked = marksOf(view, row.id);
  // A question that no agent signs needs no line of its own above it.
  if (role === 'question' && !line.agentId && !isPrivate(row)) {
    return html`<div part="row${marked}" class="asked${marked}" data-id=${row.id}><div>${said}</div>${renderMeta(view, row, { since: at.atMillis })}</div>`;
  }
  return html`<div part="${role === 'question' ? 'row' : 'row referral-answer'}${marked}" class="${role === 'question' ? '' : 'answer'}${marked}" data-id=${row.id}>
    <div class="head">
      <span class="who">${renderSpeaker(view, line, desk)}${renderAudience(view, row)}${renderAbout(view, row)}</span>
      ${renderMeta(view, row, { since: at.atMillis })}
    </div>
    ${said}
  </div>`;
}

/** A question to another desk, quoted, with its answer under it. */
export function renderReferral(view: View, referral: Referral): TemplateResult {
  const { words } = view;
  const desk = showControls(words.deskName(referral));
  const place = { desk: referral.deskId };
  const href = referral.deskId && view.href(place);
  const heading = renderLabel(words.say('referredTo', { desk }), view.highlighter);
  const mayYetCome = view.isLive(view.episodeIdOf(referral.at.id));
  return html`<blockquote part="referral" class="referral">
    <div class="referred muted">
      ${icon(ArrowUpRight, 'pointing')}
      ${href ? html`<a href=${href} @click=${leadsTo(place)}>${heading}</a>` : heading}
    </div>
    ${referral.lines.map((line) => renderLine(view, line, referral, desk))}
    ${isOpen(referral) ? html`<div class="answer unanswered">${icon(CircleSlash)}${words.say(mayYetCome ? 'noAnswerYet' : 'noAnswer')}</div>` : nothing}
  </blockquote>`;
}
