// A company's journal: sorts its records into desks, each with its own projector.
import { faultOf, isObject, readId, type Fields } from '../../../model/rows/read-row.js';
import { SYSTEM_AUTHOR } from '../../../model/rows/sentences.js';
import { lettersOf } from '../../../model/rows/spelling.js';
import type { MessageView, Viewer } from '../../../model/rows/types.js';
import { readTime } from '../../../model/rows/values.js';
import { JsonLines, type Problem } from '../../json-lines.js';
import { idsIn, stringIn } from '../../json.js';
import { listDesks, type DeskInfo, type Desks } from '../desks.js';
import { participantsOf } from '../private-chats.js';
import { recordOf, reportOf } from '../projection/endings.js';
import { Projector, type RowContext } from '../projection/projector.js';
import { fieldsOf } from '../spelling.js';
import { Chats, type JournalDesk } from './chats.js';
import { Referrals } from './referrals.js';
import { Sequence } from './sequence.js';
import type { AwaitedTurn } from './turns.js';
import { Work } from './work.js';

export interface JournalOptions {
  /** The company's desks, where they are known. A journal names a desk only when it refers a question. */
  desks?: Desks;
  /** The ids of the company's agents, where they are known. A chat that has one's id and is no desk is private. */
  team?: readonly string[];
  /** People's names by their user ids. Anyone else is "someone". */
  people?: Readonly<Record<string, string>>;
}

export type { JournalDesk };

/** The kinds that matter, by their letters alone, each with the name that the stream gives it. */
const KINDS = new Map(
  `agent_reply operator_message referral_enqueued reaction_toggled desk_task_completed broadcast_routed
  episode_opened episode_completed episode_seat_parked episode_seat_resumed approval_parked approval_resolved
  turn_started turn_settled turn_failed run_status_changed
  hive_accepted hive_message hive_turn_interrupted hive_episode_settled`
    .split(/\s+/)
    .map((type) => [lettersOf(type), type]),
);

/** The keys of an event that hold a row's number. */
const ROW_KEYS = ['seq', 'episodeId', 'messageSeq', 'summarySeq', 'source'];

/** An id that a program made, or an address. A journal that was written by hand may have names instead. */
const NO_NAME = /[\d@]/;

/** What a row may have besides its speaker, text and thread. The last ones are for hosts that store our own fields. */
const OPTIONAL_FIELDS = `steps audience episode hive outputs attachments mentions taskId
  episodeId hiveMove elided to within model usage`.split(/\s+/);

function rowOf(event: Fields, fields: Fields): Fields {
  const row: Fields = { ...fields, text: event.text, parentId: event.parent };
  for (const key of OPTIONAL_FIELDS) if (key in event) row[key] = event[key];
  return row;
}

export const isRecord = (value: unknown): boolean => isObject(fieldsOf(value).event);

export class Journal {
  readonly #chats = new Chats((desk, row, position) => this.onRow?.(desk, row, position));
  /** The desks, in order of their first record. Members are the agents who wrote there. */
  readonly desks: JournalDesk[] = this.#chats.list.all;
  /** The lines that could not be read, or not as they stand. */
  readonly problems: Problem[] = [];
  /** Those of `problems` that left no row on any desk. */
  readonly skipped: Problem[] = [];
  readonly sequence = new Sequence();
  company?: string;
  /** Called for each row that is added or replaced, as it is stored. */
  onRow?: (desk: JournalDesk, row: MessageView, position: number) => void;

  /** The messages of each chat that has had no reply: the chat may be another desk's name. */
  readonly #unanswered = new Map<JournalDesk, [row: Fields, context: RowContext][]>();
  /** Those chats, by their messages' ids. */
  readonly #sentTo = new Map<string | undefined, JournalDesk>();
  /** The chats that a message has been sent to. */
  readonly #spokenIn = new Set<JournalDesk>();
  readonly #referrals = new Referrals(this.#chats, this.sequence);
  readonly #work = new Work(this.#chats, (userId) => this.#nameOf(userId));
  readonly #people: Map<string, string>;
  readonly #idOf = this.sequence.idOf;
  /** Whether records before the first one given are missing. */
  #isCut?: boolean;
  readonly #types = new Map<unknown, string | undefined>();
  /** One string for each speaker, not one for each of a million rows. */
  readonly #speakers = new Map<unknown, unknown>();

  constructor({ desks = [], team = [], people = {} }: JournalOptions = {}) {
    this.#people = new Map(Object.entries(people));
    for (const agent of team) this.#chats.meet(agent);
    for (const desk of listDesks(desks)) this.open(desk);
  }

  /** A desk by its id or name, in any case. Without one, the General line. */
  desk(chat?: string): JournalDesk | undefined {
    return this.#chats.called(chat);
  }

  /** The turn that a desk's last question waits for, if it has begun and not ended. */
  awaitedOn(desk: JournalDesk): AwaitedTurn | undefined {
    return this.#work.turns.awaited.get(desk);
  }

  /** A desk's rows as `viewer` may see them. An unknown desk has none. */
  messagesOf(chat: string | undefined, viewer: Viewer): MessageView[] {
    return (this.desk(chat)?.projector ?? new Projector()).messages(viewer);
  }

  /** Adds the next record. Kinds that say nothing of a conversation are skipped. */
  add(given: unknown, line = 0): void {
    if (!isRecord(given)) return this.report({ line, cause: 'it is not a journal record' }, true);
    const { seq, atMillis, company, event: written } = fieldsOf(given);
    const event = fieldsOf(written);
    this.#isCut ??= Number(seq) > 1;
    this.company ??= stringIn(company);
    if (!this.#types.has(event.kind)) this.#types.set(event.kind, KINDS.get(lettersOf(event.kind)));
    const type = this.#types.get(event.kind);
    if (!type) return;
    const id = readId(seq);
    const arrival = id && this.sequence.take(id, stringIn(event.text) ?? type, readTime(atMillis));
    if (arrival === 'restarted')
      this.report(
        { line, cause: `its seq was used before, so from here such rows have ids like ${this.#idOf(id)}` },
        false,
      );
    if (type === 'agent_reply') this.#addReply(event, seq, atMillis, line);
    else if (type === 'operator_message') this.#addMessage(event, seq, atMillis, line);
    else if (arrival === 'repeated') return;
    else if (type === 'referral_enqueued') this.#referrals.add(event, this.#idOf(seq));
    else {
      const frame = this.#frameOf(type, type === 'episode_opened' ? this.#renewed(event) : event, seq, atMillis);
      this.#work.add(frame, line);
      this.#addEpisodeEvent(frame);
    }
  }

  report(problem: Problem, isSkipped: boolean): void {
    this.problems.push(problem);
    if (isSkipped) this.skipped.push(problem);
  }

  /** Adds a desk that has no rows yet. */
  open(info: DeskInfo): JournalDesk {
    return this.#chats.open(info);
  }

  #deskFor(chat: string | undefined): JournalDesk {
    const count = this.desks.length;
    const desk = this.#chats.for(chat);
    if (this.desks.length > count) this.#unanswered.set(desk, []);
    return desk;
  }

  #addRow(desk: JournalDesk, row: Fields, context: RowContext & { index: number }): void {
    const cause = faultOf(row);
    if (cause) this.report({ line: context.index, cause }, false);
    const speaker = row.byPerson ? undefined : row.author;
    const leg = this.#referrals.crossings.take(desk.id, this.#idOf(row.id) ?? '', speaker, this.#idOf(row.parentId));
    // What nobody asked for here may answer a private question from before the cut.
    const isUnasked = this.#isCut && !leg && !this.#spokenIn.has(desk) && readId(row.parentId) === undefined;
    if (isUnasked && !row.episode && !row.hive) desk.projector.withhold(this.#idOf(row.id) ?? '', idsIn([speaker]));
    context.readers ??= leg?.readers;
    context.asker = leg?.asker;
    if (this.sequence.hasRestarted) context.idFor = this.sequence.idFor;
    desk.projector.add(row, context);
  }

  #addMessage(event: Fields, id: unknown, atMillis: unknown, index: number): void {
    const by = fieldsOf(event.by);
    const kind = lettersOf(by.kind);
    const byPerson = (kind !== 'agent' && kind !== 'system') || undefined;
    const speaker = byPerson ? this.#nameOf(readId(by.id)) : (readId(by.id) ?? 'operator');
    const author = kind === 'system' && !speaker.startsWith('hive-') ? SYSTEM_AUTHOR : speaker;
    const [row, context] = [rowOf(event, { id, author, atMillis, byPerson }), { index, opens: true }];
    const desk = this.#deskFor(stringIn(event.chat ?? event.chatId));
    if (kind !== 'agent') this.#spokenIn.add(desk);
    this.#work.asked(desk, this.#idOf(id));
    if (this.#unanswered.get(desk)?.push([row, context])) this.#sentTo.set(this.#idOf(id), desk);
    this.#addRow(desk, row, context);
  }

  #addReply(event: Fields, id: unknown, atMillis: unknown, index: number): void {
    const chat = stringIn(event.chatId ?? event.chat);
    if (!this.#speakers.has(event.agentId)) this.#speakers.set(event.agentId, event.agentId);
    const row = rowOf(event, { id, author: this.#speakers.get(event.agentId), atMillis });
    const readers = participantsOf(chat);
    // An ask is stored off the desk, and belongs to the episode that it names.
    const home = readers && this.#chats.ofEpisode.get(this.#idOf(fieldsOf(event.episode).id) ?? '');
    const desk = home ?? this.#deskFor(chat);
    if (home && home !== this.desk(chat)) Object.assign(row, { hiveMove: 'aside', turn: false, parentId: undefined });
    this.#chats.meet(readId(row.author), desk);
    if (!home) this.#claimMessages(desk, this.#idOf(event.parent));
    this.#addRow(desk, row, { index, readers });
    this.#work.replied(desk, this.#idOf(id), event);
  }

  /** A reply on `desk` to a message sent elsewhere shows that the message was addressed by the desk's name. */
  #claimMessages(desk: JournalDesk, parentId: string | undefined): void {
    this.#unanswered.delete(desk);
    const named = this.#sentTo.get(parentId);
    const rows = named && this.#unanswered.get(named);
    if (!rows) return;
    // A private chat has no other name than its agent's id.
    if (this.#chats.isCertain(named) || participantsOf(desk.id)) return;
    this.#unanswered.delete(named);
    this.#chats.list.merge(named, desk);
    this.#spokenIn.add(desk);
    for (const [row, context] of rows) desk.projector.add(row, context);
  }

  /** An event as the stream would give it, with the ids that its numbers now stand for. */
  #frameOf(type: string, event: Fields, seq: unknown, atMillis: unknown): Fields {
    const frame: Fields = { ...event, type, seq, atMillis };
    for (const key of ROW_KEYS) frame[key] &&= this.#idOf(frame[key]);
    return frame;
  }

  #nameOf(userId: string | undefined): string {
    if (!userId) return 'operator';
    return this.#people.get(userId) ?? (NO_NAME.test(userId) ? 'someone' : userId);
  }

  /** After a restart, an episode's id may be used again for another question. */
  #renewed(event: Fields): Fields {
    const [named, openedBySeq] = [readId(event.episodeId) ?? '', this.#idOf(event.openedBySeq)];
    const earlier = this.#chats.ofEpisode.get(this.sequence.idFor(named))?.projector;
    if (earlier && openedBySeq?.includes('~') && !earlier.episodeOf(openedBySeq)) this.sequence.reuse(named);
    return { ...event, openedBySeq };
  }

  #addEpisodeEvent(frame: Fields): void {
    const record = recordOf(frame);
    if (!record) return;
    const desk = this.#chats.ofEpisode.get(record.id) ?? this.#deskFor(stringIn(frame.chatId ?? frame.hiveId));
    for (const agent of idsIn(frame.participants)) this.#chats.meet(agent, desk);
    this.#claimMessages(desk, readId(frame.openedBySeq));
    const { projector } = desk;
    projector.note(record);
    if (record.status === 'open') projector.reopen(record.id);
    const report = reportOf(record);
    if (!report) return;
    // An episode that was restarted ends again, further down.
    const isAgain = projector.positionOf(report.id) !== undefined;
    projector.add(isAgain ? { ...report, id: `${report.id}:${frame.seq}` } : report);
  }
}

/** Reads a journal from a web stream, a Node stream or any other source of its bytes. */
export async function readJournal(
  source: ReadableStream<Uint8Array> | AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>,
  options?: JournalOptions,
): Promise<Journal> {
  const journal = new Journal(options);
  const lines = new JsonLines(
    (record, line) => journal.add(record, line),
    (problem, isSkipped) => journal.report(problem, isSkipped),
  );
  if (source instanceof ReadableStream)
    await source.pipeTo(new WritableStream({ write: (chunk) => lines.write(chunk) }));
  else for await (const chunk of source) lines.write(chunk);
  lines.end();
  return journal;
}
