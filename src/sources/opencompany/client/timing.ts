// When to try again, and how long to wait.

export interface Timings {
  /** The first wait before trying again. It doubles with each failure. */
  retryMillis: number;
  /** The longest wait before trying again. */
  maxRetryMillis: number;
  /** How long a request may take, and a stream stay silent. A host sends a keep-alive every 15 s. */
  silenceMillis: number;
}

export const TIMINGS: Timings = { retryMillis: 500, maxRetryMillis: 15_000, silenceMillis: 45_000 };

/** Capped, jittered backoff. */
export class Backoff {
  #failures = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly timings: Timings) {}

  later(again: () => void): void {
    const { retryMillis, maxRetryMillis } = this.timings;
    const longest = Math.min(maxRetryMillis, retryMillis * 2 ** this.#failures++);
    this.cancel();
    this.#timer = setTimeout(again, longest * (0.5 + Math.random() / 2));
  }

  cancel(): void {
    clearTimeout(this.#timer);
  }

  reset(): void {
    this.cancel();
    this.#failures = 0;
  }
}

/** Runs a job one at a time. Calls made while it runs are served by one more run. The job must not reject. */
export function oneAtATime(job: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let again = false;
  const run = async (): Promise<void> => {
    for (again = true; again;) {
      again = false;
      await job();
    }
    running = undefined;
  };
  return () => {
    again = true;
    return (running ??= run());
  };
}
