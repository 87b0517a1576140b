// The line under a row that started a sub-agent: who worked, for how many turns, and how it ended.
import { html, nothing } from 'lit';
import { GitBranch } from 'lucide';
import { authorName } from '../../../model/i18n/labels.js';
import type { Wording } from '../../../model/i18n/wording.js';
import type { Row } from '../../../model/rows/read-row.js';
import { isTurn } from '../../../model/timeline/episode.js';
import { showControls } from '../../../text/controls.js';
import { icon } from '../theme/icon.js';
import type { View } from '../view.js';
import { renderBadge, renderOutcomeChip, renderStatus } from './pieces.js';
import { renderDisclosure } from './steps.js';
import { WORK_STRINGS } from './work.strings.js';

/** Nothing is guessed: with no word of how it ended, nothing is said. */
function renderEnding(rows: Row[], words: Wording): unknown {
  const last = rows.at(-1)!;
  const unfinished = rows.find(({ status }) => status === 'waiting') ?? last;
  if (last.ending) return renderOutcomeChip(last.ending.outcome, words.say(last.ending.outcome));
  if (unfinished.status || last.failedTurn) return renderStatus(unfinished.status ?? 'failed', words);
  return last.hiveMove === 'result' || last.hiveMove === 'done' ? renderBadge(last.hiveMove, words) : nothing;
}

export function renderSubAgent(view: View, id: string): unknown {
  const rows = view.childrenOf(id)?.map((child) => view.row(child)!);
  if (!rows) return nothing;
  const { words } = view;
  const agents = rows.filter((row) => !row.byPerson && !row.byHost);
  const names = showControls(words.list([...new Set(agents.map((row) => authorName(row, words)))]));
  const turns = words.say('turns', { count: rows.filter(isTurn).length });
  const label = html`${icon(GitBranch)}<bdi class="author">${names || words.speaker(WORK_STRINGS)('subAgent')}</bdi>${turns}${renderEnding(rows, words)}`;
  return html`<div part="sub-agent" class="sub-agent">${renderDisclosure('sub-agent', id, view.isUnfolded(id), label)}</div>`;
}
