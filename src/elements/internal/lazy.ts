import type { HiveElement } from './hive-element.js';

/** Something that is loaded on first use, and redraws its element when it arrives. */
export class Lazy<T> {
  /** Undefined until it has loaded. */
  value?: T;
  /** The load under way, or done. */
  loading?: Promise<T | undefined>;
  readonly #host: HiveElement;
  readonly #load: () => Promise<T>;

  constructor(host: HiveElement, load: () => Promise<T>) {
    this.#host = host;
    this.#load = load;
  }

  /** Gives undefined if the load fails. That is reported, and the next use tries again. */
  get(): Promise<T | undefined> {
    return (this.loading ??= this.#load().then(
      (value) => {
        this.value = value;
        this.#host.requestUpdate();
        return value;
      },
      (error: unknown) => {
        this.loading = undefined;
        this.#host.report(error);
        return undefined;
      },
    ));
  }
}
