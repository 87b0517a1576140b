import { html, render, type TemplateResult } from 'lit';
import type { MessageView } from '../../../model/rows/types.js';
import type { HiveElement } from '../hive-element.js';
import type { RowHook } from '../settings.js';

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
  readonly #flushes = new Set<() => void>();

  constructor(host: HiveElement) {
    this.#host = host;
  }

  /** The slot that shows a hook's content for a row, or undefined if it has none. */
  slot(hookName: 'renderActions' | 'renderBody', id: string, row: MessageView): TemplateResult | undefined {
    const hook = this.#host.settings[hookName];
    // Out of the page, nothing would ever take the content away.
    if (typeof hook !== 'function' || !this.#host.isConnected) return undefined;
    const name = `${hookName} ${id}`;
    const held = this.#held.get(name);
    if ((held?.hook !== hook || held.row !== row) && !this.#fill(name, hook, row)) return undefined;
    return html`<slot name=${name}></slot>`;
  }

  /** Call it after a draw. Takes away the content of rows that are gone, and lets the page finish that of the rest. */
  sweep(): void {
    for (const [name, { holder }] of this.#held) if (!holder.assignedSlot) this.#drop(name);
    for (const flush of this.#flushes) {
      this.#flushes.delete(flush);
      this.#attempt(flush);
    }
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
    const isFilled = this.#attempt(() => {
      const beforeLayout = (flush: () => void): void => void this.#flushes.add(flush);
      const content = hook(row, { signal: taken.signal, container: holder, beforeLayout });
      if (content === undefined || content === null || content === false) return false;
      if (content !== holder) render(content, holder);
      // At the start, because a Lit template that fills the host clears all that follows its marker.
      if (!holder.parentNode) this.#host.prepend(holder);
      this.#held.set(name, { hook, row, holder, taken });
      return true;
    });
    if (!isFilled) this.#drop(name);
    return Boolean(isFilled);
  }

  /** A fault in the page's code must not stop the rows from showing. */
  #attempt<T>(run: () => T): T | void {
    try {
      return run();
    } catch (error) {
      this.#host.report(error);
    }
  }

  #drop(name: string): void {
    const held = this.#held.get(name);
    held?.holder.remove();
    held?.taken.abort();
    this.#held.delete(name);
  }
}
