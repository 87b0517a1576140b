// An answer is as private as its question, though it may not say so itself. Where the question is in doubt, it is closed.
import { audienceOf, isPrivate, mayRead, stubOf } from '../rows/privacy.js';
import type { Row } from '../rows/read-row.js';
import type { MessageView, Viewer } from '../rows/types.js';
import { readEpisode } from './episode.js';
import { answerKeys, isReferralRow, questionKeys, type Referral } from './referrals.js';

/** Stubs by the id of the row that each stands for. */
export type Stubs = ReadonlyMap<string, MessageView>;

/** The answers that name no question, and that a row which `viewer` may not read could have asked for. */
function doubtfulAnswers(rows: readonly Row[], viewer: Viewer, isWhole: boolean): Set<Row> {
  const [askedOpenly, askedPrivately, addressed] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const doubtful = new Set<Row>();
  for (const row of rows) {
    const role = (row.referral ?? row.relayed)?.role;
    if (role === 'answer' || role === 'no-answer') {
      if (row.referral?.under) continue;
      const keys = answerKeys(row);
      const isIn = (asked: Set<string>): boolean => keys.some((key) => asked.has(key));
      const mayBeForAnother = !isIn(askedOpenly) && (askedPrivately.size > 0 || isIn(addressed));
      if (isIn(askedPrivately) || mayBeForAnother || (row.relayed && !isWhole)) doubtful.add(row);
    } else if (row.unreadable) askedPrivately.add(row.id);
    else if (mayRead(row, viewer)) for (const key of questionKeys(row)) askedOpenly.add(key);
    else {
      const audience = new Set(audienceOf(row));
      for (const key of questionKeys(row)) (audience.has(key) ? addressed : askedPrivately).add(key);
    }
  }
  return doubtful;
}

/** Whether a referral starts from a row that `viewer` may not read, or from one that is not here. */
function startsClosed({ at, lines: [first] }: Referral, viewer: Viewer): boolean {
  const under = first.row.referral?.under;
  if (at === first.row) return Boolean(under);
  // A question that names no row only follows the one that it is shown at.
  return (Boolean(under) || first.role !== 'question') && !mayRead(at, viewer);
}

/** The stubs for the referrals' rows that `viewer` may not read, among the rows of one episode or some loose ones. */
export function referralStubs(rows: Row[], viewer: Viewer, episodeId = ''): Stubs {
  const stubs = new Map<string, MessageView>();
  if (viewer.kind === 'person' || !rows.some(isReferralRow)) return stubs;
  const { referrals, trigger } = readEpisode(episodeId, rows);
  const doubtful = doubtfulAnswers(rows, viewer, Boolean(trigger));
  for (const referral of referrals) {
    let isClosed = startsClosed(referral, viewer);
    let previous = referral.at;
    for (const { row, role, agentId } of referral.lines) {
      const isOwn = viewer.kind === 'agent' && viewer.id === agentId && !row.byPerson;
      const isReadable: boolean = mayRead(row, viewer) && (isOwn || isPrivate(row) || !(isClosed || doubtful.has(row)));
      // A stub has no words to be paired by, so it names its place.
      const under = row.referral?.under ?? (previous === row || role === 'question' ? undefined : previous.id);
      if (!isReadable && !row.elided) stubs.set(row.id, stubOf(row, { role, under }));
      if (role === 'question') isClosed = !isReadable;
      previous = row;
    }
  }
  return stubs;
}
