import { isMove, isMoveName, isOutcome } from './moves.js';
import { readHostFields, type HostFields } from './sentences.js';
import { lettersOf, respeller } from './spelling.js';
import type { Attachment, MessageView, RowReferral, TurnStep, Usage } from './types.js';
import { readDuration, readFlag, readTime } from './values.js';

export { sourceOf } from './sentences.js';

/** A row as the model and the elements know it: what the host said in its fixed sentences stands in plain fields. */
export interface Row extends MessageView, HostFields {}

export type Fields = Record<string, unknown>;

/** Gives a field's clean value (the very value, if it was clean), or undefined for one that says nothing. */
type Reader = (value: unknown) => unknown;

export const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A number past 2^53 has lost digits already, and would replace its neighbour, so it is no id. */
export function readId(value: unknown): string | undefined {
  if (typeof value === 'string') return value || undefined;
  return Number.isSafeInteger(value) || typeof value === 'bigint' ? String(value) : undefined;
}

const string: Reader = (value) => (typeof value === 'string' ? value : undefined);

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

/** The fields of one kind of object, each read however its key is spelled. */
class Shape<T extends object> {
  readonly #fields: { name: string; read: Reader }[];
  readonly #respell: (source: Fields) => Fields;

  constructor(private readonly readers: Record<keyof T & string, Reader>) {
    this.#fields = Object.entries<Reader>(readers).map(([name, read]) => ({ name, read }));
    this.#respell = respeller(Object.keys(readers));
  }

  /** A clean copy of the known fields. */
  copy(given: T | Fields): T {
    const [source, copy] = [this.#respell(given as Fields), {} as Fields];
    for (const { name, read } of this.#fields) {
      const written = source[name];
      const value = written === null || written === undefined ? undefined : read(written);
      if (value !== undefined) copy[name] = value;
    }
    return copy as T;
  }

  /** The object itself if it is clean, or else a clean copy with whatever else it has. */
  read(source: Fields): T {
    const known = this.copy(source) as Fields;
    if (this.#fields.every(({ name }) => known[name] === source[name])) return source as T;
    const others = Object.entries(this.#respell(source)).filter(([key]) => !Object.hasOwn(this.readers, key));
    return { ...known, ...Object.fromEntries(others) } as T;
  }
}

const STEP = new Shape<TurnStep>({
  kind: string,
  status: string,
  label: printed,
  detail: printed,
  result: printed,
  failure: printed,
  truncated: readFlag,
  elapsedMs: readDuration,
});

function step(value: unknown): TurnStep | undefined {
  if (!isObject(value)) return typeof value === 'string' ? { label: value } : undefined;
  const clean = STEP.read(value);
  return clean.label === undefined ? { ...clean, label: clean.kind ?? '' } : clean;
}

const REFERRAL = new Shape<RowReferral>({ role: string, deskId: readId, deskName: string, under: readId });

function move(value: unknown): unknown {
  if (isMove(value) || value === '') return value || undefined;
  // An `!aside` read as unknown would be public.
  return lettersOf(printed(value)).includes('aside') ? 'aside' : ([lettersOf(value)].find(isMove) ?? 'unknown');
}

const amount: Reader = (value) => {
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  return Number.isFinite(number) && (number as number) >= 0 ? number : undefined;
};

const USAGE = new Shape<Usage>({ inputTokens: amount, outputTokens: amount, costUsd: amount });
const ATTACHMENT = new Shape<Attachment>({ name: printed, mime: string, size: amount, url: string });

function attachment(value: unknown): Attachment | undefined {
  if (!isObject(value)) return typeof value === 'string' ? { name: value } : undefined;
  const clean = ATTACHMENT.read(value);
  return clean.name ? clean : { ...clean, name: clean.mime ?? '?' };
}

/** `extra` is not here, so that no copy of the known fields, and so no export, has it. */
const ROW = new Shape<Omit<MessageView, 'extra'>>({
  id: readId,
  author: (value) => string(value) ?? readId(value),
  text: string,
  hiveMove: move,
  moveName: (value) => [value].find(isMoveName),
  episodeId: readId,
  // What cannot be read must still keep the row closed.
  audience: listOf((id) => readId(id) ?? '?'),
  elided: (value) => readFlag(value) ?? Boolean(value),
  atMillis: readTime,
  steps: listOf(step),
  byPerson: readFlag,
  topic: readId,
  target: readId,
  cites: listOf(readId),
  strayWords: string,
  cueText: string,
  turn: readFlag,
  outcome: (value) => [lettersOf(value)].find(isOutcome),
  inferred: readFlag,
  referral: (value) =>
    isObject(value) && ['question', 'answer', 'no-answer'].includes(value.role as string)
      ? REFERRAL.read(value)
      : undefined,
  to: listOf(readId),
  within: readId,
  status: (value) => ['streaming', 'waiting', 'failed'].find((status) => status === lettersOf(value)),
  attachments: listOf(attachment),
  model: string,
  usage: (value) => (isObject(value) && Object.keys(USAGE.copy(value)).length ? USAGE.read(value) : undefined),
  deskId: readId,
  projected: readFlag,
  gapBefore: readFlag,
  unreadable: (value) =>
    isObject(value) && typeof value.index === 'number' && typeof value.cause === 'string' ? value : undefined,
});

const isFilled = (list: unknown): boolean => Array.isArray(list) && list.length > 0;

/** A stub has no text, and a row with steps or attachments needs none. */
const mayLackText = ({ text, elided, steps, attachments }: Fields): boolean =>
  Boolean(readFlag(elided) ?? elided) || ((text ?? '') === '' && (isFilled(steps) || isFilled(attachments)));

/** Keeps the name of a move that we do not know, since the page may. */
function withMoveName(row: MessageView, source: Fields): MessageView {
  if (row.hiveMove !== 'unknown' || row.moveName) return row;
  const written = source.hiveMove ?? source.hive_move;
  const moveName = typeof written === 'string' && written.trim().toLowerCase();
  return isMoveName(moveName) && !isMove(moveName) ? { ...row, moveName } : row;
}

/** Why a value is no row. The cause never quotes it: it may be private. `speaker` stands in for a missing author. */
export function faultOf(source: unknown, speaker?: string): string | undefined {
  if (!isObject(source)) return 'it is not an object';
  const { id, author, text, audience } = source;
  if (readId(id) === undefined) {
    return typeof id === 'number' ? 'its id is not an exact whole number; send it as a string' : 'it has no id';
  }
  if (typeof author !== 'string' && readId(author) === undefined && (author || !speaker)) return 'it has no author';
  if (typeof text !== 'string' && !mayLackText(source)) return 'it has no text';
  // Dropping an audience that cannot be read would make a private row public.
  if (audience !== undefined && audience !== null && !(Array.isArray(audience) ? audience : [audience]).every(readId)) {
    return 'its audience is not a list of ids';
  }
  return undefined;
}

export const episodeIdOf = (source: Fields): string | undefined => readId(source.episodeId ?? source.episode_id);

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

/** For passing back to a caller: the same object if it is clean, a clean copy if not, or a notice that names the fault. */
export function cleanRow(source: unknown, index = 0): MessageView {
  const cause = faultOf(source);
  if (cause) return noticeFor(source, index, cause);
  const fields = source as Fields;
  const row =
    cleaned.get(fields) ??
    withMoveName(ROW.read(typeof fields.text === 'string' ? fields : { ...fields, text: '' }), fields);
  if (row !== source) cleaned.set(fields, row);
  return row;
}

const rows = new WeakMap<object, Row>();

/** Reads anything as a row, once. It takes only MessageView's fields from `source`, which so cannot forge the others. */
export function readRow(source: unknown, index = 0): Row {
  const known = rows.get(source as object);
  if (known) return known;
  const cause = faultOf(source);
  if (cause) return noticeFor(source, index, cause);
  const view = knownFields(source as Fields);
  const row = Object.assign(view, readHostFields(view));
  rows.set(source as object, row).set(row, row);
  return row;
}

/** A clean copy of a row that has no fault, for passing on: whatever else the caller hung on it stays behind. */
export function knownFields(row: MessageView | Fields): MessageView {
  const copy = withMoveName(ROW.copy(row), row as Fields);
  copy.text ??= '';
  if (copy.steps) copy.steps = copy.steps.map((each) => STEP.copy(each));
  if (copy.attachments) copy.attachments = copy.attachments.map((each) => ATTACHMENT.copy(each));
  if (copy.usage) copy.usage = USAGE.copy(copy.usage);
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
