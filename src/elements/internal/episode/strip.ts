import { html, nothing, type TemplateResult } from 'lit';
import type { Episode } from '../../../model/timeline/episode.js';
import type { MessageView } from '../../../model/rows/types.js';
import type { Wording } from '../../../model/i18n/wording.js';
import { MOVE_LOOKS } from '../theme/looks.js';

/** A longer strip shows how the episode began and how it ended, and counts what lies between. */
const MOST_MARKS = 24;
const EACH_END = 10;

function renderMark({ hiveMove: move }: MessageView, words: Wording): TemplateResult {
  return html`<i class=${move ? `move-${move} ${MOVE_LOOKS[move].mark}` : 'bare'} title=${move ? words.say(move) : nothing}></i>`;
}

/** The episode's moves in order, a mark each. */
export function renderStrip(episode: Episode, words: Wording): unknown {
  const rows = episode.rows.filter((row) => episode.turnNumbers.has(row.id) || row.hiveMove === 'aside');
  if (!rows.some((row) => row.hiveMove)) return nothing;
  const cut = rows.length > MOST_MARKS;
  const [first, last] = cut ? [rows.slice(0, EACH_END), rows.slice(-EACH_END)] : [rows, []];
  const between = cut ? `+${words.number(rows.length - 2 * EACH_END)}` : '';
  const spoken = (part: MessageView[]): string[] =>
    part.flatMap(({ hiveMove }) => (hiveMove ? words.say(hiveMove) : []));
  const label = [...spoken(first), between, ...spoken(last)].filter(Boolean).join(', ');
  const marks = (part: MessageView[]): unknown => part.map((row) => renderMark(row, words));
  return html`<span part="strip" class="strip" role="img" aria-label=${label}>${marks(first)}${cut ? html`<small>${between}</small>` : nothing}${marks(last)}</span>`;
}
