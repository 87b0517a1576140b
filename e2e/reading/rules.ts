// What must be true of a screen, and of one screen after another. Each rule throws if it is broken.
import assert from 'node:assert/strict';
import type { Desk } from './desk.js';
import type { Line, Screen } from './screen.js';

/** Scroll offsets are rounded to the pixel. */
const ROUNDING = 2;
/** The most space between two lines. */
const WIDEST_GAP = 50;

const squeezed = (text: string): string => text.replace(/\s/g, '');
const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= ROUNDING;
const find = (lines: Line[], name: string): Line | undefined => lines.find((line) => line.name === name);

/** The header of an episode whose question is on an older page. It moves when that page comes. */
const isCutShort = ({ isHeader, id }: Line, { oldest }: Screen): boolean => isHeader && +id < oldest;

/** The desk's lines, with the episodes on screen as open as they are seen to be. */
export function linesOf(desk: Desk, { drawn, oldest }: Screen): string[] {
  const seen = new Map(drawn.map(({ episodeId, isOpen }) => [episodeId, isOpen]));
  return desk.lines(oldest, (id) => seen.get(id) ?? desk.isOpen(id) ?? false);
}

/** Whether nothing lies beyond the screen, upwards (-1) or downwards (1), but pages that are still to be loaded. */
export function showsEnd(desk: Desk, screen: Screen, way: number): boolean {
  const end = find(screen.lines, linesOf(desk, screen).at(way < 0 ? 0 : -1));
  return Boolean(end) && (way < 0 ? end.top >= screen.top - ROUNDING : end.bottom <= screen.bottom + ROUNDING);
}

/** No line is shown twice or over another, and no space is left between them. */
export function assertTidy({ lines, drawn }: Screen): void {
  assert.ok(lines.length, 'The screen is blank.');
  assert.equal(new Set(drawn.map(({ name }) => name)).size, drawn.length, 'A line is in the page twice.');
  lines.slice(1).forEach(({ name, top }, at) => {
    const gap = top - lines[at].bottom;
    assert.ok(gap > -ROUNDING && gap < WIDEST_GAP, `There are ${gap} px above ${name}.`);
  });
}

/** The screen is filled by a run of the desk's lines, in order, with none left out and each with its own text. */
export function assertFaithful(desk: Desk, screen: Screen): void {
  assertTidy(screen);
  const { lines, top, bottom } = screen;
  assert.ok(lines[0].top - top < WIDEST_GAP || showsEnd(desk, screen, -1), 'The top of the screen is blank.');
  assert.ok(bottom - lines.at(-1).bottom < WIDEST_GAP || showsEnd(desk, screen, 1), 'The foot of the screen is blank.');

  const all = linesOf(desk, screen);
  lines.forEach((line, at) => {
    const { name, id, episodeId, isOpen } = line;
    const above = lines[at - 1];
    if (episodeId) assert.notEqual(desk.isOpen(episodeId), !isOpen, `Episode ${episodeId} opened or closed by itself.`);
    if (above) assert.equal(name, all[all.indexOf(above.name) + 1], `Under ${above.name} is ${name}.`);
    if (isOpen && !isCutShort(line, screen))
      assert.equal(squeezed(line.text), squeezed(desk.row(id).text), `${name} has the wrong text.`);
  });
}

/** The reader's eye is on the line at the top of the screen, or on the first that starts there. */
export function beingRead(screen: Screen): Line[] {
  const { lines, top } = screen;
  const firstWhole = lines.findIndex((line) => line.top >= top - 1 && !isCutShort(line, screen));
  return firstWhole < 0 ? lines : lines.slice(0, firstWhole + 1);
}

export function assertStill(before: Screen, after: Screen, lines = beingRead(before)): void {
  const isStill = ({ name, top }: Line) => isNear(find(after.drawn, name)?.top, top);
  assert.ok(lines.some(isStill), `The line being read has moved: ${lines.map(({ name }) => name).join(' or ')}.`);
}

/** At a new size, a line keeps its distance from the top of the screen, or the same share of it has been read. */
export function assertSamePlace(before: Screen, after: Screen): void {
  const isKept = ({ name, top, bottom }: Line) => {
    const now = find(after.lines, name);
    if (!now) return false;
    const share = (now.bottom - now.top) / (bottom - top);
    return [1, share].some((scale) => isNear(now.top - after.top, (top - before.top) * scale)) || isNear(now.top, top);
  };
  assert.ok(beingRead(before).some(isKept), 'The line being read has moved.');
}

/** How far the reader has gone down the desk, or undefined if the screens share no line. */
export function distanceBetween(before: Screen, after: Screen): number | undefined {
  const shared = before.lines.find((line) => !isCutShort(line, before) && find(after.drawn, line.name));
  return shared && shared.top - find(after.drawn, shared.name).top;
}

/** The reader went the way that they asked, by no more than `most` pixels, and passed no line unseen. */
export function assertScrolled(desk: Desk, before: Screen, after: Screen, most: number, least = most): void {
  if (before.lines.every((line) => isCutShort(line, before))) return;
  const way = Math.sign(most);
  const distance = distanceBetween(before, after) * way;
  assert.ok(distance >= -ROUNDING && distance <= most * way + ROUNDING, `It scrolled ${distance * way} px.`);
  // The end of the loaded rows stops a scroll too, and may have been filled in since.
  const metOlder = after.oldest < before.oldest;
  const isFarEnough = distance >= least * way - ROUNDING || metOlder || showsEnd(desk, after, way);
  assert.ok(isFarEnough, `It scrolled only ${distance * way} px.`);
}

/** The line that shows the desk's last row: that row, or the header of its episode. */
export function newestLine(desk: Desk, screen: Screen): string {
  const { id, episodeId } = desk.rows.at(-1);
  return linesOf(desk, screen).includes(`row ${id}`) ? `row ${id}` : `episode ${episodeId}`;
}

export const shows = (screen: Screen, name: string): boolean => Boolean(find(screen.lines, name));
