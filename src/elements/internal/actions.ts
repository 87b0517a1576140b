// What the reader asks for. A control sends an action up to its shadow root, and knows nothing of who acts on it.
import type { Place } from '../../model/rows/types.js';
import type { Switch } from './choices.js';

interface Actions {
  switch: { what: Switch; id: string; on: boolean };
  'expand-all': { expand: 'all' | 'none' };
  query: { query: string };
  /** `click` is cancelled if the element or the page goes there by itself. */
  navigate: { place: Place; click: Event };
  'copy-link': { href: string };
  'copy-text': { text: string };
  outline: { on: boolean };
  'copy-record': { episodeId: string };
  'show-match': { id: string };
  'show-new-rows': object;
  'focus-rows': object;
  'load-older': object;
  'search-older': object;
  retry: object;
  'read-as': { readAs: string };
  'with-asides': { withAsides: boolean };
}

export type Action = { [Type in keyof Actions]: { type: Type } & Actions[Type] }[keyof Actions];
export type Handlers = { [Type in keyof Actions]?: (action: Actions[Type], source: EventTarget) => unknown };

/** It is not composed, so the page never hears it. */
const ACTION = 'action';

export function send(source: EventTarget, action: Action): void {
  source.dispatchEvent(new CustomEvent(ACTION, { bubbles: true, detail: action }));
}

/** A listener that sends an action. */
export const sends =
  (action: Action) =>
  ({ currentTarget }: Event): void =>
    send(currentTarget!, action);

/** A listener for a link to a place. */
export const leadsTo =
  (place: Place) =>
  (click: Event): void =>
    send(click.currentTarget!, { type: 'navigate', place, click });

export function handle(target: EventTarget, handlers: Handlers): void {
  target.addEventListener(ACTION, (event) => {
    const action = (event as CustomEvent<Action>).detail;
    handlers[action.type]?.(action as never, event.target!);
  });
}
