// One row, the same in <hive-message>, <hive-episode> and <hive-transcript>.
import { html, nothing, type TemplateResult } from 'lit';
import { Info, TriangleAlert } from 'lucide';
import type { Episode } from '../../../model/timeline/episode.js';
import { authorName } from '../../../model/i18n/labels.js';
import { OUTCOMES } from '../../../model/rows/moves.js';
import { isPrivate } from '../../../model/rows/privacy.js';
import type { Referral } from '../../../model/timeline/referrals.js';
import type { Row } from '../../../model/rows/read-row.js';
import { icon } from '../theme/icon.js';
import { renderBody } from './body.js';
import { renderAbout } from './cites.js';
import { renderAuthor, renderAvatar, renderBadge, renderMeta } from './pieces.js';
import { renderAudience, renderReferral } from './referral.js';
import type { Scene } from './scene.js';
import { renderSteps } from './steps.js';

/** Where a row stands. */
export interface Setting {
  episode?: Episode;
  /** The referrals shown at this row. */
  referrals?: Referral[];
  live?: boolean;
  /** The row is not part of the chain behind the decision, which the reader asked to see. */
  dimmed?: boolean;
  /** Shown at the end of a report. */
  afterReport?: unknown;
}

const renderNotice = (text: string, id?: string, under: unknown = nothing): TemplateResult =>
  html`<div part="notice" class="note stop outcome-failed" data-id=${id ?? nothing} tabindex="-1">${icon(TriangleAlert)}<div>${text}${under}</div></div>`;

const renderReferrals = (scene: Scene, { referrals, live, episode }: Setting): unknown =>
  referrals?.map((referral) => renderReferral(scene, referral, live, episode));

const stateOf = (scene: Scene, row: Row, { dimmed }: Setting): string => scene.marksOf(row) + (dimmed ? ' dimmed' : '');

const metaOf = (scene: Scene, row: Row, { episode }: Setting): TemplateResult =>
  renderMeta(scene, row, { turn: scene.turnNumber(row, episode), since: episode?.startMillis });

/** What the host wrote: a report, a failed turn or a notice. */
function renderNote(scene: Scene, row: Row, setting: Setting): TemplateResult {
  const outcome = row.ending?.outcome;
  const tone = outcome ?? (row.failedTurn && 'failed');
  const state = stateOf(scene, row, setting);
  const text = row.text || (outcome ? scene.words.say(outcome) : '');
  return html`<article part="${outcome ? 'report' : 'row'}${state}" class="note stop ${tone ? `outcome-${tone}` : ''}${state}" data-id=${row.id} tabindex="-1">
    ${icon(tone ? OUTCOMES[tone].icon : Info)}
    <div>${renderAudience(scene, row)}${renderBody(scene, row, text)}${renderSteps(scene, row)}${renderReferrals(scene, setting)}</div>
    ${metaOf(scene, row, setting)}${outcome && setting.afterReport}
  </article>`;
}

function renderTurn(scene: Scene, row: Row, setting: Setting): TemplateResult {
  const { words } = scene;
  const { hiveMove: move } = row;
  const name = authorName(row, words);
  const names = `row${move ? ` move-${move}` : ''}${row.outcome ? ' report' : ''}${stateOf(scene, row, setting)}`;
  const privacy = isPrivate(row) ? (move ? ' private' : ' private move-aside') : '';
  return html`<article part=${names} class="${names}${privacy} stop" data-id=${row.id} tabindex="-1" aria-label=${move ? `${name}, ${words.say(move)}` : name}>
    <div class="head">
      ${move && html`<span class="gutter">${renderBadge(move, words, true)}</span>`}
      <span class="who">
        ${renderAvatar(row.author, words, row.byPerson)}${renderAuthor(name)}
        ${move && html`<span class="spoken" role="img" aria-label=${words.say(move)}></span>`}
        ${renderAudience(scene, row)}
        ${renderAbout(scene, row, setting.episode)}
      </span>
      ${metaOf(scene, row, setting)}
    </div>
    ${renderBody(scene, row)}${renderSteps(scene, row)}${renderReferrals(scene, setting)}${row.outcome && setting.afterReport}
  </article>`;
}

function renderKind(scene: Scene, row: Row, setting: Setting): TemplateResult {
  if (row.unreadable)
    return renderNotice(scene.words.say('unreadable', row.unreadable), row.id, renderReferrals(scene, setting));
  // A referral with no known asker stands in its own place.
  if (setting.referrals?.[0]?.lines[0].row === row) {
    return html`<div class="row stop${setting.dimmed ? ' dimmed' : ''}" tabindex="-1">${renderReferrals(scene, setting)}</div>`;
  }
  return (row.byHost && !row.hiveMove ? renderNote : renderTurn)(scene, row, setting);
}

export function renderRow(scene: Scene, row: Row, setting: Setting = {}): unknown {
  const content = renderKind(scene, row, setting);
  return row.gapBefore ? [renderNotice(scene.words.say('gap')), content] : content;
}
