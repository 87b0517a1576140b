import { html, nothing, type TemplateResult } from 'lit';
import { authorName } from '../../../model/i18n/labels.js';
import type { Wording } from '../../../model/i18n/wording.js';
import { hasFailed } from '../../../model/rows/steps.js';
import type { Row } from '../../../model/rows/read-row.js';
import type { Episode } from '../../../model/timeline/episode.js';
import { showControls } from '../../../text/controls.js';
import { hueOf } from '../row/pieces.js';
import { lookOf } from '../theme/looks.js';

/** A longer strip shows how the episode began and how it ended, and counts what lies between. */
const MOST_MARKS = 24;
const EACH_END = 10;

type Mark = [className: string, label?: string];

const isTroubled = (row: Row): boolean =>
  Boolean(row.failedTurn || row.status === 'waiting' || row.steps?.some(hasFailed));

function moveMark(row: Row, words: Wording): Mark {
  const move = words.moveOf(row);
  if (move) return [`move-${move} ${lookOf(move, words).mark}`, words.moveLabel(move)];
  return isTroubled(row) ? speakerMark(row, words) : ['bare'];
}

function speakerMark(row: Row, words: Wording): Mark {
  const id = row.failedTurn?.agentId ?? row.author;
  const name = showControls(id === row.author ? authorName(row, words) : words.name(id));
  if (!isTroubled(row)) return [`speaker hue-${hueOf(id)}`, name];
  const isWaiting = row.status === 'waiting';
  const state = words.say(isWaiting ? 'waiting' : row.failedTurn ? 'failedTurn' : 'toolFailed');
  return [isWaiting ? 'waiting pause' : 'outcome-failed cross', words.say('stepState', { label: name, state })];
}

/** The episode's moves in order, a mark each. With no moves it shows who spoke, and where there was trouble. */
export function renderStrip(episode: Episode, words: Wording): unknown {
  const rows = episode.rows.filter(
    (row) => episode.turnNumbers.has(row.id) || (row.hiveMove === 'aside' && !row.within),
  );
  if (!rows.length) return nothing;
  const markOf = rows.some((row) => row.hiveMove) ? moveMark : speakerMark;
  const isCut = rows.length > MOST_MARKS;
  const hidden = isCut ? rows.slice(EACH_END, -EACH_END) : [];
  // Trouble in the part that is left out still gets a mark.
  const middle = hidden
    .filter(isTroubled)
    .slice(0, 1)
    .map((row) => speakerMark(row, words));
  const [first, last] = (isCut ? [rows.slice(0, EACH_END), rows.slice(-EACH_END)] : [rows, []]).map((part) =>
    part.map((row) => markOf(row, words)),
  );
  const between = isCut ? `+${words.number(hidden.length - middle.length)}` : '';
  const label = [...first, ['', between], ...middle, ...last]
    .map(([, said]) => said)
    .filter(Boolean)
    .join(', ');
  const render = (marks: Mark[]): TemplateResult[] =>
    marks.map(([className, title]) => html`<i class=${className} title=${title ?? nothing}></i>`);
  return html`<span part="strip" class="strip" role="img" aria-label=${label}>${render(first)}${isCut ? html`<small>${between}</small>` : nothing}${render([...middle, ...last])}</span>`;
}
