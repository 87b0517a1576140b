// A journal does not say what is running. An episode counts as live while it has no ending and a recent row.
import type { MessageView } from '../model/rows/types.js';
import type { Journal, JournalDesk } from '../sources/opencompany/journal/journal.js';

const LIVE_MILLIS = 10 * 60_000;

/** An item of `/runs`. */
interface Run {
  id: string;
  chatId: string;
  agentId: string;
  episodeId?: string;
  /** The question of a turn that is in no episode. */
  triggerEventSeq?: string;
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

  take({ id: chatId, projector }: JournalDesk, { episodeId, status, atMillis = 0 }: MessageView): void {
    if (!episodeId) return;
    const id = `${chatId}/${episodeId}`;
    const known = this.#running.get(id);
    if (projector.hasEnded(episodeId) || status === 'waiting') this.#end(id);
    else if (known) known.lastMillis = Math.max(known.lastMillis, atMillis);
    else this.#start({ id, chatId, episodeId }, atMillis);
  }

  /** Starts the plain turns that the journal has begun, and ends those that it has ended and whatever has gone quiet. */
  update(journal: Journal): void {
    const awaited = new Set<string>();
    for (const desk of journal.desks) {
      const { id, questionId, atMillis = 0 } = journal.awaitedOn(desk) ?? {};
      if (id) awaited.add(id);
      if (id && !this.#running.has(id)) this.#start({ id, chatId: desk.id, triggerEventSeq: questionId }, atMillis);
    }
    for (const [id, { run, lastMillis }] of this.#running)
      if (!isRecent(lastMillis) || !(run.episodeId || awaited.has(id))) this.#end(id);
  }

  #start(run: Omit<Run, 'agentId' | 'status'>, atMillis: number): void {
    if (!isRecent(atMillis)) return;
    const { id: turnId, ...fields } = run;
    this.#running.set(turnId, { run: { ...run, agentId: run.chatId, status: 'running' }, lastMillis: atMillis });
    this.send({ type: 'turn_started', turnId, ...fields, atMillis });
  }

  #end(runId: string): void {
    if (this.#running.delete(runId))
      this.send({ type: 'run_status_changed', runId, status: 'succeeded', atMillis: Date.now() });
  }
}
