import type { Announcer } from './announcer.js';
import type { HiveElement } from './hive-element.js';
import { Store } from './store.js';

/** `what` names the control that made the copy. */
export interface Copied {
  what: string;
  worked: boolean;
}

const SHOWN_MILLIS = 1500;

/** Copies text, and tells for a moment whether that worked. */
export class Clipboard {
  readonly #host: HiveElement;
  readonly #announcer: Announcer;
  readonly #copied: Store<Copied | undefined>;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: HiveElement, announcer: Announcer) {
    this.#host = host;
    this.#announcer = announcer;
    this.#copied = new Store<Copied | undefined>(host, undefined);
  }

  get copied(): Copied | undefined {
    return this.#copied.value;
  }

  async copy(what: string, text: () => string | Promise<string>): Promise<void> {
    let worked = true;
    try {
      await navigator.clipboard.writeText(await text());
    } catch (error) {
      worked = false;
      this.#host.report(error);
    }
    this.#copied.set({ what, worked });
    this.#announcer.say(this.#host.words.say(worked ? 'copied' : 'copyFailed'));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#copied.set(undefined), SHOWN_MILLIS);
  }
}
