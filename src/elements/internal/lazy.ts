import type { CSSResult } from 'lit';
import type { HiveElement } from './hive-element.js';
import { Store } from './store.js';
import { adopt } from './theme/adopt.js';

/** Something that is loaded on first use, and redraws its element when it arrives. */
export class Lazy<T> {
  readonly #host: HiveElement;
  readonly #load: () => Promise<T>;
  readonly #loaded: Store<T | undefined>;
  #loading?: Promise<T | undefined>;

  constructor(host: HiveElement, load: () => Promise<T>) {
    this.#host = host;
    this.#load = load;
    this.#loaded = new Store<T | undefined>(host, undefined);
  }

  /** Something whose `styles` are added to the element. */
  static styled<T extends { styles: CSSResult | CSSResult[] }>(host: HiveElement, load: () => Promise<T>): Lazy<T> {
    return new Lazy(host, async () => {
      const loaded = await load();
      adopt(host, ...[loaded.styles].flat());
      return loaded;
    });
  }

  /** Undefined until it has loaded. */
  get value(): T | undefined {
    return this.#loaded.value;
  }

  /** The load under way, or done. */
  get loading(): Promise<unknown> | undefined {
    return this.#loading;
  }

  /** Gives undefined if the load fails. That is reported, and the next use tries again. */
  get(): Promise<T | undefined> {
    return (this.#loading ??= this.#load().then(
      (value) => {
        this.#loaded.set(value);
        return value;
      },
      (error: unknown) => {
        this.#loading = undefined;
        this.#host.report(error);
        return undefined;
      },
    ));
  }
}
