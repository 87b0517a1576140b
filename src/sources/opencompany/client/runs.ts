// What a host is running now, from its `/runs` and its stream.
import { readId, type Fields } from '../../../model/rows/read-row.js';
import { objectsIn, stringIn } from '../../json.js';
import { fieldsOf } from '../spelling.js';

export interface Run {
  chatId?: string;
  episodeId?: string;
  /** The row that it answers. */
  triggerId?: string;
  /** Where it began in the journal, and in which thread: its trigger is the last one there before it. */
  startedAt?: string;
  parentId?: string;
  /** Of a whole episode: the seats that wait for a person. */
  waiting?: Fields[];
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

  /** The runs of the episodes that do not wait for a person, and those in none. */
  get working(): Run[] {
    return this.all.filter(({ episodeId }) => !this.#runs.get(`episode:${episodeId}`)?.waiting?.length);
  }

  /** Late hosts keep no run for an episode's turns, so the open episodes count too. */
  async load(list: () => Promise<[runs: Fields[], episodes: Fields[]]>): Promise<void> {
    const since: Fields[] = (this.#since = []);
    try {
      const [listed, episodes] = await list();
      this.#runs = new Map();
      for (const { id, chatId, episodeId, triggerEventSeq, status } of listed) {
        if (FINAL.includes(status as string) || !stringIn(chatId)) continue;
        this.#runs.set(String(id), {
          chatId: chatId as string,
          episodeId: readId(episodeId),
          triggerId: readId(triggerEventSeq),
        });
      }
      for (const { id, chatId, status, waiting } of episodes) {
        if (status !== 'open') continue;
        this.#runs.set(`episode:${id}`, {
          chatId: stringIn(chatId),
          episodeId: readId(id),
          waiting: objectsIn(waiting),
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
    const { type, seat } = frame;
    const hive = fieldsOf(frame.hive);
    const [episodeId, chatId] = [readId(frame.episodeId ?? hive.episodeId), stringIn(frame.chatId ?? hive.hiveId)];
    const whole = `episode:${episodeId}`;
    const id = readId(frame.turnId ?? frame.runId) ?? whole;
    if (type === 'turn_started' || type === 'episode_opened') {
      const [startedAt, parentId, triggerId] = [frame.seq, frame.parentId, frame.triggerEventSeq].map(readId);
      this.#runs.set(id, { triggerId, ...this.#runs.get(id), chatId, episodeId, startedAt, parentId });
      // One seat's turn shows that its episode runs, which it goes on doing between turns.
      if (episodeId && frame.agentId && !this.#runs.has(whole)) this.#runs.set(whole, { chatId, episodeId });
    } else if (type === 'episode_seat_parked' || type === 'episode_seat_resumed') {
      const others = this.#runs.get(whole)?.waiting?.filter((each) => each.seat !== seat) ?? [];
      this.#runs.set(whole, {
        chatId,
        episodeId,
        waiting: type === 'episode_seat_parked' ? [...others, frame] : others,
      });
    } else if (type === 'episode_completed' || type === 'hive_episode_settled') {
      for (const [key, run] of this.#runs) if (run.episodeId === episodeId) this.#runs.delete(key);
    } else if (type === 'turn_settled' || (type === 'run_status_changed' && FINAL.includes(frame.status as string))) {
      this.#runs.delete(id);
    } else return false;
    this.#since?.push(frame);
    return true;
  }
}
