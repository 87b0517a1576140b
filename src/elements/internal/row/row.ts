// One row, the same in <hive-message>, <hive-episode> and <hive-transcript>.
import { html, nothing, type TemplateResult } from 'lit';
import { Info, Route, TriangleAlert } from 'lucide';
import { authorName } from '../../../model/i18n/labels.js';
import { isPrivate } from '../../../model/rows/privacy.js';
import type { Row } from '../../../model/rows/read-row.js';
import type { Referral } from '../../../model/timeline/referrals.js';
import { sends } from '../actions.js';
import { icon } from '../theme/icon.js';
import { lookOf, OUTCOME_LOOKS } from '../theme/looks.js';
import type { View } from '../view.js';
import { renderBody, renderReasoning, renderSteps } from './body.js';
import { renderAbout } from './cites.js';
import {
  marksOf,
  renderAuthor,
  renderAvatar,
  renderBadge,
  renderLabel,
  renderMeta,
  renderSlot,
  renderStatus,
} from './pieces.js';
import { renderAudience, renderReferral } from './referral.js';

const renderNotice = (text: string, id?: string, under: unknown = nothing): TemplateResult =>
  html`<div part="notice" class="note stop outcome-failed" data-id=${id ?? nothing} tabindex="-1">${icon(TriangleAlert)}<div>${text}${under}</div></div>`;

const stateOf = (view: View, { id }: Row): string => marksOf(view, id) + (view.isDimmed(id) ? ' dimmed' : '');

const metaOf = (view: View, row: Row): TemplateResult =>
  renderMeta(view, row, { turn: view.turnNumber(row.id), since: view.startOf(row.id) });

function renderWhy(view: View, row: Row): unknown {
  if (!view.reportsDecision(row.id)) return nothing;
  const id = view.episodeIdOf(row.id)!;
  const on = view.isOn('why', id);
  return html`<button part="why" class="quiet" aria-pressed=${on} @click=${sends({ type: 'switch', what: 'why', id, on: !on })}>${icon(Route)}${view.words.say('why')}</button>`;
}

/** What the host wrote: a report, a failed turn or a notice. */
function renderNote(view: View, row: Row, referred: unknown): TemplateResult {
  const outcome = row.ending?.outcome;
  const tone = outcome ?? (row.failedTurn && 'failed');
  const state = stateOf(view, row);
  const text = row.text || (outcome ? view.words.say(outcome) : '');
  return html`<article part="${outcome ? 'report' : 'row'}${state}" class="note stop ${tone ? `outcome-${tone}` : ''}${state}" data-id=${row.id} tabindex="-1">
    ${icon(tone ? OUTCOME_LOOKS[tone].icon : Info)}
    <div>${row.status && !outcome ? renderStatus(row.status, view.words) : nothing}${renderAudience(view, row)}${renderBody(view, row, text)}${renderSteps(view, row)}${referred}${renderSlot(view, 'renderRowFooter', row.id)}</div>
    ${metaOf(view, row)}${renderWhy(view, row)}
  </article>`;
}

function renderAddressees({ words, highlighter }: View, { to }: Row): unknown {
  if (!to?.length) return nothing;
  return html`<span part="to" class="to"><span class="arrow" role="img" aria-label=${words.say('handsTo')}>→</span><bdi class="author">${renderLabel(words.list(to.map((id) => words.name(id))), highlighter)}</bdi></span>`;
}

function renderContent(view: View, row: Row, referred: unknown): TemplateResult {
  return html`${renderReasoning(view, row)}${renderBody(view, row)}${renderSteps(view, row)}${referred}${renderSlot(view, 'renderRowFooter', row.id)}${renderWhy(view, row)}${view.outline?.renderBackToLine(view, row)}`;
}

function renderTurn(view: View, row: Row, referred: unknown): TemplateResult {
  const { words } = view;
  const [move, name, isBrief] = [words.moveOf(row), authorName(row, words), view.isBrief(row.id)];
  const label = move && words.moveLabel(move);
  const names = `row${move ? ` move-${move}` : ''}${row.outcome ? ' report' : ''}${row.status ? ` row-${row.status}` : ''}${stateOf(view, row)}`;
  const privacy = isPrivate(row) ? (move ? ' private' : ' private move-aside') : '';
  const looks = `${privacy}${move && lookOf(move, words).isFinal ? ' final' : ''}${isBrief ? ' brief' : ''}`;
  return html`<article part=${names} class="${names}${looks} stop" data-id=${row.id} tabindex="-1" aria-label=${label ? `${name}, ${label}` : name} aria-busy=${row.status === 'streaming' || nothing}>
    <div class="head">
      ${move && html`<span class="gutter">${renderBadge(move, words, true, view.highlighter)}</span>`}
      <span class="who">
        ${renderAvatar(row.author, words, row.byPerson)}${renderAuthor(name, view.highlighter)}
        ${label && html`<span class="spoken" role="img" aria-label=${label}></span>`}
        ${renderAddressees(view, row)}
        ${isBrief ? nothing : [renderAudience(view, row), renderAbout(view, row)]}
        ${row.status && renderStatus(row.status, words)}
        ${isBrief ? view.outline!.renderExcerpt(view, row) : nothing}
      </span>
      ${metaOf(view, row)}
    </div>
    ${isBrief ? nothing : renderContent(view, row, referred)}
  </article>`;
}

function renderKind(view: View, row: Row, referrals?: readonly Referral[]): TemplateResult {
  const referred = referrals?.map((referral) => renderReferral(view, referral));
  if (row.unreadable) return renderNotice(view.words.say('unreadable', row.unreadable), row.id, referred);
  // A referral with no known asker stands in its own place.
  if (referrals?.[0]?.lines[0].row.id === row.id) {
    return html`<div class="row stop${view.isDimmed(row.id) ? ' dimmed' : ''}" tabindex="-1">${referred}</div>`;
  }
  return (row.byHost && !row.hiveMove ? renderNote : renderTurn)(view, row, referred);
}

export function renderRow(view: View, row: Row, referrals = view.referralsAt(row.id)): unknown {
  const content = renderKind(view, row, referrals);
  return row.gapBefore ? [renderNotice(view.words.say('gap')), content] : content;
}
