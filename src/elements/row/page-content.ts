import { html, render, type TemplateResult } from 'lit';
import type { MessageView } from '../../model/types.js';
import type { HiveElement } from '../base/hive-element.js';
import type { RowHook } from '../base/settings.js';

interface Held {
  hook: RowHook;
  row: MessageView;
  holder: HTMLElement;
  taken: AbortController;
}

/** Keeps the page's own content for the rows now drawn. It lives in the host's light DOM, where the page's CSS reaches. */
export class PageContent {
  readonly #host: HiveElement;
  readonly #held = new Map<string, Held>();

  constructor(host: HiveElement) {
    this.#host = host;
  }

  /** The slot that shows a hook's content for a row, or undefined if it has none. */
  slot(hookName: 'renderActions' | 'renderBody', id: string, row: MessageView): TemplateResult | undefined {
    const hook = this.#host.settings[hookName];
    if (typeof hook !== 'function') return undefined;
    const name = `${hookName} ${id}`;
    const held = this.#held.get(name);
    if ((held?.hook !== hook || held.row !== row) && !this.#fill(name, hook, row)) return undefined;
    return html`<slot name=${name}></slot>`;
  }

  /** Takes away the content of rows that are no longer drawn. */
  sweep(): void {
    for (const [name, { holder }] of this.#held) if (!holder.assignedSlot) this.#drop(name);
  }

  clear(): void {
    for (const name of this.#held.keys()) this.#drop(name);
  }

  #fill(name: string, hook: RowHook, row: MessageView): boolean {
    const taken = new AbortController();
    const held = this.#held.get(name);
    held?.taken.abort();
    // The holder outlives a new hook, so that a template's focus and state do too.
    const holder = held?.holder ?? Object.assign(document.createElement('div'), { slot: name });
    try {
      const content = hook(row, { signal: taken.signal, container: holder });
      if (content !== undefined && content !== null && content !== false) {
        if (content !== holder) render(content, holder);
        // At the start, because a Lit template that fills the host clears all that follows its marker.
        if (!holder.parentNode) this.#host.prepend(holder);
        this.#held.set(name, { hook, row, holder, taken });
        return true;
      }
    } catch (error) {
      this.#host.report(error);
    }
    this.#drop(name);
    return false;
  }

  #drop(name: string): void {
    const held = this.#held.get(name);
    held?.holder.remove();
    held?.taken.abort();
    this.#held.delete(name);
  }
}
