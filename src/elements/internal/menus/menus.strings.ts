import type { Phrase } from '../../../model/i18n/strings.js';

/** Each is the id of its box, and the part of its button where it has one. */
export type Menu = 'read-as' | 'export' | 'keys';

export const MENU_STRINGS = {
  seesAll: 'sees every aside',
  seesSome: 'some asides were withheld',
  exportMarkdown: 'Download as Markdown',
  exportJson: 'Download as JSON',
  print: 'Print',
  withAsides: 'Include private asides',
  exportPartial: 'Older rows are not loaded, and are left out.',
  copyFailed: 'The browser would not copy. Copy it from here.',
  close: 'Close',
  keys: 'Keys',
  keyRow: 'Next or previous row',
  keyEpisode: 'Next or previous episode',
  keyEnds: 'First or last row',
  keyToggle: 'Open or close the episode',
  keyControls: 'Go through the row’s links and controls',
  keySubAgent: 'Unfold or fold the row’s sub-agent',
  keyInFull: 'Show the row in full, in an outline',
  keySelect: 'Select all that is open',
  keyMatch: 'Next match, from the search',
  keyOlder: 'Search older rows too, from the search',
  keyRows: 'Go to the rows, from the search',
  keyLeave: 'Clear the search, then go to the rows',
  keyHelp: 'This list',
} satisfies Record<string, Phrase>;
