import { html, nothing } from 'lit';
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
  readonly #refused: Store<string | undefined>;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: HiveElement, announcer: Announcer) {
    this.#host = host;
    this.#announcer = announcer;
    this.#copied = new Store<string | undefined>(host, undefined);
    this.#refused = new Store<string | undefined>(host, undefined);
    host.addController(this);
  }

  /** For a moment after a copy, the name of the control that made it. */
  get copied(): string | undefined {
    return this.#copied.value;
  }

  async copy(control: string, text: string): Promise<void> {
    try {
      await windowOf(this.#host).navigator.clipboard.writeText(text);
    } catch {
      return this.#refused.set(text);
    }
    this.#copied.set(control);
    this.#announcer.say(this.#host.words.say('copied'));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#copied.set(undefined), SHOWN_MILLIS);
  }

  render(): unknown {
    const [text, { say }] = [this.#refused.value, this.#host.words];
    if (text === undefined) return nothing;
    return html`<dialog aria-label=${say('copyFailed')} @close=${() => this.#refused.set(undefined)} @keydown=${(press: Event) => press.stopPropagation()}>
      <form method="dialog">
        <label>${say('copyFailed')}<textarea readonly rows=${text.includes('\n') ? 12 : 2} .value=${text}></textarea></label>
        <button class="control">${say('close')}</button>
      </form>
    </dialog>`;
  }

  hostUpdated(): void {
    const dialog = this.#refused.value === undefined ? null : this.#host.renderRoot.querySelector('dialog');
    if (!dialog?.isConnected || dialog.open) return;
    dialog.showModal();
    dialog.querySelector('textarea')!.select();
  }
}
