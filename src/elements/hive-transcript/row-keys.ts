// What each key does in the rows.
import { send, type Action } from '../internal/actions.js';
import type { Switch } from '../internal/choices.js';
import { commandOf, type Command } from '../internal/keys.js';
import type { List } from '../internal/list/list.js';
import { headerKey, idOfKey, isHeaderKey } from '../internal/list/outline.js';

/** A line may hold a referral's rows too, with controls of their own. */
const ownControl = (box: HTMLElement, id: string, name: string): HTMLElement | undefined =>
  [...box.querySelectorAll<HTMLElement>(`[part~=action-${name}]`)].find(
    (control) => control.closest<HTMLElement>('[data-id]')?.dataset.id === id,
  );

function commandsAt(list: List, key: string): Record<Command<'rows'>, (() => unknown) | undefined> {
  const { outline } = list;
  const { view } = outline;
  const { episodeId } = outline.groupOf(key)!;
  const goTo = (line?: string, atTop = false): unknown => line && list.moveTo(line, atTop);
  const sendFrom = (line: string, action: Action): void => send(list.boxOf(line)!, action);
  const turn = (line: string, what: Switch, on: boolean): void =>
    sendFrom(line, { type: 'switch', what, id: episodeId!, on });
  /** An episode must be open to show its map or its chain. */
  const flip = (line: string, what: 'map' | 'why'): void => {
    turn(line, what, !view.isOpen(episodeId!) || !view.isOn(what, episodeId!));
    if (!view.isOpen(episodeId!)) turn(line, 'open', true);
  };
  const inEpisode = (act: (id: string, header: string) => unknown) => () =>
    episodeId !== undefined && act(episodeId, headerKey(episodeId));
  const press = (name: string) => () => ownControl(list.boxOf(key)!, idOfKey(key), name)?.click();
  const ownStart = outline.groupStart(key, 0);
  return {
    nextRow: () => goTo(outline.next(key, 1)),
    previousRow: () => goTo(outline.next(key, -1)),
    nextEpisode: () => goTo(outline.groupStart(key, 1), true),
    previousEpisode: () => goTo(ownStart === key ? outline.groupStart(key, -1) : ownStart, true),
    firstRow: () => goTo(outline.keyAt(0)),
    lastRow: () => goTo(outline.keyAt(outline.count)),
    toggle: inEpisode((id, header) => {
      goTo(header);
      turn(header, 'open', !view.isOpen(id));
    }),
    map: inEpisode((id, header) => {
      goTo(header, !view.isOn('map', id));
      flip(header, 'map');
    }),
    why: inEpisode((id) => view.episode(id)!.decision && flip(key, 'why')),
    copyRecord: inEpisode((id) => sendFrom(key, { type: 'copy-record', episodeId: id })),
    subAgent: () => list.boxOf(key)!.querySelector<HTMLElement>('[part=sub-agent] button')?.click(),
    outline: () => sendFrom(key, { type: 'outline', on: !view.choices.isOutline }),
    inFull: () =>
      isHeaderKey(key) ||
      sendFrom(key, { type: 'switch', what: 'in-full', id: idOfKey(key), on: view.isBrief(idOfKey(key)) }),
    copyText: press('copy'),
    copyLink: press('link'),
    source: press('source'),
    selectAll: () => list.selectAll(),
    // The browser does it.
    controls: undefined,
  };
}

/** While the focus is on the viewport, or on a line that has been scrolled away, keys act on what is on screen. */
export function onRowKey(list: List, event: KeyboardEvent): void {
  const command = commandOf(event, 'rows');
  const [focused, { visible }] = [list.keyOf(event.target), list];
  const isOnViewport = event.target === event.currentTarget;
  if (!command || !visible.length || !(focused || isOnViewport)) return;
  // There the arrows scroll, as they do in any box.
  if (isOnViewport && event.key.startsWith('Arrow')) return;
  const key = visible.find((each) => each === focused) ?? visible[0];
  const stepsOnto = key !== focused && (command === 'previousRow' || (command === 'nextRow' && isOnViewport));
  const act = stepsOnto ? () => list.moveTo(key) : commandsAt(list, key)[command];
  act?.();
  if (act) event.preventDefault();
}
