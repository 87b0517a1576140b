// The completions under the search field.
import { html, nothing, type ReactiveControllerHost } from 'lit';
import type { Suggestion } from '../../../model/search/index.js';
import { Store } from '../store.js';

const ID = 'suggestions';

export class Suggestions {
  readonly #state: Store<{ offered: Suggestion[]; active: number }>;
  #field?: HTMLInputElement;

  constructor(
    host: ReactiveControllerHost,
    private readonly onTake: (field: HTMLInputElement) => void,
  ) {
    this.#state = new Store(host, { offered: [] as Suggestion[], active: -1 });
  }

  get #offered(): Suggestion[] {
    return this.#state.value.offered;
  }

  get #active(): number {
    return this.#state.value.active;
  }

  get isOpen(): boolean {
    return this.#offered.length > 0;
  }

  offer(field: HTMLInputElement, offered: Suggestion[] = []): void {
    this.#field = field;
    this.#activate(-1, offered);
  }

  /** Tells whether the key was for the suggestions. */
  press(key: string): boolean {
    const { length } = this.#offered;
    if (!length) return false;
    if (key === 'ArrowDown') this.#activate((this.#active + 1) % length);
    else if (key === 'ArrowUp') this.#activate((Math.max(0, this.#active) + length - 1) % length);
    else if (key === 'Enter' && this.#active >= 0) this.#take(this.#offered[this.#active]);
    else {
      if (key === 'Escape' || key === 'Enter') this.offer(this.#field!);
      return key === 'Escape';
    }
    return true;
  }

  render(label: string): unknown {
    if (!this.isOpen) return nothing;
    return html`<div part="menu" id=${ID} class="suggestions" role="listbox" aria-label=${label} @mousedown=${(press: Event) => press.preventDefault()}>
      ${this.#offered.map(
        (
          suggestion,
          at,
        ) => html`<div id="${ID}-${at}" class="option" role="option" aria-selected=${at === this.#active} @click=${() => this.#take(suggestion)}>
          <code dir="ltr">${suggestion.label}</code><bdi class="muted">${suggestion.detail}</bdi>
        </div>`,
      )}
    </div>`;
  }

  #take({ text, caret }: Suggestion): void {
    const field = this.#field!;
    field.value = text;
    field.setSelectionRange(caret, caret);
    this.onTake(field);
  }

  #activate(at: number, offered = this.#offered): void {
    this.#state.set({ offered, active: at });
    const related = {
      'aria-autocomplete': 'list',
      'aria-controls': this.isOpen && ID,
      'aria-activedescendant': at >= 0 && `${ID}-${at}`,
    };
    for (const [name, value] of Object.entries(related)) {
      if (value) this.#field!.setAttribute(name, value);
      else this.#field!.removeAttribute(name);
    }
  }
}
