export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

/** Converts between instants and wall time: what a zone's clocks read, counted as if it were UTC. */
export class Clock {
  readonly #offsets: Intl.DateTimeFormat;

  constructor(timeZone: string | undefined) {
    this.#offsets = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  }

  wallAt(millis: number): number {
    const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(this.#offsets.format(millis)) ?? [];
    return millis + (sign === '-' ? -1 : 1) * (+hours * HOUR + +minutes * MINUTE);
  }

  /** Where clocks change, a time that comes twice is its first, and one that is skipped is moved on. */
  instantOf(wall: number): number {
    const [early, late] = [wall - DAY, wall + DAY].map((near) => wall - (this.wallAt(near) - near));
    return this.wallAt(early) !== wall && this.wallAt(late) === wall ? late : early;
  }
}
