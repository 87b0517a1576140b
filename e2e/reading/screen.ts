// What a reader sees, found by documented parts, text and geometry alone.
import type { Point } from './tabs.js';

/** An episode's header or a row. `top` and `bottom` are measured in the window. */
export interface Line {
  /** `episode 4` or `row 5`. */
  name: string;
  id: string;
  isHeader: boolean;
  episodeId?: string;
  isOpen: boolean;
  /** A row's body, or a header's title. */
  text: string;
  top: number;
  bottom: number;
  hasFocus: boolean;
  toggle?: Control;
}

/** Something that is on screen, with nothing over its middle. */
export interface Control extends Point {
  text: string;
}

export interface Screen {
  /** The part of the window in which rows can show. */
  top: number;
  bottom: number;
  middle: Point;
  /** The lines in that part, from the top down. */
  lines: Line[];
  /** The lines in the page, on screen or not. */
  drawn: Line[];
  controls: Partial<Record<'search' | 'expand' | 'older' | 'jump' | 'status' | 'empty' | 'otherTab', Control>>;
  /** The id of the oldest row that the page has been given. Ids count up from 1. */
  oldest: number;
}

/** Runs in the page. Gives the screen once it has been the same for a few frames, with no page on its way. */
export async function screenAtRest(): Promise<Screen> {
  const LINES = '[part~=header], [part~=row], [part~=report]';
  const STILL_FRAMES = 3;
  const MOST_FRAMES = 600;

  function controlOf(element?: Element | null): Control | undefined {
    if (!element) return undefined;
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [x, y] = [Math.round((left + right) / 2), Math.round((top + bottom) / 2)];
    // A banner may let clicks through.
    const isSeen =
      getComputedStyle(element).pointerEvents === 'none'
        ? y > 0 && y < innerHeight
        : element.contains((element.getRootNode() as ShadowRoot).elementFromPoint(x, y));
    return isSeen ? { x, y, text: element.textContent.trim() } : undefined;
  }

  function lineOf(element: HTMLElement): Line {
    const isHeader = element.part.contains('header');
    const episodeId = element.closest<HTMLElement>('[part~=episode]')?.dataset.id;
    const id = isHeader ? episodeId : element.dataset.id;
    const toggle = element.querySelector('[part~=toggle]');
    const { top, bottom } = element.getBoundingClientRect();
    return {
      ...{ name: `${isHeader ? 'episode' : 'row'} ${id}`, id, isHeader, episodeId, top, bottom },
      isOpen: toggle?.getAttribute('aria-expanded') !== 'false',
      text: (element.querySelector('[part~=body]') ?? element.querySelector('[part~=title]'))?.textContent ?? '',
      hasFocus: element.contains((element.getRootNode() as ShadowRoot).activeElement),
      toggle: controlOf(toggle),
    };
  }

  function look(host): Screen {
    const part = (name: string) => host.shadowRoot.querySelector(`[part~=${name}]`);
    const boxes = [part('viewport'), host.closest('.pane')].flatMap((box) => box?.getBoundingClientRect() ?? []);
    const top = Math.max(0, ...boxes.map((box) => box.top));
    const bottom = Math.min(innerHeight, ...boxes.map((box) => box.bottom));
    const elements = host.shadowRoot.querySelectorAll(LINES);
    // A referral's rows stand inside the row that asked.
    const outermost = [...elements].filter((element) => !element.parentElement.closest(LINES));
    const drawn = outermost.map(lineOf).sort((a, b) => a.top - b.top);
    const parts = ['search', 'expand', 'older', 'jump', 'status', 'empty'].map((name) => [name, controlOf(part(name))]);
    const otherTab = controlOf(document.querySelector('nav[aria-label=Views] a:not([aria-current])'));
    return {
      ...{ top, bottom, drawn },
      middle: { x: Math.round((boxes[0].left + boxes[0].right) / 2), y: Math.round((top + bottom) / 2) },
      lines: drawn.filter((line) => line.bottom > top + 1 && line.top < bottom - 1),
      controls: { ...Object.fromEntries(parts), otherTab },
      oldest: Number((host.feed ?? host).messages[0]?.id),
    };
  }

  let [last, stillFor] = ['', 0];
  for (let frame = 0; frame < MOST_FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    const host = document.querySelector('hive-transcript, hive-desk');
    await host?.updateComplete;
    if (!host?.shadowRoot?.querySelector('[part~=viewport]')) continue;
    const notices = host.shadowRoot.querySelectorAll('[part~=loading], [part~=older]');
    const now = JSON.stringify(look(host));
    stillFor = now === last && ![...notices].some(({ textContent }) => /Loading/.test(textContent)) ? stillFor + 1 : 0;
    if (stillFor === STILL_FRAMES) return JSON.parse(now);
    last = now;
  }
  throw new Error('The screen never came to rest.');
}

export const describeScreen = ({ top, bottom, lines }: Screen): string =>
  `${Math.round(top)} to ${Math.round(bottom)} px: ` +
  (lines.map((line) => `${line.name} at ${Math.round(line.top)}..${Math.round(line.bottom)}`).join(', ') || 'nothing');
