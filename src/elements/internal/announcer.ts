import { html, type TemplateResult } from 'lit';
import type { Viewer } from '../../model/rows/types.js';
import type { HiveElement } from './hive-element.js';
import { Store } from './store.js';

/** An element's one live region. */
export class Announcer {
  readonly #host: HiveElement;
  readonly #said: Store<{ text: string; to?: Viewer }>;

  constructor(host: HiveElement) {
    this.#host = host;
    this.#said = new Store(host, { text: '' });
  }

  say(text: string): void {
    // A region is silent about a repeat, unless it differs by something.
    this.#said.set({ text: text === this.#said.value.text ? `${text}\u00a0` : text, to: this.#host.reader });
  }

  render(): TemplateResult {
    const { text, to } = this.#said.value;
    // What was said to one reader may be private to the next.
    return html`<div class="unseen" aria-live="polite" aria-atomic="true">${to === this.#host.reader ? text : ''}</div>`;
  }
}
