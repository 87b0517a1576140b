// Which commit a desk settled on, and which row states it.
import type { Row } from '../rows/read-row.js';
import type { MessageView } from '../rows/types.js';

export interface Decision {
  commit: Row;
  /** The row whose words state it: the commit, or the proposal for a commit that has none. */
  statement?: Row;
}

/** The ids of the rows that a row answers or rests on. */
export const linksOf = ({ target, cites = [] }: MessageView): string[] => (target ? [target, ...cites] : cites);

/** A host takes a sentence's punctuation into the topic that it follows: `#north.` is `#north`. */
const bare = (topic: string): string => topic.replace(/(?<=.)[\p{Term}\p{Pe}\p{Pf}…—"'*`]{1,9}$/u, '');

export const isSameTopic = (a?: string, b?: string): boolean => Boolean(a && b) && bare(a!) === bare(b!);

const SEVERAL = Symbol('several sides');
const UNSEEN = Symbol('a side that cannot be seen');
const RIVAL = Symbol('any side but the one settled on');

/** A bare topic, or one of the above. A row that says nothing of its side has none. */
type Side = string | symbol | undefined;

const TAKES_A_SIDE = new Set<unknown>(['propose', 'support', 'commit']);

function commonSide(sides: Side[]): Side {
  const known = new Set(sides.filter(Boolean));
  return known.has(UNSEEN) ? UNSEEN : known.size > 1 ? SEVERAL : [...known][0];
}

/** Each row's side, by id: its topic, else that of the rows which it cites. `isCut` says that earlier rows are absent. */
export function sidesOf(rows: Row[], settled?: string, isCut = false): Map<string, Side> {
  const sides = new Map<string, Side>();
  const sideAt = (id: string): Side => (isCut && !sides.has(id) ? UNSEEN : sides.get(id));
  const sideOf = (row: Row): Side => {
    if (!row.topic) return commonSide(linksOf(row).map(sideAt));
    return settled && !isSameTopic(row.topic, settled) ? RIVAL : bare(row.topic);
  };
  for (const row of rows) sides.set(row.id, TAKES_A_SIDE.has(row.hiveMove) ? sideOf(row) : undefined);
  return sides;
}

function commitOf(rows: Row[], settled: string | undefined, isCut: boolean): Row | undefined {
  const commits = rows.filter((row) => row.hiveMove === 'commit');
  // A host without reports may put `outcome` on the commit itself.
  if (commits.at(-1) === rows.at(-1)) return commits.at(-1);
  const sides = sidesOf(rows, settled, isCut);
  const sideOf = (row: Row): Side => (row.elided ? UNSEEN : sides.get(row.id));
  if (!settled) {
    const differ = new Set(commits.map(({ id }) => sides.get(id)).filter(Boolean)).size > 1;
    return isCut || differ || commits.at(-1)?.elided ? undefined : commits.at(-1);
  }
  const topic = bare(settled);
  const named = commits.findLast((row) => sideOf(row) === topic || sideOf(row) === UNSEEN);
  if (named) return sideOf(named) === topic ? named : undefined;
  return isCut ? undefined : commits.findLast((row) => sideOf(row) !== RIVAL);
}

/** The last proposal that a commit cites, else that its supports cite, else that the report quotes, else that was made on its topic. */
function proposalOf(
  commit: Row,
  earlier: Row[],
  topic: string | undefined,
  isCut: boolean,
  quote = '',
): Row | undefined {
  const ids = new Set(earlier.map(({ id }) => id));
  const fits = (row: Row): boolean => !row.topic || !topic || isSameTopic(row.topic, topic);
  const proposals = earlier.filter((row) => row.hiveMove === 'propose' && fits(row));
  const direct = new Set(linksOf(commit));
  const supports = earlier.filter((row) => row.hiveMove === 'support' && direct.has(row.id) && fits(row));
  for (const cited of [direct, new Set(supports.flatMap(linksOf))]) {
    const proposal = proposals.findLast(({ id }) => cited.has(id));
    if (proposal || (isCut && [...cited].some((id) => !ids.has(id)))) return proposal;
  }
  const quoted = proposals.filter(({ text }) => text && quote.startsWith(text.trim()));
  if (quoted.length) return quoted.reduce((best, row) => (row.text.length < best.text.length ? best : row));
  if (quote && proposals.length > 1) return undefined;
  return topic ? proposals.findLast((row) => row.topic || row.elided) : undefined;
}

/**
 * `deliberation` ends with the report, and `settled` is the topic that it names.
 * Where rows are absent, it gives only what they could not change.
 */
export function decisionOf(
  deliberation: Row[],
  settled: string | undefined,
  lacksStart: boolean,
): Decision | undefined {
  const gapAt = Math.max(
    0,
    deliberation.findLastIndex((row) => row.gapBefore),
  );
  const [rows, isCut] = [deliberation.slice(gapAt), lacksStart || gapAt > 0];
  const commit = commitOf(rows, settled, isCut);
  if (!commit || commit.text.trim()) return commit && { commit, statement: commit };
  const proposal = proposalOf(
    commit,
    rows.slice(0, rows.indexOf(commit)),
    settled ?? commit.topic,
    isCut,
    rows.at(-1)!.ending?.quote,
  );
  return { commit, statement: proposal?.elided ? undefined : proposal };
}
