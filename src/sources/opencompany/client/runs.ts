// What a host is running now, from its `/runs` and its stream.
import { readId, type Fields } from '../../../model/rows/read-row.js';
import { stringIn } from '../../json.js';

export interface Run {
  chatId?: string;
  episodeId?: string;
  /** The row that it answers. */
  triggerId?: string;
  /** Where it began in the journal, and in which thread: its trigger is the last one there before it. */
  startedAt?: string;
  parentId?: string;
}

const FINAL = ['succeeded', 'failed', 'cancelled'];

export class Runs {
  /** Whether the host has said what was running before the stream opened. */
  known = false;
  #runs = new Map<string, Run>();
  /** The frames that came while the list was on its way, which may be newer than it. */
  #since?: Fields[];

  get all(): Run[] {
    return [...this.#runs.values()];
  }

  async load(list: () => Promise<Fields[]>): Promise<void> {
    const since: Fields[] = (this.#since = []);
    try {
      const listed = await list();
      this.#runs = new Map();
      for (const { id, chatId, episodeId, triggerEventSeq, status } of listed) {
        if (FINAL.includes(status as string) || !stringIn(chatId)) continue;
        this.#runs.set(String(id), {
          chatId: chatId as string,
          episodeId: readId(episodeId),
          triggerId: readId(triggerEventSeq),
        });
      }
      this.known = true;
    } finally {
      this.#since = undefined;
    }
    for (const frame of since) this.take(frame);
  }

  /** Takes a frame, and tells whether it was about a run. */
  take(frame: Fields): boolean {
    const { type } = frame;
    const episodeId = readId(frame.episodeId);
    const id = readId(frame.turnId ?? frame.runId) ?? `episode:${episodeId}`;
    if (type === 'turn_started' || type === 'episode_opened') {
      const run = {
        chatId: stringIn(frame.chatId),
        episodeId,
        startedAt: readId(frame.seq),
        parentId: readId(frame.parentId),
      };
      this.#runs.set(id, { ...this.#runs.get(id), ...run });
    } else if (type === 'episode_completed' || type === 'hive_episode_settled') {
      for (const [key, run] of this.#runs) if (run.episodeId === episodeId) this.#runs.delete(key);
    } else if (type === 'turn_settled' || (type === 'run_status_changed' && FINAL.includes(frame.status as string))) {
      this.#runs.delete(id);
    } else return false;
    this.#since?.push(frame);
    return true;
  }
}
