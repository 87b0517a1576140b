// Pairs each referral's rows, and finds the row that they hang under.
import { mentionsIn } from '../rows/mentions.js';
import { isPrivate } from '../rows/privacy.js';
import { sourceOf, type Row } from '../rows/read-row.js';
import type { ReferralRole, RowReferral } from '../rows/types.js';
import { QuestionQueue } from './question-queue.js';

/** One row of a referral, with the host's framing taken off. */
export interface ReferralLine {
  row: Row;
  role: ReferralRole;
  /** Who spoke, where that is known. */
  agentId?: string;
  text: string;
}

/** A question to another desk, and what came back. */
export interface Referral {
  /** The row that it is shown at: the one that asked, or its own first row if that one is not known. */
  at: Row;
  deskId?: string;
  deskName?: string;
  lines: ReferralLine[];
}

type Found = ReferralLine & Omit<RowReferral, 'role'>;

export const isAnswered = ({ lines }: Referral): boolean => lines.some(({ role }) => role === 'answer');
export const saysNoAnswer = (row: Row): boolean => (row.referral ?? row.relayed)?.role === 'no-answer';
export const rowsOf = (referrals: readonly Referral[]): Row[] =>
  referrals.flatMap(({ lines }) => lines.map(({ row }) => row));
/** Whether nothing has come back yet, not even the word that there is no answer. */
export const isOpen = ({ lines }: Referral): boolean => lines.every(({ role }) => role === 'question');
const only = <T>(items: T[]): T | undefined => (items.length === 1 ? items[0] : undefined);
const speakerOf = (row: Row): string | undefined => (row.byRelay ? undefined : row.author);

/** Whether a row says by itself that it belongs to a referral. */
export const isReferralRow = (row: Row): boolean => Boolean(row.referral || row.byRelay);

function readLine(row: Row): Found | undefined {
  if (!isReferralRow(row) || (row.elided && !row.referral)) return undefined;
  const said = row.relayed;
  if (said?.role === 'inbound') return undefined;
  return {
    row,
    role: row.referral?.role ?? said?.role ?? 'question',
    agentId: said?.agentId ?? speakerOf(row),
    text: said?.text ?? row.text,
    deskId:
      row.referral?.deskId ??
      (said || row.referral
        ? undefined
        : mentionsIn(row.text)
            .find((name) => name[0] === '#')
            ?.slice(1)),
    deskName: row.referral?.deskName ?? said?.deskName,
    under: row.referral?.under,
  };
}

/** "Commercial desk" and "#commercial" are one desk. */
export const deskKey = (name: string): string => `#${name.toLowerCase().replace(/[\s_-]desk$|[^\p{L}\p{N}]/gu, '')}`;

const deskKeys = ({ deskId, deskName }: Pick<Referral, 'deskId' | 'deskName'>): string[] =>
  [deskId, deskName].flatMap((desk) => (desk ? deskKey(desk) : []));

/** The desks and agents that a row may have put a question to. */
export const questionKeys = (row: Row): string[] => [
  ...mentionsIn(sourceOf(row)).map((mention) => (mention[0] === '#' ? deskKey(mention) : mention)),
  ...deskKeys(row.referral ?? {}),
];

/** The desk and agent that an answer comes from, as `questionKeys` spells them. */
export function answerKeys(row: Row): string[] {
  const line = readLine(row);
  return line ? keysOf(line) : [];
}

const keysOf = (line: Found): string[] => [...deskKeys(line), ...(line.agentId ? [line.agentId] : [])];

/** Whether a line may belong to a referral, for all that either says of its desk. */
function isSameDesk(referral: Referral, line: Found): boolean {
  if (referral.deskId && line.deskId) return referral.deskId === line.deskId;
  return !referral.deskName || !line.deskName || deskKey(referral.deskName) === deskKey(line.deskName);
}

function addLine(referral: Referral, line: Found): void {
  referral.lines.push(line);
  referral.deskId ??= line.deskId;
  referral.deskName ??= line.deskName;
}

/** Collects an episode's referrals as its rows are read in order. */
class Pairing {
  readonly referrals: Referral[] = [];
  readonly #byLine = new Map<string, Referral>();
  readonly #byAsker = new Map<Row, Referral>();
  readonly #open = new QuestionQueue<Referral>();
  /** The turns that mention somebody and have had no answer. */
  readonly #asking = new QuestionQueue<Row>();
  /** The rows that stand in their own place, and so can hold others. */
  readonly #standing: Map<string, Row>;

  constructor(standing: readonly Row[]) {
    this.#standing = new Map(standing.map((row) => [row.id, row]));
  }

  turn(row: Row): void {
    // The agents that an aside mentions are its readers, but it can ask another desk.
    const keys = questionKeys(row).filter((key) => row.hiveMove !== 'aside' || key[0] === '#');
    if (keys.length) this.#asking.add(row, keys);
  }

  /** `before` is the last row that stands in its own place. */
  line(line: Found, before: Row | undefined): void {
    const referral = this.#referralFor(line, before);
    if (!referral.lines.length) this.referrals.push(referral);
    addLine(referral, line);
    this.#byLine.set(line.row.id, referral);
    this.#byAsker.set(referral.at, referral);
    this.#asking.delete(referral.at);
    if (isOpen(referral)) this.#open.add(referral, deskKeys(referral));
    else this.#open.delete(referral);
  }

  #referralFor(line: Found, before: Row | undefined): Referral {
    const { under = '' } = line;
    const continued = this.#byLine.get(under);
    if (continued) return continued;
    const asker = this.#standing.get(under);
    if (asker) {
      const last = this.#byAsker.get(asker);
      return last && isSameDesk(last, line) && (line.role !== 'question' || line.deskId)
        ? last
        : { at: asker, lines: [] };
    }
    if (under) return { at: line.row, lines: [] };
    if (line.role === 'question') return { at: before ?? line.row, lines: [] };
    return this.#answeredBy(line);
  }

  /** Whatever was put to the one who answers comes before whatever merely waits alone. */
  #answeredBy(line: Found): Referral {
    const keys = keysOf(line);
    const [question] = this.#open.firstTwo(keys);
    if (question) return question;
    const asker = only(this.#asking.firstTwo(keys));
    if (asker) return { at: asker, lines: [] };
    return only(this.#open.firstTwo()) ?? { at: only(this.#asking.firstTwo()) ?? line.row, lines: [] };
  }
}

function pair(rows: readonly Row[], lines: Map<Row, Found>, isTurn: (row: Row) => boolean): Referral[] {
  const pairing = new Pairing(rows.filter((row) => !lines.has(row)));
  let before: Row | undefined;
  for (const row of rows) {
    const line = lines.get(row);
    if (line) pairing.line(line, before);
    else before = row;
    // The host's note of a failed turn mentions its agent, but asks nothing.
    if (!line && (isTurn(row) || row.hiveMove === 'aside') && !row.byHost) pairing.turn(row);
  }
  return pairing.referrals;
}

/** The referrals among an episode's rows, its trigger left out. */
export function readReferrals(rows: readonly Row[], isTurn: (row: Row) => boolean): Referral[] {
  if (!rows.some(isReferralRow)) return [];
  const lines = new Map<Row, Found>();
  for (const row of rows) {
    const line = readLine(row);
    if (line) lines.set(row, line);
  }
  const referrals = pair(rows, lines, isTurn);
  // A question under the host's name that no row claims to answer is answered by the next row that is as open as it.
  const unanswered = new Set(referrals.filter(isOpen).map(({ lines }) => lines.at(-1)!.row));
  if (!unanswered.size) return referrals;
  let question: Row | undefined;
  for (const row of rows) {
    const isApart = question && (isPrivate(row) || row.elided) && (row.hiveMove === 'aside' || !isPrivate(question));
    if (isApart || (question && (row.unreadable || row.failedTurn))) continue;
    if (question && !row.referral && !row.ending && !row.relayed) {
      lines.set(row, { row, role: 'answer', agentId: speakerOf(row), text: row.text, under: question.id });
      question = undefined;
    } else question = unanswered.has(row) && row.byRelay ? row : undefined;
  }
  return pair(rows, lines, isTurn);
}

/** Referral rows that a page has already hung under `at`: each question opens a referral, and any other row answers it. */
export function readThread(at: Row, rows: readonly Row[]): Referral[] {
  const referrals: Referral[] = [];
  for (const row of rows) {
    const line = readLine(row) ?? { row, role: 'answer', agentId: speakerOf(row), text: row.text };
    let last = referrals.at(-1);
    if (!last || line.role === 'question' || (!isOpen(last) && line.deskName !== last.deskName)) {
      referrals.push((last = { at, lines: [] }));
    }
    addLine(last, line);
  }
  return referrals;
}
