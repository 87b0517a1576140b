// One desk's share of what a host keeps outside its rows.
import type { Activity } from '../projection/activity.js';
import type { EpisodeRecord } from '../projection/endings.js';
import type { Connection } from './connection.js';
import type { Run } from './runs.js';

/** `runs` are the desk's. An approval with no thread is a task's or a workflow's. */
export const activityOf = (
  { failedRuns, approvals }: Connection,
  runs: readonly Run[],
  isOurs: (chat: unknown) => boolean,
): Activity => ({
  runs: failedRuns.filter(({ chatId }) => isOurs(chatId)),
  approvals: approvals?.filter(({ thread }) => thread && isOurs(thread)),
  episodes: runs.flatMap(({ episodeId: id, waiting }) =>
    waiting?.length ? ({ id, status: 'open', waiting } as unknown as EpisodeRecord) : [],
  ),
});
