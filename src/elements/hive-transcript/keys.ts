// The transcript's keys, and its one tab stop.
import type { EpisodeList } from '../internal/list/episode-list.js';
import { headerKey, idOfKey } from '../internal/list/outline.js';

const CONTROLS = '.stop:not(.header), .stop :is(a, button, slot, [tabindex]), hive-episode-map';

function setReachable(control: HTMLElement, wanted: boolean): void {
  // A box that scrolls sideways can be scrolled by keyboard only if it can be reached.
  const tabIndex = wanted || (control.role !== null && control.scrollWidth > control.clientWidth + 1) ? 0 : -1;
  if (tabIndex === 0 && control.matches('slot, hive-episode-map')) control.removeAttribute('tabindex');
  else if (control.getAttribute('tabindex') !== String(tabIndex)) control.tabIndex = tabIndex;
}

/** A line may hold a referral's rows too, with controls of their own. */
const ownAction = (box: HTMLElement, id: string, name: string): HTMLElement | undefined =>
  [...box.querySelectorAll<HTMLElement>(`[part~=action-${name}]`)].find(
    (action) => action.closest<HTMLElement>('[data-id]')?.dataset.id === id,
  );

export class Keys {
  readonly #list: EpisodeList;
  readonly #root: () => ParentNode;
  /** The line that last had focus. */
  #current?: string;
  /** Tab passes through the list in one stop, and goes through a line's controls only once the reader works in it. */
  #engaged = false;
  /** The line that has the tab stop, and the list's width when it got it. */
  #stopBox?: HTMLElement;
  #width = 0;

  constructor(list: EpisodeList, root: () => ParentNode) {
    this.#list = list;
    this.#root = root;
  }

  handleEvent(event: Event): void {
    const key = this.#list.cards.keyOf(event.target);
    if (event.type === 'focusin') this.#current = key;
    if (event.type === 'pointerdown') this.#engaged = true;
    if (event.type === 'focusout')
      this.#engaged &&=
        Boolean(this.#list.cards.keyOf((event as FocusEvent).relatedTarget)) ||
        this.#leadsToPageContent(event as FocusEvent);
    if (event.type === 'keydown' && key) this.#onKey(event as KeyboardEvent, key);
    this.rove();
  }

  /** Gives the list one tab stop: the line that last had focus while it is drawn, else the first on screen. */
  rove(): void {
    const list = this.#list;
    const { fresh } = list.cards;
    const key = [this.#current ?? '', ...list.window.visible].find((each) => list.stopOf(each)) ?? '';
    const [box, stop] = [list.cards.boxOf(key), list.stopOf(key)];
    // A new width may make any code block or table scroll sideways.
    const resized = this.#width !== list.window.width;
    for (const each of resized ? [this.#root()] : new Set([...fresh, this.#stopBox, box])) {
      for (const control of each?.querySelectorAll<HTMLElement>(CONTROLS) ?? []) {
        setReachable(control, control === stop || (this.#engaged && Boolean(box?.contains(control))));
      }
    }
    fresh.clear();
    [this.#stopBox, this.#width] = [box, list.window.width];
  }

  #leadsToPageContent({ relatedTarget }: FocusEvent): boolean {
    return relatedTarget instanceof Element && Boolean(relatedTarget.closest('[slot^="render"]'));
  }

  #onKey(event: KeyboardEvent, key: string): void {
    if (
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.defaultPrevented ||
      event.key === 'Tab' ||
      event.key === 'Shift'
    )
      return;
    const act = this.#actionFor(event.key, key);
    act?.();
    if (act) event.preventDefault();
    this.#engaged = true;
  }

  #actionFor(pressed: string, key: string): (() => unknown) | undefined {
    const list = this.#list;
    const { outline } = list;
    const index = outline.indexOf(key);
    const { episodeId: id } = outline.lineAt(index).group;
    const press = (name: string) => () => ownAction(list.cards.boxOf(key)!, idOfKey(key), name)?.click();
    const inEpisode = (act: (id: string) => unknown) => () => id !== undefined && act(id);
    const ownStart = outline.groupStart(index, 0);
    const actions: Record<string, () => unknown> = {
      j: () => this.#walk(index + 1, 1),
      k: () => this.#walk(index - 1, -1),
      n: () => this.#walk(outline.groupStart(index, 1), 1, true),
      p: () => this.#walk(ownStart < index ? ownStart : outline.groupStart(index, -1), 1, true),
      Home: () => this.#walk(0, 1),
      End: () => this.#walk(outline.count - 1, -1),
      o: inEpisode((id) => this.#atHeader(id, () => list.toggle(id))),
      m: inEpisode((id) => this.#atHeader(id, () => list.flip('map', id), !list.scene.isOn('map', id))),
      w: inEpisode((id) => list.flip('why', id)),
      r: inEpisode((id) => list.copyRecord(id)),
      c: press('link'),
      s: press('source'),
    };
    return actions[{ ArrowDown: 'j', ArrowUp: 'k' }[pressed] ?? pressed];
  }

  #atHeader(episodeId: string, act: () => void, atTop = false): void {
    this.#list.moveTo(headerKey(episodeId), atTop);
    act();
  }

  /** Goes to the first line, from an index on, that shows a row of its own. */
  #walk(from: number, step: 1 | -1, atTop = false): void {
    const list = this.#list;
    for (let index = from; index >= 0 && index < list.count; index += step) {
      if (!list.isBlank(index)) return list.moveTo(list.keyAt(index), atTop);
    }
  }
}
