import { createContext } from '@lit/context';
import type { Strings } from '../all-strings.js';
import type { Directory, MessageView, OwnMove, Place } from '../../model/rows/types.js';
import type { EpisodeView } from '../../model/timeline/episode.js';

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

/** The page's own content for an episode's foot. */
export type EpisodeHook = (episode: EpisodeView, context: RowContext) => unknown;

export type RowHookName = 'renderActions' | 'renderBody' | 'renderRowFooter';
export type HookName = RowHookName | 'renderEpisodeFooter';

/** What can be set on any element, and reaches the elements inside it. */
export interface Settings {
  members?: Directory;
  desks?: Directory;
  deskName?: string;
  readAs?: string;
  /** @internal A new object each time that `readAs` is set, even to the same agent. */
  readAsSet?: object;
  shownTo?: string;
  strings?: Partial<Strings>;
  moves?: Readonly<Record<string, OwnMove>>;
  timeZone?: string;
  lang?: string;
  density?: 'comfortable' | 'compact';
  withAsides?: boolean;
  hrefFor?: (place: Place) => string | undefined;
  renderActions?: RowHook;
  renderBody?: RowHook;
  renderRowFooter?: RowHook;
  renderEpisodeFooter?: EpisodeHook;
}

/** A string key, so that two copies of the package on one page still hear each other. */
export const settingsContext = createContext<Settings>('hive-settings');
