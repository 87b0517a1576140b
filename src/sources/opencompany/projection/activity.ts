// Adds to a history what its host keeps elsewhere: failed turns, and waits for a person.
import { readId, type Fields } from '../../../model/rows/read-row.js';
import { asksApproval } from '../../../model/rows/steps.js';
import type { MessageView, Viewer } from '../../../model/rows/types.js';
import { readTime } from '../../../model/rows/values.js';
import { objectsIn } from '../../json.js';
import { fieldsOf } from '../spelling.js';
import type { EpisodeRecord } from './endings.js';
import { failedRow, waitingRow } from './notices.js';
import type { Projector } from './projector.js';

export interface Activity {
  /** The host's `/runs`. One that failed becomes a `failed` row, if its question is among the rows. */
  runs?: readonly object[];
  /** This desk's items of the host's `/approvals`. Without the list, a step that asked for approval is taken to wait. */
  approvals?: readonly object[];
  /** The host's `/episodes`, where it offers them: they hold the triggers and endings that its rows leave out. */
  episodes?: readonly EpisodeRecord[];
}

const failures = (projector: Projector, runs: Fields[]): MessageView[] =>
  runs.flatMap(({ id, status, error, triggerEventSeq, finishedAtMillis: atMillis, episodeId }) => {
    const question = status === 'failed' && projector.rowOf(readId(triggerEventSeq));
    return question ? failedRow(`${id}`, error, question, { atMillis: atMillis ?? question.atMillis, episodeId }) : [];
  });

/** A seat's wait is its last row, if that asks for approval. Any other gets a row of its own. */
function parkedSeats(projector: Projector, episodes: Fields[], askers: Set<string>): MessageView[] {
  return episodes
    .filter(({ id, status }) => status === 'open' && projector.hasEpisode(`${id}`) && !projector.hasEnded(`${id}`))
    .flatMap(({ id: episodeId, waiting }) =>
      objectsIn(waiting).flatMap(({ seat, atMillis }) => {
        const last = projector.rows.findLast((row) => row && row.author === seat && row.episodeId === `${episodeId}`);
        if (!last?.steps?.some(asksApproval))
          return waitingRow(seat, undefined, { id: `${episodeId}:waiting:${seat}`, episodeId, atMillis });
        askers.add(last.id);
        return [];
      }),
    );
}

/** An approval is parked just before the reply that asks for it. One from before the oldest row is an older page's. */
function askersOf({ rows }: Projector, approvals: Fields[], parked: Set<unknown>): [Set<string>, MessageView[]] {
  const [askers, unasked] = [new Set<string>(), [] as MessageView[]];
  const asking = approvals.length ? rows.filter((row) => row?.steps?.some(asksApproval)) : [];
  const start = rows.find((row) => row?.atMillis)?.atMillis ?? Infinity;
  for (const { id, agent, kind, atMillis: parkedAt } of approvals) {
    const atMillis = readTime(parkedAt) ?? 0;
    if (atMillis < start || parked.has(id) || parked.has(agent)) continue;
    const asker = asking.find((row) => row!.atMillis! >= atMillis && row!.author === (agent ?? row!.author));
    if (asker) askers.add(asker.id);
    else unasked.push(waitingRow(agent, kind, { id: `${id}:waiting`, atMillis }));
  }
  return [askers, unasked];
}

/** `messages` are the projector's, for `viewer`. A row that is added stands where its time puts it, or last. */
export function withActivity(
  messages: MessageView[],
  projector: Projector,
  viewer: Viewer,
  activity: Activity,
): MessageView[] {
  const [runs, approvals, episodes] = [activity.runs, activity.approvals, activity.episodes].map((list) =>
    objectsIn(list).map(fieldsOf),
  );
  const seats = episodes.flatMap(({ waiting }) => objectsIn(waiting));
  const parked = new Set(seats.flatMap(({ seat, approvalIds }) => [seat, ...[approvalIds ?? []].flat()]));
  const [askers, unasked] = askersOf(projector, approvals, parked);
  const seatRows = parkedSeats(projector, episodes, askers);
  const rows = askers.size
    ? messages.map((row): MessageView => (askers.has(row.id) && !row.elided ? { ...row, status: 'waiting' } : row))
    : messages;
  for (const row of [...failures(projector, runs), ...unasked, ...seatRows]) {
    const after = rows.findLastIndex(({ id, atMillis }) => id === row.target || !(atMillis! > row.atMillis!));
    rows.splice(after + 1, 0, projector.guest(row, viewer));
  }
  return rows;
}
