import { isMove, isMoveName } from '../rows/moves.js';
import { CORE_STRINGS, type Phrase } from './strings.js';
import type { Directory, MessageView, OwnMove, Profile } from '../rows/types.js';

export interface WordingOptions {
  lang?: string;
  timeZone?: string;
  strings?: Readonly<Partial<Record<string, Phrase>>>;
  members?: Directory;
  desks?: Directory;
  /** The page's own moves, by name. */
  moves?: Readonly<Record<string, OwnMove>>;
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

  /** The name for `agent` or `#desk`, as mentioned after an `@`, if the page knows it. */
  mentioned(mention: string): string | undefined {
    const profile = mention[0] === '#' ? profileIn(this.options.desks, mention.slice(1)) : this.member(mention);
    return ifText(profile?.name) || undefined;
  }

  /** The names of the page's own moves. One that could not be a class's name, or that is ours, is left out. */
  get ownMoves(): string[] {
    const moves = Object(this.options.moves);
    return Object.keys(moves).filter((name) => isMoveName(name) && !isMove(name) && ifText(moves[name]?.label));
  }

  /** A row's move: one of ours, or of the page's own. */
  moveOf({ hiveMove, moveName }: Pick<MessageView, 'hiveMove' | 'moveName'>): string | undefined {
    return hiveMove === 'unknown' && moveName && this.ownMoves.includes(moveName) ? moveName : hiveMove;
  }

  moveLabel(move: string): string {
    return isMove(move) ? this.say(move) : this.options.moves![move].label;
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

  /** `12.3K`. */
  roughly(value: number): string {
    return this.#formatter('rough', Intl.NumberFormat, {
      notation: 'compact',
      maximumFractionDigits: 1,
    } as const).format(value);
  }

  /** A model call may cost far less than a cent. */
  dollars(value: number): string {
    const digits = value && value < 0.1 ? { maximumSignificantDigits: 2 } : {};
    const options = { style: 'currency', currency: 'USD', ...digits } as const;
    return this.#formatter(`dollars ${Object.keys(digits)}`, Intl.NumberFormat, options).format(value);
  }

  /** The size of a file of so many bytes, or a text of so many characters. */
  size(length: number): string {
    if (length < 1e3) return this.#unit('byte', length);
    return length < 1e6 ? this.#unit('kilobyte', Math.round(length / 1e3)) : this.#unit('megabyte', length / 1e6);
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
