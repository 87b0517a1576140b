import { createContext } from '@lit/context';
import type { Strings } from '../all-strings.js';
import type { Directory, MessageView, Place } from '../../model/types.js';

/**
 * The page's own content for a row: a node, a string, a Lit template, or nothing for the default.
 * `signal` aborts when that content is replaced or taken away. `container` holds it, and is the same element for as
 * long as the row has content: a framework can draw into it, and return it.
 */
export type RowHook = (row: MessageView, context: { signal: AbortSignal; container: HTMLElement }) => unknown;

/** What can be set on any element, and reaches the elements inside it. */
export interface Settings {
  members?: Directory;
  desks?: Directory;
  readAs?: string;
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
