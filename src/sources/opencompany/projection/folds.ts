// Turns the conversations that a host folds into a row back into rows.
import { wordsOf } from '../../../model/i18n/labels.js';
import { mentionsIn } from '../../../model/rows/mentions.js';
import { audienceOf, isPrivate } from '../../../model/rows/privacy.js';
import { isObject, readId, type Fields } from '../../../model/rows/read-row.js';
import { isBy, isNoAnswer, readHostFields, REFERRAL_AUTHOR, sourceOf } from '../../../model/rows/sentences.js';
import type { MessageView, RowReferral } from '../../../model/rows/types.js';
import { readMarker } from './grammar.js';
import { idsIn, objectsIn, stringIn } from '../../json.js';

export interface Unfolded {
  /** The rows that came before the one that carried them, and after it. */
  before: MessageView[];
  after: MessageView[];
}

export const hasFolds = (source: Fields): boolean =>
  Boolean(source.asideConversation || source.referralConversation || source.agentConversations);

/** Whether `row`, which the host sent by itself, is the line that it also folded. */
export function isSameLine(row: MessageView, folded: MessageView): boolean {
  const read = { ...row, ...readHostFields(row) };
  const relayed = folded.referral && read.byRelay ? read.relayed : undefined;
  if (relayed?.role === 'no-answer') return folded.referral!.role === 'no-answer';
  if (!folded.referral && !isPrivate(row)) return false;
  const words = folded.text.trim();
  const speaker = relayed ? (relayed.agentId ?? folded.author) : row.author;
  return speaker === folded.author && (wordsOf(read).trim() === words || sourceOf(row).trim() === words);
}

/** Whether `row` is a folded referral line that the host has already passed on, under no row yet. */
export const isRelayedCopy = (row: MessageView, line: MessageView): boolean =>
  Boolean(row.referral && !row.referral.under) &&
  isBy(row, REFERRAL_AUTHOR) &&
  row.id !== line.id &&
  isSameLine(row, line);

const lineRow = (id: string, { authorId, text }: Fields): MessageView => ({
  id,
  author: readId(authorId) ?? '',
  text: stringIn(text) ?? '',
  turn: false,
  projected: true,
});

function privateRows(prefix: string, lines: unknown, participants: string[]): MessageView[] {
  return objectsIn(lines).map((line, index) => {
    const row = lineRow(`${prefix}:${index}`, line);
    row.hiveMove = 'aside';
    row.audience = participants.filter((id) => id !== row.author);
    return row;
  });
}

function referralRows(carrier: MessageView, fold: Fields, earlier: readonly MessageView[]): Unfolded {
  const [askerId, otherId, deskId] = [fold.askerId, fold.otherId, fold.otherDeskId].map(readId);
  // Where a person was asked, the desk's name is unreliable.
  const deskName = fold.direct ? undefined : stringIn(fold.otherDeskName);
  const desk = { ...(deskId && { deskId }), ...(deskName && { deskName }) };
  const lines = objectsIn(fold.lines).map((line, index): MessageView => {
    const row = lineRow(`${carrier.id}:referral:${index}`, line);
    const asks = fold.inbound ? row.author !== askerId : Boolean(line.outbound);
    const role = asks ? 'question' : isNoAnswer(row.text) ? 'no-answer' : 'answer';
    if (asks) row.text = readMarker(row.text)?.body || row.text;
    row.referral = { role, ...desk };
    return row;
  });
  const shown = [...earlier, carrier];
  // Each line of a question to this desk is, as a rule, already one of its rows.
  if (fold.inbound) return { before: lines.filter((line) => !shown.some((row) => isSameLine(row, line))), after: [] };

  const question = lines.find(({ referral }) => referral!.role === 'question');
  const asking = question && shown.findLast((row) => isSameLine(row, question));
  const addresses = (row: MessageView): boolean =>
    row.author === askerId && mentionsIn(sourceOf(row)).some((name) => name === otherId || name === `#${deskId}`);
  const asker = asking ?? (fold.direct ? shown : earlier).findLast(addresses);
  const isUnanswered = lines.every(({ referral }) => referral!.role === 'question');
  // The fold moves on to the asker's next row only once the host has given up or heard back.
  if (isUnanswered && question && asker !== carrier && !fold.direct) {
    const none = lineRow(`${carrier.id}:referral:${lines.length}`, { authorId: otherId ?? REFERRAL_AUTHOR });
    lines.push({ ...none, referral: { role: 'no-answer', ...desk } });
  }
  const rows = lines.filter((line) => !asking || line !== question || lines.length === 1);
  for (const row of rows) {
    const under = asker?.id ?? (row === question ? carrier.id : question?.id);
    if (under) row.referral = { ...row.referral, under } as RowReferral;
    // A line that repeats a private row, or rides on one, is as private as that row.
    const secret = [row === question && asker, carrier].find((each) => each && isPrivate(each));
    if (secret) row.audience = [...new Set([secret.author, ...audienceOf(secret)])];
  }
  return asker === carrier ? { before: [], after: rows } : { before: rows, after: [] };
}

/** The rows folded into `source`. `earlier` are the rows that its episode has so far. */
export function unfold(carrier: MessageView, source: Fields, earlier: readonly MessageView[]): Unfolded {
  const { asideConversation: aside, referralConversation: referral } = source;
  const rows: Unfolded = isObject(referral) ? referralRows(carrier, referral, earlier) : { before: [], after: [] };
  for (const ask of objectsIn(source.agentConversations)) {
    // An ask moves from row to row, so its ids come from its own first line.
    const prefix = `${readId(ask.root) ?? `${carrier.id}:${readId(ask.conversationId)}`}:ask`;
    (ask.concluded ? rows.before : rows.after).push(
      ...privateRows(prefix, ask.lines, idsIn([ask.askerId, ask.askeeId])),
    );
  }
  if (isObject(aside)) rows.after.push(...privateRows(`${carrier.id}:aside`, aside.lines, idsIn(aside.members)));
  return rows;
}
