// Turns the conversations that a host folds into a row back into rows.
import { addresseesOf, mentionsIn } from '../../../model/rows/mentions.js';
import { audienceOf, isPrivate } from '../../../model/rows/privacy.js';
import { isObject, readId, type Fields } from '../../../model/rows/read-row.js';
import { isNoAnswer, REFERRAL_AUTHOR, sourceOf } from '../../../model/rows/sentences.js';
import type { MessageView, RowReferral } from '../../../model/rows/types.js';
import { readFlag } from '../../../model/rows/values.js';
import { idsIn, objectsIn, stringIn } from '../../json.js';
import { fieldsOf } from '../spelling.js';
import { readMarker } from './grammar.js';
import { noteRow, takeNote } from './notes.js';
import { lineKeys, rowKeys, unloadedAsker, type Said } from './said.js';

/** What is known of the rows before one that carries a fold. */
export interface Earlier {
  said(): Said;
  /** Whether its thread is loaded from the start. */
  isWhole: boolean;
  wroteInPrivate(author: string): boolean;
}

export interface Unfolded {
  /** The rows that came before the one that carried them, and after it. */
  before: MessageView[];
  after: MessageView[];
}

export const hasFolds = (source: Fields): boolean =>
  Boolean(source.asideConversation || source.referralConversation || source.agentConversations);

const isSameLine = (row: MessageView, line: MessageView): boolean =>
  rowKeys(row).some((key) => lineKeys(line).includes(key));

const linesIn = (lines: unknown): Fields[] => objectsIn(lines).map(fieldsOf);

const lineRow = (id: string, { authorId, text }: Fields): MessageView => ({
  id,
  author: readId(authorId) ?? '',
  text: stringIn(text) ?? '',
  turn: false,
  projected: true,
});

function privateRows(prefix: string, lines: unknown, participants: string[]): MessageView[] {
  return linesIn(lines).map((line, index) => {
    const row = lineRow(`${prefix}:${index}`, line);
    row.hiveMove = 'aside';
    row.audience = participants.filter((id) => id !== row.author);
    return row;
  });
}

const deskOf = (fold: Fields): Omit<RowReferral, 'role'> => {
  const deskId = readId(fold.otherDeskId);
  // Where a person was asked, the desk's name is unreliable.
  const deskName = readFlag(fold.direct) ? undefined : stringIn(fold.otherDeskName);
  return { ...(deskId && { deskId }), ...(deskName && { deskName }) };
};

/** A referral's lines, and the host's notes that were cut from them. */
function referralLines(carrier: MessageView, fold: Fields): { lines: MessageView[]; notes: MessageView[] } {
  const askerId = readId(fold.askerId);
  const notes: MessageView[] = [];
  const lines = linesIn(fold.lines).map((line, index): MessageView => {
    const row = lineRow(`${carrier.id}:referral:${index}`, line);
    const note = takeNote(row);
    if (note) notes.push(noteRow(row, note, askerId));
    const asks = readFlag(fold.inbound) ? row.author !== askerId : readFlag(line.outbound);
    const marker = asks ? readMarker(row.text) : undefined;
    if (marker?.move === 'aside') row.audience = [...new Set([row.author, ...addresseesOf(row.text.slice(marker.at))])];
    row.text = marker?.body || row.text;
    row.referral = { role: asks ? 'question' : isNoAnswer(row.text) ? 'no-answer' : 'answer', ...deskOf(fold) };
    return row;
  });
  return { lines, notes };
}

/** The row that asked, by whom it mentions. While older rows are missing, a public one may not be it. */
function likelyAsker(carrier: MessageView, fold: Fields, earlier: Earlier): MessageView | undefined {
  const names = [`#${readId(fold.otherDeskId)}`, readId(fold.otherId) ?? ''];
  const asksHere = readFlag(fold.direct) && carrier.author === fold.askerId;
  if (asksHere && mentionsIn(sourceOf(carrier)).some((name) => names.includes(name))) return carrier;
  const row = earlier.said().mentioning(readId(fold.askerId) ?? '', names);
  return row && (earlier.isWhole || isPrivate(row)) ? row : undefined;
}

/** Lines that come of a private row, or ride on one, are as private as that row. */
function closeLines(lines: MessageView[], ...sources: (MessageView | undefined)[]): MessageView[] {
  const secret = sources.find((row) => row && isPrivate(row));
  if (secret) for (const line of lines) line.audience = [...new Set([secret.author, ...audienceOf(secret)])];
  return lines;
}

function referralRows(carrier: MessageView, fold: Fields, earlier: Earlier): Unfolded {
  const { lines, notes } = referralLines(carrier, fold);
  const shownAs = (line: MessageView): MessageView | undefined =>
    isSameLine(carrier, line) ? carrier : earlier.said().sameAs(line);
  // Each line of a question to this desk is, as a rule, already one of its rows.
  if (readFlag(fold.inbound))
    return {
      before: closeLines(
        lines.filter((line) => !shownAs(line)),
        carrier,
      ),
      after: notes,
    };

  const question = lines.find(({ referral }) => referral!.role === 'question');
  const asking = question && shownAs(question);
  const asker = asking ?? likelyAsker(carrier, fold, earlier);
  const isUnanswered = lines.every(({ referral }) => referral!.role === 'question');
  // The fold moves on to the asker's next row only once the host has given up or heard back.
  if (isUnanswered && question && asker !== carrier && !readFlag(fold.direct)) {
    const none = lineRow(`${carrier.id}:referral:${lines.length}`, { authorId: fold.otherId ?? REFERRAL_AUTHOR });
    lines.push({ ...none, referral: { role: 'no-answer', ...deskOf(fold) } });
  }
  const rows = lines.filter((line) => !asking || line !== question || lines.length === 1);
  const mayBePrivate = !earlier.isWhole || earlier.wroteInPrivate(readId(fold.askerId) ?? carrier.author);
  const start = mayBePrivate ? unloadedAsker(carrier.id) : question && carrier.id;
  for (const row of closeLines(rows, asker, carrier)) {
    const under = asker?.id ?? (row === question ? start : (question?.id ?? start));
    if (under) row.referral!.under = under;
  }
  return asker === carrier ? { before: [], after: [...rows, ...notes] } : { before: [...rows, ...notes], after: [] };
}

/** The rows folded into `source`. */
export function unfold(carrier: MessageView, source: Fields, earlier: Earlier): Unfolded {
  const { referralConversation: referral } = source;
  const rows: Unfolded = isObject(referral)
    ? referralRows(carrier, fieldsOf(referral), earlier)
    : { before: [], after: [] };
  for (const ask of linesIn(source.agentConversations)) {
    // An ask moves from row to row, so its ids come from its own first line.
    const prefix = `${readId(ask.root) ?? `${carrier.id}:${readId(ask.conversationId)}`}:ask`;
    const lines = linesIn(ask.lines);
    // The host concludes an ask by saying its answer again.
    if (lines.length > 2 && ['authorId', 'text'].every((key) => lines.at(-1)![key] === lines.at(-2)![key])) lines.pop();
    (readFlag(ask.concluded) ? rows.before : rows.after).push(
      ...privateRows(prefix, lines, idsIn([ask.askerId, ask.askeeId])),
    );
  }
  const aside = fieldsOf(source.asideConversation);
  rows.after.push(...privateRows(`${carrier.id}:aside`, aside.lines, idsIn(aside.members)));
  return rows;
}
