import { createContext } from '@lit/context';
import type { Strings } from '../all-strings.js';
import type { Directory, MessageView, Place } from '../../model/rows/types.js';

export interface RowContext {
  /** Aborts when the content is replaced or taken away. */
  signal: AbortSignal;
  /** Holds the content, and stays the same while the row has any. A framework can draw into it, and return it. */
  container: HTMLElement;
  /** Calls a function once for all the rows now being drawn, before they are measured or printed. */
  beforeLayout(flush: () => void): void;
}

/** The page's own content for a row: a node, a string, a Lit template, or nothing for the default. */
export type RowHook = (row: MessageView, context: RowContext) => unknown;

export type HookName = 'renderActions' | 'renderBody';

/** What can be set on any element, and reaches the elements inside it. */
export interface Settings {
  members?: Directory;
  desks?: Directory;
  deskName?: string;
  readAs?: string;
  shownTo?: string;
  strings?: Partial<Strings>;
  timeZone?: string;
  lang?: string;
  density?: 'comfortable' | 'compact';
  withAsides?: boolean;
  hrefFor?: (place: Place) => string | undefined;
  renderActions?: RowHook;
  renderBody?: RowHook;
}

/** A string key, so that two copies of the package on one page still hear each other. */
export const settingsContext = createContext<Settings>('hive-settings');
