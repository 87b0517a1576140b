import { render } from 'lit';
import type { HiveElement } from '../hive-element.js';
import type { HookName, RowContext } from '../settings.js';

/** It is given a row or an episode. */
type Hook = (row: never, context: RowContext) => unknown;

interface Held {
  hook: Hook;
  row: object;
  holder: HTMLElement;
  taken: AbortController;
}

/** Keeps the page's own content for the rows now drawn. It lives in the host's light DOM, where the page's CSS reaches. */
export class PageContent {
  readonly #host: HiveElement;
  readonly #held = new Map<string, Held>();
  /** The hooks that had nothing for a row, so that they are not asked again at each update. */
  readonly #declined = new WeakMap<object, Partial<Record<HookName, Hook>>>();
  readonly #flushes = new Set<() => void>();

  constructor(host: HiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    this.sweep();
  }

  hostDisconnected(): void {
    for (const name of this.#held.keys()) this.#drop(name);
  }

  /** The name of the slot that shows a hook's content for a row or an episode, or undefined if it has none. */
  slotFor(hookName: HookName, id: string, row: object): string | undefined {
    const hook = this.#host.settings[hookName];
    // Out of the page, nothing would ever take the content away.
    if (typeof hook !== 'function' || !this.#host.isConnected) return undefined;
    const name = `${hookName} ${id}`;
    const held = this.#held.get(name);
    const isCurrent = held?.hook === hook && held.row === row;
    if (isCurrent || this.#declined.get(row)?.[hookName] === hook) return isCurrent ? name : undefined;
    if (this.#fill(name, hook, row)) return name;
    this.#declined.set(row, { ...this.#declined.get(row), [hookName]: hook });
    return undefined;
  }

  /** Call it after a draw. Takes away the content of rows that are gone, and lets the page finish that of the rest. */
  sweep(): void {
    for (const [name, { holder }] of this.#held) if (!holder.assignedSlot) this.#drop(name);
    for (const flush of this.#flushes) {
      this.#flushes.delete(flush);
      this.#attempt(flush);
    }
  }

  #fill(name: string, hook: Hook, row: object): boolean {
    const taken = new AbortController();
    const held = this.#held.get(name);
    held?.taken.abort();
    // The holder outlives a new hook, so that a template's focus and state do too.
    const holder = held?.holder ?? Object.assign(document.createElement('div'), { slot: name });
    const isFilled = this.#attempt(() => {
      const beforeLayout = (flush: () => void): void => void this.#flushes.add(flush);
      const content = hook(row as never, { signal: taken.signal, container: holder, beforeLayout });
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
