// Flags, numbers and times, as files and other programs write them.

/** The latest time that a Date can hold. */
const LAST_TIME = 8.64e15;
const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?)?$/i;

export function readFlag(value: unknown): boolean | undefined {
  if (typeof value === 'boolean') return value;
  const word = typeof value === 'string' || typeof value === 'number' ? `${value}`.trim() : '';
  if (/^(?:true|t|yes|y|1)$/i.test(word)) return true;
  return /^(?:false|f|no|n|0)$/i.test(word) ? false : undefined;
}

const numberIn = (value: unknown): number =>
  typeof value === 'number' ? value : typeof value === 'string' && value.trim() ? Number(value) : NaN;

export function readDuration(value: unknown): number | undefined {
  const millis = numberIn(value);
  return millis >= 0 && millis <= LAST_TIME ? millis : undefined;
}

/** From 2001 to 2286 a time has 10 digits in seconds, 13 in milliseconds, 16 in microseconds and 19 in nanoseconds. */
function inMillis(time: number): number {
  const digits = Math.floor(Math.log10(time)) + 1;
  return [10, 16, 19].includes(digits) ? Math.round(time / 10 ** (digits - 13)) : time;
}

/** Milliseconds since 1970, from a number in any usual unit or from ISO 8601 text. Text with no zone is in UTC. */
export function readTime(value: unknown): number | undefined {
  const iso = typeof value === 'string' && ISO_TIME.exec(value.trim());
  const millis = iso
    ? Date.parse(`${iso[1]}T${iso[2] ?? '00:00'}${offsetOf(iso[3] ?? 'Z')}`)
    : inMillis(numberIn(value));
  return millis >= 1 && millis <= LAST_TIME ? millis : undefined;
}

/** A zone in the one form that every engine parses. */
const offsetOf = (zone: string): string =>
  /^[+-]/.test(zone) ? `${zone.slice(0, 3)}:${zone.slice(3).replace(':', '') || '00'}` : 'Z';
