import type { Place } from '../model/rows/types.js';

/** Every event bubbles and leaves shadow roots, and carries its data in `detail`. */
const REACH = { bubbles: true, composed: true };

/** The reader opened or closed an episode. */
export class HiveToggleEvent extends CustomEvent<{ episodeId: string; collapsed: boolean }> {
  constructor(episodeId: string, collapsed: boolean) {
    super('hive-toggle', { ...REACH, detail: { episodeId, collapsed } });
  }
}

/** The reader is near the oldest row, or asked for older ones. */
export class HiveLoadOlderEvent extends Event {
  constructor() {
    super('hive-load-older', REACH);
  }
}

/** The reader asked to try a failed load again. */
export class HiveRetryEvent extends Event {
  constructor() {
    super('hive-retry', REACH);
  }
}

/** The reader followed a link to a row, an episode or a desk. Cancel it to go there yourself. */
export class HiveNavigateEvent extends CustomEvent<Place> {
  constructor(place: Place) {
    super('hive-navigate', { ...REACH, cancelable: true, detail: place });
  }
}

/** The reader changed the search, or picked a figure of a summary. */
export class HiveQueryEvent extends CustomEvent<{ query: string }> {
  constructor(query: string) {
    super('hive-query', { ...REACH, detail: { query } });
  }
}

/** The reader chose whom to read as. An empty id is the operator. */
export class HiveReadAsEvent extends CustomEvent<{ readAs: string }> {
  constructor(readAs: string) {
    super('hive-read-as', { ...REACH, detail: { readAs } });
  }
}

/** A page's hook may throw anything, and some objects cannot be made a string. */
const asError = (cause: unknown): Error =>
  cause instanceof Error
    ? cause
    : new Error(String(Object(cause).message ?? (Object(cause) === cause ? 'Not an Error.' : cause)), { cause });

/** Something could not be read or loaded. All else still shows. */
export class HiveErrorEvent extends CustomEvent<{ error: Error }> {
  constructor(error: unknown) {
    super('hive-error', { ...REACH, detail: { error: asError(error) } });
  }
}

export interface HiveEventMap {
  'hive-toggle': HiveToggleEvent;
  'hive-load-older': HiveLoadOlderEvent;
  'hive-retry': HiveRetryEvent;
  'hive-navigate': HiveNavigateEvent;
  'hive-query': HiveQueryEvent;
  'hive-read-as': HiveReadAsEvent;
  'hive-error': HiveErrorEvent;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the platform's map
  interface GlobalEventHandlersEventMap extends HiveEventMap {}
}
