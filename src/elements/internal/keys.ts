// The one table of keys. What a key press does, and the list that `?` shows, both come from it.
import type { CORE_STRINGS } from '../../model/i18n/strings.js';
import type { MENU_STRINGS } from './menus/menus.strings.js';

type Label = keyof typeof MENU_STRINGS | keyof typeof CORE_STRINGS;

/** Where the focus must be: in the rows, anywhere but in a field, or in the search field. */
type Scope = 'rows' | 'transcript' | 'search';

// prettier-ignore
export const KEYS = [
  { command: 'nextRow',         scope: 'rows',       keys: ['j', 'ArrowDown'], label: 'keyRow' },
  { command: 'previousRow',     scope: 'rows',       keys: ['k', 'ArrowUp'],   label: 'keyRow' },
  { command: 'nextEpisode',     scope: 'rows',       keys: ['n'],              label: 'keyEpisode' },
  { command: 'previousEpisode', scope: 'rows',       keys: ['p'],              label: 'keyEpisode' },
  { command: 'firstRow',        scope: 'rows',       keys: ['Home'],           label: 'keyEnds' },
  { command: 'lastRow',         scope: 'rows',       keys: ['End'],            label: 'keyEnds' },
  { command: 'toggle',          scope: 'rows',       keys: ['o'],              label: 'keyToggle' },
  { command: 'controls',        scope: 'rows',       keys: ['Tab'],            label: 'keyControls' },
  { command: 'why',             scope: 'rows',       keys: ['w'],              label: 'why' },
  { command: 'map',             scope: 'rows',       keys: ['m'],              label: 'map' },
  { command: 'source',          scope: 'rows',       keys: ['s'],              label: 'showSource' },
  { command: 'subAgent',        scope: 'rows',       keys: ['u'],              label: 'keySubAgent' },
  { command: 'outline',         scope: 'rows',       keys: ['v'],              label: 'outline' },
  { command: 'inFull',          scope: 'rows',       keys: ['f'],              label: 'keyInFull' },
  { command: 'copyText',        scope: 'rows',       keys: ['y'],              label: 'copyRow' },
  { command: 'copyLink',        scope: 'rows',       keys: ['c'],              label: 'copyLink' },
  { command: 'copyRecord',      scope: 'rows',       keys: ['r'],              label: 'copyRecord' },
  { command: 'selectAll',       scope: 'rows',       keys: ['Ctrl+a'],         label: 'keySelect' },
  { command: 'readAs',          scope: 'transcript', keys: ['a'],              label: 'readAs' },
  { command: 'search',          scope: 'transcript', keys: ['/'],              label: 'search' },
  { command: 'nextMatch',       scope: 'search',     keys: ['Enter'],          label: 'keyMatch' },
  { command: 'searchOlder',     scope: 'search',     keys: ['Ctrl+Enter'],     label: 'keyOlder' },
  { command: 'toRows',          scope: 'search',     keys: ['ArrowDown'],      label: 'keyRows' },
  { command: 'leave',           scope: 'search',     keys: ['Escape'],         label: 'keyLeave' },
  { command: 'help',            scope: 'transcript', keys: ['?'],              label: 'keyHelp' },
] as const satisfies { command: string; scope: Scope; keys: string[]; label: Label }[];

export type Command<In extends Scope> = Extract<(typeof KEYS)[number], { scope: In }>['command'];

/** On a layout with no Latin letters, a letter is named for the one in its place. */
function nameOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const inPlace = /^[^ -~]$/.test(key) && !shiftKey ? /^Key([A-Z])$/.exec(code)?.[1].toLowerCase() : undefined;
  return (ctrlKey || metaKey ? 'Ctrl+' : '') + (altKey ? 'Alt+' : '') + (inPlace ?? key);
}

export function commandOf<In extends Scope>(event: KeyboardEvent, scope: In): Command<In> | undefined {
  const name = nameOf(event);
  const entry = KEYS.find((each) => each.scope === scope && (each.keys as readonly string[]).includes(name));
  return event.defaultPrevented || event.isComposing ? undefined : (entry?.command as Command<In> | undefined);
}
