// A company's journal: sorts its records into desks, each with its own projector.
import { faultOf, isObject, readId, type Fields } from '../../../model/rows/read-row.js';
import { isByHost, SYSTEM_AUTHOR } from '../../../model/rows/sentences.js';
import type { MessageView, Viewer } from '../../../model/rows/types.js';
import { deskCalled, GENERAL, isGeneral, listDesks, type DeskInfo, type Desks } from '../desks.js';
import { recordOf, reportOf } from '../projection/endings.js';
import type { SentQuestion } from '../projection/exchanges.js';
import { JsonLines, type Problem } from '../../json-lines.js';
import { stringIn } from '../../json.js';
import { Projector } from '../projection/projector.js';

export interface JournalOptions {
  /** The company's desks, where they are known. A journal names a desk only when it refers a question. */
  desks?: Desks;
}

export interface JournalDesk extends DeskInfo {
  readonly projector: Projector;
}

/** The kinds that matter, by their letters alone, each with the name that the stream gives it. */
const KINDS = new Map([
  ['agentreply', 'agent_reply'],
  ['operatormessage', 'operator_message'],
  ['referralenqueued', 'referral'],
  ['episodeopened', 'episode_opened'],
  ['episodecompleted', 'episode_completed'],
  ['hiveepisodesettled', 'hive_episode_settled'],
]);

const typeOf = (kind: unknown): string | undefined =>
  KINDS.get(
    String(kind)
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[^a-z]/g, ''),
  );

/** What a reply may have besides its speaker, text and thread. The last ones are for hosts that store the four fields. */
const OPTIONAL_FIELDS = new Set([
  'steps',
  'audience',
  'episode',
  'hive',
  'episode_id',
  'episodeId',
  'hive_move',
  'hiveMove',
  'elided',
]);

/** The agents of a private chat, `dm:a+b`. */
const participantsOf = (chat: string | undefined): string[] | undefined =>
  chat?.startsWith('dm:') ? chat.slice(3).split('+') : undefined;

export class Journal {
  /** The desks, in order of their first record. Members are the agents who wrote there. */
  readonly desks: JournalDesk[] = [];
  /** The lines that could not be read. */
  readonly problems: Problem[] = [];
  company?: string;
  /** Called for each row that is added or replaced, unelided. */
  onRow?: (desk: JournalDesk, row: MessageView, position: number) => void;

  /** Desks by each spelling met so far. */
  readonly #chats = new Map<string | undefined, JournalDesk>();
  /** The messages of each chat that has had no reply: the chat may be another desk's name. */
  readonly #unanswered = new Map<JournalDesk, Fields[]>();
  /** The questions still out, by the id of the record that sent them. */
  readonly #questions = new Map<string | undefined, SentQuestion>();
  readonly #types = new Map<unknown, string | undefined>();
  readonly #speakers = new Map<unknown, unknown>();

  constructor({ desks = [] }: JournalOptions = {}) {
    for (const desk of listDesks(desks)) this.#open(desk);
  }

  /** A desk by its id or name, in any case. Without one, the General line. */
  desk(chat?: string): JournalDesk | undefined {
    return (
      this.#chats.get(chat) ??
      deskCalled(this.desks, chat ?? '') ??
      (isGeneral(chat) ? deskCalled(this.desks, GENERAL) : undefined)
    );
  }

  /** A desk's rows as `viewer` may see them. An unknown desk has none. */
  messagesOf(chat: string | undefined, viewer: Viewer): MessageView[] {
    return (this.desk(chat)?.projector ?? new Projector()).messages(viewer);
  }

  /** The desk for a chat, opened if it is new. */
  deskFor(chat: string | undefined): JournalDesk {
    let desk = this.#chats.get(chat);
    if (desk) return desk;
    // Half of a character pair cannot go into an address.
    const id = chat?.toWellFormed();
    desk = this.desk(id);
    if (!desk && isGeneral(chat)) desk = this.#open({ id: GENERAL, name: 'General', members: [] });
    if (!desk) this.#unanswered.set((desk = this.#open({ id: id!, name: id!, members: [] })), []);
    this.#chats.set(chat, desk);
    return desk;
  }

  /** Adds the next record. Kinds that say nothing of a conversation are skipped. */
  add(record: unknown, line = 0): void {
    if (!isObject(record) || !isObject(record.event))
      return void this.problems.push({ line, cause: 'it is not a journal record' });
    const { event, seq } = record;
    const atMillis = record.at_millis ?? record.atMillis;
    this.company ??= stringIn(record.company);
    if (!this.#types.has(event.kind)) this.#types.set(event.kind, typeOf(event.kind));
    const type = this.#types.get(event.kind);
    if (type === 'agent_reply') this.#addReply(event, seq, atMillis, line);
    else if (type === 'operator_message') this.#addMessage(event, seq, atMillis, line);
    else if (type === 'referral') this.#addReferral(event, readId(seq));
    else if (type) this.#addEpisodeEvent(type, event, readId(seq), atMillis);
  }

  #open(info: DeskInfo): JournalDesk {
    const desk = { ...info, members: [...info.members], projector: new Projector(this.desks) };
    desk.projector.onRow = (row, position) => {
      const isMember = row.turn !== false && row.author && !row.byPerson && !isByHost(row);
      if (isMember && !desk.members.includes(row.author)) desk.members.push(row.author);
      this.onRow?.(desk, row, position);
    };
    this.desks.push(desk);
    return desk;
  }

  /** Adds a history row to a desk, and reports it if it cannot be read. */
  addRow(desk: JournalDesk, row: unknown, line: number, opens = false): void {
    const cause = faultOf(row);
    if (cause) this.problems.push({ line, cause });
    desk.projector.add(row, line, opens);
  }

  #addMessage(event: Fields, id: unknown, atMillis: unknown, line: number): void {
    const chat = stringIn(event.chat ?? event.chat_id);
    const by = isObject(event.by) ? event.by : {};
    const byPerson = by.kind !== 'agent' && by.kind !== 'system';
    const author =
      by.kind === 'system' && !stringIn(by.id)?.startsWith('hive-') ? SYSTEM_AUTHOR : (readId(by.id) ?? 'operator');
    const row = {
      id,
      author,
      text: event.text,
      atMillis,
      byPerson: byPerson || undefined,
      parentId: event.parent,
      episodeId: event.episode_id ?? event.episodeId,
      audience: event.audience ?? participantsOf(chat),
    };
    const desk = this.deskFor(chat);
    this.#unanswered.get(desk)?.push(row);
    this.addRow(desk, row, line, true);
  }

  #addReply(event: Fields, id: unknown, atMillis: unknown, line: number): void {
    const chat = stringIn(event.chat_id ?? event.chatId);
    const author = this.#shared(event.agent_id ?? event.agentId);
    const row: Fields = { id, author, text: event.text, atMillis, parentId: event.parent };
    for (const key in event) if (OPTIONAL_FIELDS.has(key)) row[key] = event[key];
    const participants = participantsOf(chat);
    // An ask is stored off the desk, and belongs to the episode that it names.
    const home = participants && isObject(event.episode) ? this.#deskWith(readId(event.episode.id)) : undefined;
    if (participants) {
      const others = participants.filter((each) => each !== author);
      row.audience = others.length ? others : participants;
    }
    if (home) Object.assign(row, { hiveMove: 'aside', turn: false, parentId: undefined });
    const desk = home ?? this.deskFor(chat);
    if (this.#unanswered.size) this.#claimMessages(desk, readId(event.parent));
    this.addRow(desk, row, line);
  }

  /** One string for each speaker, not one for each of a million rows. */
  #shared(speaker: unknown): unknown {
    if (!this.#speakers.has(speaker)) this.#speakers.set(speaker, speaker);
    return this.#speakers.get(speaker);
  }

  #deskWith(episodeId = ''): JournalDesk | undefined {
    return this.desks.find(({ projector }) => projector.hasEpisode(episodeId));
  }

  /** A reply on `desk` to a message sent elsewhere shows that the message was addressed by the desk's name. */
  #claimMessages(desk: JournalDesk, parentId = ''): void {
    this.#unanswered.delete(desk);
    for (const [named, rows] of this.#unanswered) {
      if (named.projector.positionOf(parentId) === undefined) continue;
      this.#unanswered.delete(named);
      this.desks.splice(this.desks.indexOf(named), 1);
      for (const [chat, each] of this.#chats) if (each === named) this.#chats.set(chat, desk);
      if (desk.name === desk.id) desk.name = named.name;
      for (const row of rows) desk.projector.add(row, undefined, true);
    }
  }

  #addReferral(leg: Fields, id: string | undefined): void {
    const from = this.deskFor(stringIn(leg.from_desk));
    if (from.name === from.id) from.name = stringIn(leg.from_desk_name) ?? from.id;
    const under = readId(leg.trigger_sequence);
    if (leg.returning) {
      const question = this.#questions.get(readId(leg.answers));
      if (question) question.returned = true;
      this.#questions.delete(readId(leg.answers));
    } else if (under) {
      const question = { under, asker: readId(leg.asker), deskId: readId(leg.to_desk), agentId: readId(leg.target) };
      this.#questions.set(id, question);
      from.projector.ask(question);
    }
  }

  #addEpisodeEvent(type: string, event: Fields, id: string | undefined, atMillis: unknown): void {
    const { episode_id: episodeId, opened_by_seq: openedBySeq, reason, failure } = event;
    const record = recordOf({ type, episodeId, openedBySeq, reason, failure, atMillis });
    if (!record) return;
    const desk = this.#deskWith(record.id) ?? this.deskFor(stringIn(event.chat_id ?? event.hive_id));
    this.#claimMessages(desk, readId(record.openedBySeq));
    const { projector } = desk;
    projector.note(record);
    const report = reportOf(record);
    // An episode that was restarted ends again, further down.
    if (report)
      projector.add(projector.positionOf(report.id) === undefined ? report : { ...report, id: `${report.id}:${id}` });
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
    (problem) => journal.problems.push(problem),
  );
  if (source instanceof ReadableStream)
    await source.pipeTo(new WritableStream({ write: (chunk) => lines.write(chunk) }));
  else for await (const chunk of source) lines.write(chunk);
  lines.end();
  return journal;
}
