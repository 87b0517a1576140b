// What both feeds do alike: starting, stopping, and telling of their state.
import type { Fields } from '../../../model/rows/read-row.js';
import type { Profile } from '../../../model/rows/types.js';
import { Connection, type ConnectionListener, type HostOptions } from './connection.js';
import type { DeskInfo } from '../desks.js';
import { sameJson } from '../../json.js';
import type { HostError } from './transport.js';

export type FeedStatus = 'loading' | 'ready' | 'reconnecting' | 'failed';

export class FeedErrorEvent extends Event {
  constructor(readonly error: Error) {
    super('error');
  }
}

/** The time between a `start` and its `stop`. */
export interface Session {
  connection: Connection;
  /** Aborted by `stop`, so that a late answer changes nothing. */
  signal: AbortSignal;
}

/** Fires `change` after any change of state, and `error` for each new failure. */
export abstract class Feed extends EventTarget {
  protected session?: Session;
  protected deskList: DeskInfo[] = [];

  #leave?: () => void;
  #members: Record<string, Profile> = {};
  #status: FeedStatus = 'loading';
  #error?: HostError;
  #told: unknown[] = [];
  #due = false;

  constructor(protected readonly options: HostOptions) {
    super();
  }

  get status(): FeedStatus {
    return this.#status;
  }

  /** Why the status is `failed` or `reconnecting`, with a message fit to show a reader. */
  get error(): Error | undefined {
    return this.#error;
  }

  /** The team's names by id. */
  get members(): Record<string, Profile> {
    return this.#members;
  }

  /** Begins, or resumes after `stop`. Nothing is fetched before it. */
  start(): void {
    if (this.session) return;
    const listener: ConnectionListener = {
      onMissed: () => this.refetch(),
      onFrame: (frame) => this.take?.(frame),
      onChange: () => this.update(),
    };
    const connection = Connection.join(this.options, listener);
    const ending = new AbortController();
    this.session = { connection, signal: ending.signal };
    this.#leave = () => {
      ending.abort();
      connection.leave(listener);
    };
  }

  /** Ends all requests and timers, and the stream if no other feed is using it. What was read stays. */
  stop(): void {
    this.#leave?.();
    this.#leave = this.session = undefined;
    this.update();
  }

  /** Reads whatever may have been missed. Call it when the page is visible or online again. */
  catchUp(): void {
    if (this.#error?.passing !== false) this.retry();
  }

  /** Tries again now, also after the host has refused, as with a 401. */
  retry(): void {
    this.session?.connection.wake();
    this.refetch();
  }

  protected abstract refetch(): void;
  protected take?(frame: Fields | undefined): void;
  /** Brings the feed's own getters up to date, and gives the values whose change is worth an event. */
  protected abstract settle(): unknown[];
  /** Whether there is something to show, and what the feed's own last request failed with. `stuck` waits for the reader. */
  protected abstract progress(): { loaded: boolean; error?: HostError; stuck?: HostError };

  /** The list that is held, if the new one says the same. */
  protected kept<T>(held: T, next: T): T {
    return sameJson(held, next) ? held : next;
  }

  /** Tells of any change, once for all those made in one go. */
  protected update(): void {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      this.publish();
    });
  }

  protected publish(): void {
    const connection = this.session?.connection;
    const before = this.#error;
    this.deskList = this.kept(this.deskList, connection?.desks ?? this.deskList);
    this.#members = this.kept(this.#members, connection?.members ?? this.#members);
    if (connection) this.#judge(connection);
    const state = [this.#status, this.#error?.message, this.deskList, this.#members, ...this.settle()];
    const changed = state.some((value, index) => value !== this.#told[index]);
    this.#told = state;
    if (changed) this.dispatchEvent(new Event('change'));
    if (this.#error && this.#error.message !== before?.message) this.dispatchEvent(new FeedErrorEvent(this.#error));
  }

  #judge({ stream }: Connection): void {
    const { loaded, error, stuck } = this.progress();
    const errors = loaded || error ? [error, stream.error] : [];
    const fatal = stuck ?? errors.find((each) => each && !each.passing);
    this.#error = fatal ?? errors.find(Boolean);
    if (fatal || (error && !loaded)) this.#status = 'failed';
    else if (!loaded) this.#status = 'loading';
    else this.#status = this.#error || !stream.isOpen ? 'reconnecting' : 'ready';
  }
}
