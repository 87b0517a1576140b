// One stream of events for all of an origin's tabs and frames. Over HTTP/1.1 a browser gives them six connections in all.
/* eslint-disable no-restricted-globals -- only a page gets past the first line of sharedAmongPages */
import type { StreamHandlers, Transport } from './transport.js';

type Subscribe = Transport['subscribe'];

/** What the page that holds the stream tells the others. */
interface Relayed {
  /** When the stream was asked for, and so how old the cookies are that it was opened with. */
  askedAt: number;
  handler: 'onOpen' | 'onAlive' | 'onMessage';
  data: string;
}

/**
 * One page's part in a shared stream. The page that holds the lock opens the stream and relays it, and the others queue.
 * A page that joins takes the lock at once, so it never gets what was sent to whoever was signed in before it came.
 * A failure is not relayed: the lock goes to the next page, which finds out for itself.
 */
class Share {
  readonly #joinedAt = Date.now();
  readonly #channel: BroadcastChannel;
  /** Ends the wait for the lock, or the hold on it. */
  #turn = new AbortController();

  constructor(
    private readonly name: string,
    private readonly open: (handlers: StreamHandlers) => () => void,
    private readonly handlers: StreamHandlers,
  ) {
    this.#channel = new BroadcastChannel(name);
    this.#channel.onmessage = ({ data: { askedAt, handler, data } }: MessageEvent<Relayed>) => {
      if (askedAt >= this.#joinedAt) handlers[handler](data);
    };
    this.#requestLock(true);
  }

  leave(): void {
    this.#turn.abort();
    this.#channel.close();
  }

  #requestLock(steal: boolean): void {
    const turn = (this.#turn = new AbortController());
    const { signal } = turn;
    navigator.locks
      .request(this.name, steal ? { steal } : { signal }, () => this.#lead(signal))
      .catch(({ name }: DOMException) => {
        if (signal.aborted) return;
        // A page with no origin of its own, or no storage, is refused locks. It has nobody to share with either.
        if (name !== 'AbortError') return this.#lead(signal);
        turn.abort();
        this.#requestLock(false);
      });
  }

  /** Holds the stream, until `signal` is aborted. */
  async #lead(signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const askedAt = Date.now();
    const relay = (handler: Relayed['handler'], data = ''): void => {
      if (signal.aborted) return;
      this.#channel.postMessage({ askedAt, handler, data } satisfies Relayed);
      this.handlers[handler](data);
    };
    const close = this.open({
      onOpen: () => relay('onOpen'),
      onAlive: () => relay('onAlive'),
      onMessage: (data) => relay('onMessage', data),
      onError: (error) => signal.aborted || this.handlers.onError(error),
    });
    await new Promise((resolve) => signal.addEventListener('abort', resolve));
    close();
  }
}

/** Shares each address's stream with the origin's other pages. `subscribe` must use no credentials but cookies. */
export function sharedAmongPages(subscribe: Subscribe): Subscribe {
  // Node has no pages, and a page that is not a secure context has no locks.
  if (!globalThis.document || !navigator.locks) return subscribe;
  return (url, handlers) => {
    const name = `hive-elements stream ${new URL(url, document.baseURI)}`;
    let share: Share | undefined;
    const join = (): void => void (share ??= new Share(name, (relays) => subscribe(url, relays), handlers));
    const leave = (): void => {
      share?.leave();
      share = undefined;
    };
    const ending = new AbortController();
    const { signal } = ending;
    // A page that is frozen, or kept for the Back button, could relay nothing.
    document.addEventListener('freeze', leave, { signal });
    document.addEventListener('resume', join, { signal });
    addEventListener('pagehide', leave, { signal });
    addEventListener('pageshow', join, { signal });
    join();
    return () => {
      ending.abort();
      leave();
    };
  };
}
