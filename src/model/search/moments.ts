import { Clock, DAY, HOUR, MINUTE, WEEK } from '../i18n/clock.js';

const SPANS: Record<string, number> = { m: MINUTE, h: HOUR, d: DAY, w: WEEK };
const DAYS_AGO = ['today', 'yesterday'];
const ISO = /^(\d{4}(?:-\d\d){0,2})(?:T(\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?$/;

/** The instant at which an ISO date or time, `today`, `yesterday` or a span such as `7d` ago begins. */
export function readMoment(value: string, timeZone: string | undefined): number | undefined {
  const span = /^(\d{1,6})([mhdw])$/.exec(value);
  if (span) return Date.now() - +span[1] * SPANS[span[2]];

  const clock = new Clock(timeZone);
  const daysAgo = DAYS_AGO.indexOf(value);
  if (daysAgo >= 0) return clock.instantOf((Math.floor(clock.wallAt(Date.now()) / DAY) - daysAgo) * DAY);

  const [, date, time = '00:00', offset] = ISO.exec(value.toUpperCase()) ?? [];
  const wall = Date.parse(`${date}T${time}Z`);
  // Date.parse turns 30 February into March.
  if (!date || Number.isNaN(wall) || !new Date(wall).toISOString().startsWith(date)) return undefined;
  return offset ? Date.parse(`${date}T${time}${offset}`) || undefined : clock.instantOf(wall);
}
