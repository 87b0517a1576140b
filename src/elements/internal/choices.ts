// What the reader chose, as one value that can be saved as JSON, and every way in which it can change.
import type { Anchor } from './virtualizer/anchor.js';

export type Expand = 'latest' | 'all' | 'none';

/** What a reader can switch on or off for one row or episode. */
export type Switch =
  'open' | 'source' | 'steps' | 'whole' | 'map' | 'why' | 'reasoning' | 'sub-agent' | 'folded' | 'in-full';

/** A line of the list, and which of its controls, counted from the top. */
export interface Focus {
  key: string;
  control?: number;
}

/** Where the reader is, and what they have open. A search has its own, so that clearing it leads back. */
interface Position {
  /** What Expand all or Collapse all chose, in place of the page's `expand`. */
  readonly expand?: Expand;
  readonly switches: { readonly [What in Switch]?: Readonly<Record<string, boolean>> };
  /** Undefined is where the list opens. */
  readonly place?: Anchor;
  readonly focus?: Focus;
  /** The row or episode that a link or a search last led to. */
  readonly marked?: string;
}

export interface Choices extends Position {
  readonly query: string;
  readonly beforeSearch?: Position;
  /** The newest row that has been on screen. Those after it are new to the reader. */
  readonly lastSeen?: string;
  /** Each row is shown as one line, but for those switched to `in-full`. */
  readonly isOutline?: boolean;
}

export type Change =
  | { type: 'switch'; what: Switch; id: string; on: boolean }
  | { type: 'expand-all'; expand: 'all' | 'none' }
  /** The page's `expand` has changed, and holds again. */
  | { type: 'expand-as-page' }
  /** An episode that is open only for being the latest stays open when it no longer is. */
  | { type: 'keep-open'; id: string }
  | { type: 'outline'; on: boolean }
  | { type: 'query'; query: string }
  | { type: 'move'; place?: Anchor }
  | { type: 'focus'; focus: Focus }
  | { type: 'see'; id?: string }
  /** `opens` are the switches that stand between the reader and it. */
  | { type: 'mark'; id: string; opens: [Switch, id: string][]; place: Anchor }
  /** The rows are another desk's. */
  | { type: 'start-afresh' }
  | { type: 'restore'; choices: Choices };

export const NO_CHOICES: Choices = { switches: {}, query: '' };

export const isSearch = (query: string): boolean => query.trim() !== '';

/** Undefined where the reader has not chosen. */
export function switchOf({ switches }: Position, what: Switch, id: string): boolean | undefined {
  const chosen = switches[what];
  return chosen && Object.hasOwn(chosen, id) ? chosen[id] : undefined;
}

const switched = <T extends Position>(position: T, what: Switch, id: string, on: boolean): T => ({
  ...position,
  switches: { ...position.switches, [what]: { ...position.switches[what], [id]: on } },
});

const keptOpen = <T extends Position>(position: T, id: string): T =>
  position.expand ? position : switched(position, 'open', id, switchOf(position, 'open', id) ?? true);

function searched(choices: Choices, query: string): Choices {
  const { query: last, beforeSearch, lastSeen, isOutline, ...position } = choices;
  if (query === last) return choices;
  const before = beforeSearch ?? position;
  if (!isSearch(query)) return { ...before, query, lastSeen, isOutline };
  // Whatever the reader closed or folded must open for a match.
  const { source, map, why } = position.switches;
  return { switches: { source, map, why }, query, lastSeen, isOutline, beforeSearch: before };
}

export function changed(choices: Choices, change: Change): Choices {
  switch (change.type) {
    case 'switch':
      return switched(choices, change.what, change.id, change.on);
    case 'expand-all':
      return { ...choices, expand: change.expand, switches: { ...choices.switches, open: {} } };
    case 'expand-as-page':
      return { ...choices, expand: undefined };
    case 'keep-open':
      return choices.beforeSearch
        ? { ...choices, beforeSearch: keptOpen(choices.beforeSearch, change.id) }
        : keptOpen(choices, change.id);
    case 'outline':
      return { ...choices, isOutline: change.on, switches: { ...choices.switches, 'in-full': {} } };
    case 'query':
      return searched(choices, change.query);
    case 'move':
      return { ...choices, place: change.place };
    case 'focus':
      return { ...choices, focus: change.focus };
    case 'see':
      return { ...choices, lastSeen: change.id };
    case 'mark': {
      const opened = change.opens.reduce((before, [what, id]) => switched(before, what, id, true), choices);
      return { ...opened, marked: change.id, place: change.place };
    }
    case 'start-afresh':
      return { ...searched(NO_CHOICES, choices.query), isOutline: choices.isOutline };
    case 'restore':
      return change.choices;
  }
}

const isPosition = ({ switches, place }: Partial<Position>): boolean =>
  Object(switches) === switches &&
  (place === undefined || ['start', 'newest', 'end', 'line', 'show'].includes(place?.at));

/** A saved view comes back from a page's storage, where anything may have been put. */
export function isChoices(value: unknown): value is Choices {
  const { query, beforeSearch } = Object(value) as Partial<Choices>;
  return typeof query === 'string' && isPosition(value as Choices) && (!beforeSearch || isPosition(beforeSearch));
}
