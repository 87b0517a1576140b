import { isMove, isOutcome } from './moves.js';
import type { MessageView, RowReferral, TurnStep } from './types.js';

export type Fields = Record<string, unknown>;

/** Gives a field's clean value (the very value, if it was clean), or undefined for one that says nothing. */
type Reader = (value: unknown) => unknown;

/** The latest time that a Date can hold. */
const LAST_TIME = 8.64e15;

export const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A number past 2^53 has lost digits already, and would replace its neighbour, so it is no id. */
export function readId(value: unknown): string | undefined {
  if (typeof value === 'string') return value || undefined;
  return Number.isSafeInteger(value) || typeof value === 'bigint' ? String(value) : undefined;
}

const string: Reader = (value) => (typeof value === 'string' ? value : undefined);
const flag: Reader = (value) => (typeof value === 'boolean' ? value : undefined);
const word = (value: unknown): unknown => (typeof value === 'string' ? value.trim().toLowerCase() : value);
const within =
  (low: number): Reader =>
  (value) => {
    const number = typeof value === 'string' && value.trim() ? Number(value) : value;
    return typeof number === 'number' && number >= low && number <= LAST_TIME ? number : undefined;
  };

/** A tool's result may come as data. It is shown, not dropped. */
const printed: Reader = (value) => {
  try {
    return typeof value === 'string' ? value : JSON.stringify(value);
  } catch {
    return undefined;
  }
};

const listOf =
  (read: Reader): Reader =>
  (value) => {
    const items: unknown[] = Array.isArray(value) ? value : [value];
    const isClean = items.findIndex((item) => item === undefined || read(item) !== item) < 0;
    return isClean ? items : items.map(read).filter((item) => item !== undefined);
  };

type Field = [name: string, read: Reader];

/** The fields of one kind of object, each read under its camelCase and its snake_case spelling. */
class Shape<T extends object> {
  readonly #fields = new Map<string, Field>();
  readonly #blank: () => object;

  constructor(readers: Record<keyof T & string, Reader>, blank = (): object => ({})) {
    this.#blank = blank;
    for (const field of Object.entries<Reader>(readers)) {
      this.#fields.set(field[0], field).set(field[0].replace(/[A-Z]/g, '_$&').toLowerCase(), field);
    }
  }

  /** The object itself if it is clean, or else a clean copy with whatever else it has. */
  read(source: Fields): T {
    for (const key in source) {
      const field = this.#fields.get(key);
      if (field && (field[0] !== key || valueOf(source[key], field) !== source[key])) return this.copy(source, true);
    }
    return source as T;
  }

  copy(given: T | Fields, withOthers = false): T {
    const [source, copy] = [given as Fields, this.#blank() as Fields];
    for (const key in source) {
      const field = this.#fields.get(key);
      if (field) {
        const value = valueOf(field[0] === key ? source[key] : (source[field[0]] ?? source[key]), field);
        if (value !== undefined) copy[field[0]] = value;
      } else if (withOthers && key !== '__proto__') copy[key] = source[key];
    }
    return copy as T;
  }
}

const valueOf = (given: unknown, field: Field): unknown =>
  given === null || given === undefined ? undefined : field[1](given);

const STEP = new Shape<TurnStep>({
  kind: string,
  status: string,
  label: printed,
  detail: printed,
  result: printed,
  failure: printed,
  truncated: flag,
  elapsedMs: within(0),
});

function step(value: unknown): TurnStep | undefined {
  if (!isObject(value)) return typeof value === 'string' ? { label: value } : undefined;
  const clean = STEP.read(value);
  return clean.label === undefined ? { ...clean, label: clean.kind ?? '' } : clean;
}

const REFERRAL = new Shape<RowReferral>({ role: string, deskId: readId, deskName: string, under: readId });

const ROW_FIELDS = {
  id: readId,
  author: (value) => string(value) ?? readId(value),
  text: string,
  // An `Aside` read as unknown would be public.
  hiveMove: (value) => (isMove(value) ? value : value === '' ? undefined : ([word(value)].find(isMove) ?? 'unknown')),
  episodeId: readId,
  audience: listOf(readId),
  elided: Boolean,
  atMillis: within(1),
  steps: listOf(step),
  byPerson: flag,
  topic: readId,
  target: readId,
  cites: listOf(readId),
  strayWords: string,
  cueText: string,
  turn: flag,
  outcome: (value) => [word(value)].find(isOutcome),
  inferred: flag,
  referral: (value) =>
    isObject(value) && ['question', 'answer', 'no-answer'].includes(value.role as string)
      ? REFERRAL.read(value)
      : undefined,
  projected: flag,
  gapBefore: flag,
  unreadable: (value) =>
    isObject(value) && typeof value.index === 'number' && typeof value.cause === 'string' ? value : undefined,
} satisfies Record<keyof MessageView, Reader>;

/** Makes a plain object. Unlike a literal it has room for more fields, so adding them copies nothing. */
function Row(this: MessageView): void {
  this.id = '';
  this.author = '';
  this.text = '';
}
Row.prototype = Object.prototype;

const ROW = new Shape<MessageView>(ROW_FIELDS, () => new (Row as unknown as new () => MessageView)());

/** Why a value is no row. The cause never quotes it: it may be private. `speaker` stands in for a missing author. */
export function faultOf(source: unknown, speaker?: string): string | undefined {
  if (!isObject(source)) return 'it is not an object';
  const { id, author, text, audience } = source;
  if (readId(id) === undefined) {
    return typeof id === 'number' ? 'its id is not an exact whole number; send it as a string' : 'it has no id';
  }
  if (typeof author !== 'string' && readId(author) === undefined && (author || !speaker)) return 'it has no author';
  if (typeof text !== 'string' && !source.elided) return 'it has no text';
  // Dropping an audience that cannot be read would make a private row public.
  if (audience !== undefined && audience !== null && !(Array.isArray(audience) ? audience : [audience]).every(readId)) {
    return 'its audience is not a list of ids';
  }
  return undefined;
}

export const namedEpisode = (source: Fields): unknown => source.episodeId ?? source.episode_id;
export const episodeIdOf = (source: Fields): string | undefined => readId(namedEpisode(source));

/** The row that stands in the place of one that cannot be read. */
export function noticeFor(source: unknown, index: number, cause: string): MessageView {
  const episodeId = isObject(source) ? episodeIdOf(source) : undefined;
  return {
    id: `unreadable:${index}`,
    author: '',
    text: '',
    ...(episodeId && { episodeId }),
    unreadable: { index, cause },
  };
}

/** The copies of rows that needed cleaning, so that they too keep their identity. */
const cleaned = new WeakMap<Fields, MessageView>();

/** Reads anything as a row: the same object if it is clean, a clean copy if not, or a notice that names the fault. */
export function readRow(source: unknown, index = 0): MessageView {
  const cause = faultOf(source);
  if (cause) return noticeFor(source, index, cause);
  const fields = source as Fields;
  const row = cleaned.get(fields) ?? ROW.read(fields);
  if (row !== source) cleaned.set(fields, row);
  return row;
}

/** A clean copy of a row that has no fault, for passing on: whatever else the caller hung on it stays behind. */
export function knownFields(row: MessageView | Fields): MessageView {
  const copy = ROW.copy(row);
  if (copy.steps) copy.steps = copy.steps.map((each) => STEP.copy(each));
  if (copy.referral) copy.referral = REFERRAL.copy(copy.referral);
  if (copy.unreadable) copy.unreadable = { index: copy.unreadable.index, cause: copy.unreadable.cause };
  return copy;
}

/** The episode that some rows make, also when none of them names it. */
export function episodeIdAmong(rows: unknown): string {
  const objects = Array.isArray(rows) ? rows.filter(isObject) : [];
  const named = objects.find(episodeIdOf);
  const [first] = objects;
  return (named ? episodeIdOf(named) : first && readRow(first).byPerson && readId(first.id)) || 'episode';
}
