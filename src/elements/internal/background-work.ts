import { nextTask } from './page.js';

/** Long enough to get on, and short enough that a key press or a frame never waits on it. */
const BURST_MILLIS = 14;
/** The first shares its task with a key press and a draw. */
const FIRST_BURST_MILLIS = 6;

/** Runs some work in short bursts, the first at once. `onPause` is called after each burst but the first. */
export class BackgroundWork {
  #running?: Promise<void>;
  #work?: Iterator<unknown>;
  readonly #onPause?: () => void;

  constructor(onPause?: () => void) {
    this.#onPause = onPause;
  }

  /** Replaces whatever was under way. */
  start(work: Iterator<unknown>): void {
    this.#work = work;
    this.#workFor(FIRST_BURST_MILLIS);
    if (this.#work) this.#running ??= this.#goOn();
  }

  /** Undefined when there is nothing left to do. */
  get running(): Promise<void> | undefined {
    return this.#running;
  }

  get busy(): boolean {
    return Boolean(this.#work);
  }

  stop(): void {
    this.#work = undefined;
  }

  #workFor(millis: number): void {
    const until = performance.now() + millis;
    for (let step = 1; this.#work && (step % 16 || performance.now() < until); step++) {
      if (this.#work.next().done) this.stop();
    }
  }

  async #goOn(): Promise<void> {
    try {
      while (this.#work) {
        await nextTask();
        this.#workFor(BURST_MILLIS);
        this.#onPause?.();
      }
    } finally {
      this.#running = undefined;
    }
  }
}
