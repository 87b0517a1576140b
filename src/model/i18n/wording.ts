import { CORE_STRINGS, type Phrase } from './strings.js';
import type { Directory, Profile } from '../rows/types.js';

export interface WordingOptions {
  lang?: string;
  timeZone?: string;
  strings?: Readonly<Partial<Record<string, Phrase>>>;
  members?: Directory;
  desks?: Directory;
}

export type Values = Record<string, string | number>;

/** Gives one table's phrase for a key, or the page's, with its values filled in. */
export type Say<Table> = (key: keyof Table & string, values?: Values) => string;

const DAY = 86_400_000;
const UNITS = [
  ['day', DAY],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
] as const;

/** The page's names and labels may be anything at all. */
const ifText = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

function profileIn(directory: Directory | undefined, id: string): Profile | undefined {
  if (directory instanceof Map) return directory.get(id);
  return directory && Object.hasOwn(directory, id) ? (directory as Record<string, Profile>)[id] : undefined;
}

/** Making a formatter costs a thousand uses of one, so each is made once for the whole page. */
const formatters = new Map<string, unknown>();

/** Puts names, counts, lists and times into the reader's words. */
export class Wording {
  readonly say: Say<typeof CORE_STRINGS> = this.speaker(CORE_STRINGS);
  readonly options: WordingOptions;
  readonly #made: Record<string, unknown> = {};

  constructor(options: WordingOptions = {}) {
    this.options = options;
  }

  get timeZone(): string | undefined {
    return this.options.timeZone || undefined;
  }

  speaker<Table extends Record<string, Phrase>>(table: Table): Say<Table> {
    return (key, values) => {
      const form = this.#form(this.options.strings?.[key], values) ?? this.#form(table[key], values)!;
      if (!values) return form;
      return form.replace(/\{(\w+)\}/g, (hole, name: string) => {
        const value = values[name] ?? hole;
        return typeof value === 'number' ? this.number(value) : value;
      });
    };
  }

  member(id: string): Profile | undefined {
    return profileIn(this.options.members, id);
  }

  name(id: string): string {
    return ifText(this.member(id)?.name) || id;
  }

  deskName({ deskId, deskName }: { deskId?: string; deskName?: string }): string {
    const known = deskId && profileIn(this.options.desks, deskId)?.name;
    return ifText(known) || deskName || deskId || this.say('anotherDesk');
  }

  list(items: readonly string[]): string {
    return this.#formatter('list', Intl.ListFormat, {}).format(items);
  }

  number(value: number): string {
    return this.#formatter('number', Intl.NumberFormat, {}).format(value);
  }

  percent(share: number): string {
    return this.#formatter('percent', Intl.NumberFormat, { style: 'percent' }).format(share);
  }

  /** The size of a text of so many characters. */
  size(length: number): string {
    return length < 1e6 ? this.#unit('kilobyte', Math.ceil(length / 1e3)) : this.#unit('megabyte', length / 1e6);
  }

  /** The two largest units: `3m 12s`. */
  duration(millis: number): string {
    const whole = Math.round(millis / 1000) * 1000;
    const at = UNITS.findIndex(([, size]) => whole >= size);
    if (at < 0) return this.#unit('second', 0);
    const [[unit, size], next] = UNITS.slice(at);
    const rest = next && Math.floor((whole % size) / next[1]);
    return this.#unit(unit, Math.floor(whole / size)) + (rest ? ` ${this.#unit(next[0], rest)}` : '');
  }

  /** How long a step took, where tenths of a second matter. */
  elapsed(millis: number): string {
    if (millis < 1000) return this.#unit('millisecond', Math.round(millis));
    return millis < 60_000 ? this.#unit('second', millis / 1000) : this.duration(millis);
  }

  time(millis: number): string {
    return this.#date('time', { timeStyle: 'short' }).format(millis);
  }

  day(millis: number): string {
    return this.#date('day', { dateStyle: 'medium' }).format(millis);
  }

  /** Day and time, whenever it is read. */
  moment(millis: number): string {
    return `${this.day(millis)} ${this.time(millis)}`;
  }

  /** To the second, and with its zone. */
  exactly(millis: number): string {
    return this.#date('exact', { dateStyle: 'medium', timeStyle: 'long' }).format(millis);
  }

  isSameDay(millis: number, other?: number): boolean {
    return other !== undefined && Math.abs(millis - other) < 2 * DAY && this.day(millis) === this.day(other);
  }

  /** The time alone for today, else with its day, and with its year too if it is over half a year away. */
  when(millis: number): string {
    if (Math.abs(Date.now() - millis) > 182 * DAY) return this.moment(millis);
    const dates = this.#date('date', { month: 'short', day: 'numeric' });
    const date = dates.format(millis);
    return date === dates.format(Date.now()) ? this.time(millis) : `${date} ${this.time(millis)}`;
  }

  #form(phrase: Phrase | undefined, values?: Values): string | undefined {
    if (typeof phrase !== 'object') return ifText(phrase);
    return ifText(phrase?.[this.#plural(values?.count)] ?? phrase?.other);
  }

  #plural(count: unknown): Intl.LDMLPluralRule {
    return this.#formatter('plural', Intl.PluralRules, {}).select(Number(count));
  }

  #unit(unit: string, value: number): string {
    const options = { style: 'unit', unit, unitDisplay: 'narrow', maximumFractionDigits: 1 } as const;
    return this.#formatter(unit + ' unit', Intl.NumberFormat, options).format(value);
  }

  #date(name: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
    const made = this.#made[name] as Intl.DateTimeFormat | undefined;
    return made ?? this.#formatter(name, Intl.DateTimeFormat, { ...options, timeZone: this.timeZone });
  }

  #formatter<Options, T>(name: string, Kind: new (lang?: string, options?: Options) => T, options: Options): T {
    if (!this.#made[name]) {
      const { lang, timeZone } = this.options;
      const key = `${name} ${lang} ${timeZone}`;
      if (!formatters.has(key)) formatters.set(key, new Kind(lang || undefined, options));
      this.#made[name] = formatters.get(key);
    }
    return this.#made[name] as T;
  }
}
