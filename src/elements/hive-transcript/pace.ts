/** New rows this close together, this many times running, are a flood: nobody reads them one by one. */
const QUICK_MILLIS = 50;
const FLOOD = 5;
/** The browser's work is per frame, so a flood is drawn only this often. */
const BEAT_MILLIS = 100;

/** Decides how long an update may wait. A lone row never does, and nor does anything that the reader or the page asks for. */
export class Pace {
  #cameAt = -Infinity;
  #drawnAt = -Infinity;
  #quick = 0;
  #hurried = false;
  #resume?: () => void;

  rowsCame(): void {
    const now = performance.now();
    this.#quick = now - this.#cameAt < QUICK_MILLIS ? this.#quick + 1 : 0;
    this.#cameAt = now;
  }

  /** Ends the wait, or spares the next update it. */
  hurry(): void {
    this.#hurried = true;
    this.#resume?.();
  }

  drawn(): void {
    this.#drawnAt = performance.now();
    this.#hurried = false;
  }

  /** Undefined if the update is due now. */
  wait(): Promise<void> | undefined {
    const left = this.#drawnAt + BEAT_MILLIS - performance.now();
    if (this.#hurried || this.#quick < FLOOD || left <= 0) return undefined;
    return new Promise((resume) => setTimeout((this.#resume = resume), left));
  }
}
