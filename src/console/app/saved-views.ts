// The reader's view of each history entry and each tab, kept for as long as the browser's tab is open.
import type { SavedView } from '../index.js';

const STORAGE_KEY = 'hive-console-views';
const MOST_KEPT = 100;

/** A browser may refuse storage, and then views last only until a reload. */
function ifStorageWorks<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export class SavedViews {
  readonly #views =
    ifStorageWorks((storage) => new Map<string, SavedView>(JSON.parse(storage.getItem(STORAGE_KEY)!))) ?? new Map();

  get(name: string): SavedView | undefined {
    return this.#views.get(name);
  }

  set(names: string[], view: SavedView): void {
    for (const name of names) {
      this.#views.delete(name);
      this.#views.set(name, view);
    }
    ifStorageWorks((storage) => storage.setItem(STORAGE_KEY, JSON.stringify([...this.#views].slice(-MOST_KEPT))));
  }
}

/** A name for the history entry that is showing. It is the same after Back, Forward and a reload. */
export function entryName(): string {
  if (typeof history.state !== 'string')
    history.replaceState(`entry ${crypto.getRandomValues(new Uint32Array(2))}`, '');
  return history.state;
}
