// A journal does not say what is running. An episode counts as live while it has no ending and a recent row.
import type { MessageView } from '../model/rows/types.js';
import type { JournalDesk } from '../sources/opencompany/journal/journal.js';

const LIVE_MILLIS = 10 * 60_000;

/** An item of `/runs`. */
interface Run {
  id: string;
  chatId: string;
  agentId: string;
  episodeId: string;
  status: 'running';
}

// A clock that is far ahead must not keep an episode live for ever.
const isRecent = (atMillis = 0): boolean => Math.abs(Date.now() - atMillis) < LIVE_MILLIS;

export class LiveEpisodes {
  readonly #running = new Map<string, { run: Run; lastMillis: number }>();

  /** `send` gets a frame whenever a run starts or ends. */
  constructor(private readonly send: (frame: object) => void) {}

  get runs(): Run[] {
    return Array.from(this.#running.values(), ({ run }) => run);
  }

  /** Starts again from the recent rows of some desks. */
  reset(desks: readonly JournalDesk[]): void {
    for (const id of this.#running.keys()) this.#end(id);
    const since = Date.now() - LIVE_MILLIS;
    for (const desk of desks) {
      for (const row of desk.projector.rows) if (row?.atMillis && row.atMillis > since) this.take(desk, row);
    }
  }

  take({ id: chatId, projector }: JournalDesk, { episodeId, atMillis = 0 }: MessageView): void {
    if (!episodeId) return;
    const id = `${chatId}/${episodeId}`;
    const known = this.#running.get(id);
    if (projector.hasEnded(episodeId)) this.#end(id);
    else if (known) known.lastMillis = Math.max(known.lastMillis, atMillis);
    else if (isRecent(atMillis)) {
      this.#running.set(id, {
        run: { id, chatId, agentId: chatId, episodeId, status: 'running' },
        lastMillis: atMillis,
      });
      this.send({ type: 'turn_started', turnId: id, chatId, episodeId, atMillis });
    }
  }

  /** Ends the runs that have gone quiet. */
  expire(): void {
    for (const [id, { lastMillis }] of this.#running) if (!isRecent(lastMillis)) this.#end(id);
  }

  #end(runId: string): void {
    if (this.#running.delete(runId))
      this.send({ type: 'run_status_changed', runId, status: 'succeeded', atMillis: Date.now() });
  }
}
