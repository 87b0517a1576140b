// Keeps a host's stream of events open.
import { isObject, type Fields } from '../../../model/rows/read-row.js';
import { parseJson } from '../../json.js';
import { Backoff, type Timings } from './timing.js';
import { asHostError, HostError, type Transport } from './transport.js';

export interface StreamListener {
  /** It has opened, or failed. */
  onState(): void;
  /** `undefined` stands for an event that could not be read. */
  onFrame(frame: Fields | undefined): void;
}

function readFrame(data: string): Fields | undefined {
  try {
    return [parseJson(data)].find(isObject);
  } catch {
    return undefined;
  }
}

export class EventStream {
  isOpen = false;
  /** Why it is not open, once it has failed. */
  error?: HostError;

  readonly #backoff: Backoff;
  /** Ends the attempt under way. */
  #hangUp?: () => void;
  #heardAt = 0;

  constructor(
    private readonly url: string,
    private readonly transport: Transport,
    private readonly timings: Timings,
    private readonly listener: StreamListener,
  ) {
    this.#backoff = new Backoff(timings);
  }

  /** Opens it now, unless it is opening or has lately been heard from. Timers sleep with the machine, so the clock decides. */
  wake(): void {
    if (this.#hangUp && Date.now() - this.#heardAt < this.timings.silenceMillis / 2) return;
    const wasOpen = this.isOpen;
    this.#open();
    if (wasOpen) this.listener.onState();
  }

  close(): void {
    this.#backoff.cancel();
    this.#hangUp?.();
    this.#hangUp = undefined;
    this.isOpen = false;
  }

  #open(): void {
    this.close();
    let current = true;
    let silence: ReturnType<typeof setTimeout> | undefined;
    let unsubscribe: (() => void) | undefined;
    this.#hangUp = () => {
      current = false;
      clearTimeout(silence);
      unsubscribe?.();
    };
    const onError = (cause?: unknown): void => {
      if (!current) return;
      this.close();
      this.error = cause ? asHostError(cause) : new HostError('The connection to the host was lost.');
      if (this.error.passing) this.#backoff.later(() => this.#open());
      this.listener.onState();
    };
    const onAlive = (): void => {
      if (!current) return;
      this.#heardAt = Date.now();
      clearTimeout(silence);
      silence = setTimeout(onError, this.timings.silenceMillis);
    };
    let openedAt = Infinity;
    onAlive();
    try {
      const close = this.transport.subscribe(this.url, {
        onAlive,
        onError: (cause) => {
          // A host that accepts the stream and drops it at once is still failing.
          if (current && Date.now() - openedAt > this.timings.retryMillis) this.#backoff.reset();
          onError(cause);
        },
        onOpen: () => {
          if (!current) return;
          clearTimeout(silence);
          openedAt = Date.now();
          this.isOpen = true;
          this.error = undefined;
          this.listener.onState();
        },
        onMessage: (data) => current && this.listener.onFrame(readFrame(data)),
      });
      if (typeof close !== 'function') throw new TypeError('subscribe must return a function that closes the stream.');
      unsubscribe = close;
      if (!current) close();
    } catch (cause) {
      onError(cause);
    }
  }
}
