// Report rows for the endings that a host gives outside its rows, or hides.
import type { Outcome } from '../../../model/rows/moves.js';
import { knownFields, readId, type Fields } from '../../../model/rows/read-row.js';
import { REPORT_AUTHOR, SYSTEM_AUTHOR } from '../../../model/rows/sentences.js';
import type { MessageView } from '../../../model/rows/types.js';
import { stringIn } from '../../json.js';

/** What a host says of an episode: an item of its `/episodes`. */
export interface EpisodeRecord {
  id: string;
  openedBySeq?: number | string;
  status?: 'open' | 'completed' | (string & {});
  reason?: string;
  /** The host's own words for what went wrong. */
  failure?: string;
  completedAtMillis?: number;
  /** The row that is the episode's answer. */
  summarySeq?: number | string;
  /** The seats that wait for a person. */
  waiting?: { seat: string }[];
}

const REASONS = new Map<string, [Outcome, string]>([
  ['complete_episode', ['completed', 'The desk finished its work.']],
  ['round_cap', ['exhausted', 'The desk reached its limit of rounds.']],
  ['timeout', ['failed', 'The episode timed out.']],
  ['failed', ['failed', 'The episode failed.']],
  ['membership_changed', ['failed', 'The desk’s members changed during the episode.']],
]);

const report = (episodeId: string, fields: Fields): MessageView =>
  knownFields({ id: `${episodeId}:end`, author: REPORT_AUTHOR, episodeId, projected: true, ...fields });

/** The report that a record stands for. Without a reason there is none. */
export function reportOf({ id, status, reason, failure, completedAtMillis }: EpisodeRecord): MessageView | undefined {
  if (!reason || status === 'open') return undefined;
  const [outcome, text] = REASONS.get(reason) ?? ['closed', `The episode ended: ${reason}.`];
  return report(id, { outcome, text: failure || text, atMillis: completedAtMillis });
}

/** What a report becomes when its episode is opened again. */
export const overtaken = ({ id, text, episodeId, atMillis }: MessageView): MessageView =>
  report(episodeId!, { id, author: SYSTEM_AUTHOR, text: `${text} It was then opened again.`, atMillis });

export const inferredReport = ({ episodeId, topic, atMillis }: MessageView): MessageView =>
  report(episodeId!, {
    text: 'The host sent no report. The last turn was a commit, and nothing is running.',
    outcome: 'committed',
    inferred: true,
    topic,
    atMillis,
  });

/** The record that a stream's frame gives, if it is one that opens or ends an episode. */
export function recordOf(frame: Fields): EpisodeRecord | undefined {
  const id = readId(frame.episodeId);
  if (!id) return undefined;
  const completedAtMillis = frame.atMillis as number | undefined;
  switch (frame.type) {
    case 'episode_opened':
      return { id, status: 'open', openedBySeq: readId(frame.openedBySeq) };
    case 'episode_completed':
      return {
        id,
        status: 'completed',
        reason: stringIn(frame.reason),
        completedAtMillis,
        summarySeq: readId(frame.summarySeq),
      };
    case 'hive_episode_settled': {
      const reason = frame.failure ? 'failed' : 'complete_episode';
      return { id, status: 'completed', reason, failure: stringIn(frame.failure), completedAtMillis };
    }
  }
  return undefined;
}
