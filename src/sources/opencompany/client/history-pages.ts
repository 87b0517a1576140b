// Reads one desk's history from a host, backwards, a page at a time.
import type { Fields } from '../../../model/rows/read-row.js';
import { isGeneral } from '../desks.js';
import type { Session } from './feed.js';
import { cursorOf, idOf } from './held-rows.js';
import type { HostError } from './transport.js';

/** The most rows that a host sends at once. */
export const PAGE = 200;

/** Rows read backwards from some place, and whether they reach the start of the desk. */
export interface Stretch {
  rows: unknown[];
  atStart: boolean;
}

/** Whether to stop, given the page just read and how many rows have been read in all. */
export type Enough = (page: unknown[], count: number) => boolean;

export class HistoryPages {
  /** With a `version`, `serve` refuses to answer from any other history, so the pages of two never mix. */
  constructor(
    private readonly session: Session,
    private readonly desk: string,
    private readonly version: string | undefined,
  ) {}

  /** Reads from before the row `cursor`, or from the newest row, until `enough` or the start. */
  async readBack(cursor: unknown, enough: Enough): Promise<Stretch> {
    const pages: unknown[][] = [];
    const stretch = (atStart: boolean): Stretch => ({ rows: pages.reverse().flat(), atStart });
    for (let count = 0; ;) {
      const before = idOf(cursor);
      const page = await this.#pageBefore(before);
      cursor = cursorOf(page);
      // A host that ignores `before` sends the same page for ever.
      if (before && idOf(cursor) === before) return stretch(true);
      pages.push(page);
      count += page.length;
      // A short page is not the last: only an empty one is.
      if (!cursor || enough(page, count)) return stretch(!cursor);
    }
  }

  /** Whether this history still has `row`, just before `next`. */
  async has(row: unknown, next: unknown): Promise<boolean> {
    const isSame = (found: unknown): boolean =>
      ['id', 'author', 'text'].every((field) => (found as Fields | null)?.[field] === (row as Fields)[field]);
    if (!idOf(row) || !idOf(next)) return false;
    const page = await this.#pageBefore(idOf(next)).catch((error: HostError) => {
      // That is the answer for a row that it has never heard of.
      if (error.status !== 400) throw error;
      return [];
    });
    return page.some(isSame);
  }

  #pageBefore(before: string | undefined): Promise<unknown[]> {
    const { session, desk, version } = this;
    const query = new URLSearchParams({
      ...(!isGeneral(desk) && { desk }),
      limit: `${PAGE}`,
      ...(before && { before }),
      ...(version && { version }),
    });
    return session.connection.list(`/chat/history?${query}`, session.signal);
  }
}
