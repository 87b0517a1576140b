import type { Announcer } from './announcer.js';
import type { HiveElement } from './hive-element.js';
import { windowOf } from './page.js';
import { Store } from './store.js';

const SHOWN_MILLIS = 1500;

/** Copies text. Where the browser will not, as on plain http, it shows the text for the reader to copy. */
export class Clipboard {
  readonly #host: HiveElement;
  readonly #announcer: Announcer;
  readonly #copied: Store<string | undefined>;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: HiveElement, announcer: Announcer) {
    this.#host = host;
    this.#announcer = announcer;
    this.#copied = new Store<string | undefined>(host, undefined);
  }

  /** For a moment after a copy, the name of the control that made it. */
  get copied(): string | undefined {
    return this.#copied.value;
  }

  async copy(control: string, text: string): Promise<void> {
    try {
      await windowOf(this.#host).navigator.clipboard.writeText(text);
    } catch {
      return (await import('./menus/copy-dialog.js')).showToCopy(this.#host, text);
    }
    this.#copied.set(control);
    this.#announcer.say(this.#host.words.say('copied'));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#copied.set(undefined), SHOWN_MILLIS);
  }
}
