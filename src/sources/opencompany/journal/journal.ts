// A company's journal: sorts its records into desks, each with its own projector.
import { audienceOf, isPrivate, PERSON } from '../../../model/rows/privacy.js';
import { faultOf, isObject, readId, type Fields } from '../../../model/rows/read-row.js';
import { FAILURE_AUTHOR, isByHost, SYSTEM_AUTHOR } from '../../../model/rows/sentences.js';
import { lettersOf } from '../../../model/rows/spelling.js';
import type { MessageView, Viewer } from '../../../model/rows/types.js';
import { readFlag, readTime } from '../../../model/rows/values.js';
import { JsonLines, type Problem } from '../../json-lines.js';
import { idsIn, stringIn } from '../../json.js';
import { GENERAL, isGeneral, listDesks, type DeskInfo, type Desks } from '../desks.js';
import { participantsOf } from '../private-chats.js';
import { recordOf, reportOf } from '../projection/endings.js';
import type { SentQuestion } from '../projection/exchanges.js';
import { Projector, type RowContext } from '../projection/projector.js';
import { fieldsOf } from '../spelling.js';
import { Crossings, type Leg } from './crossings.js';
import { DeskList } from './desk-list.js';
import { Sequence } from './sequence.js';

export interface JournalOptions {
  /** The company's desks, where they are known. A journal names a desk only when it refers a question. */
  desks?: Desks;
  /** The ids of the company's agents, where they are known. A chat that has one's id and is no desk is private. */
  team?: readonly string[];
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

/** What a row may have besides its speaker, text and thread. The last ones are for hosts that store the four fields. */
const OPTIONAL_FIELDS = ['steps', 'audience', 'episode', 'hive', 'episodeId', 'hiveMove', 'elided'];

/** These write in private chats as they do on desks. */
const IN_ANY_CHAT = [SYSTEM_AUTHOR, FAILURE_AUTHOR, 'operator'];

function rowOf(event: Fields, fields: Fields): Fields {
  const row: Fields = { ...fields, text: event.text, parentId: event.parent };
  for (const key of OPTIONAL_FIELDS) if (key in event) row[key] = event[key];
  return row;
}

export const isRecord = (value: unknown): boolean => isObject(fieldsOf(value).event);

export class Journal {
  readonly #desks = new DeskList<JournalDesk>();
  /** The desks, in order of their first record. Members are the agents who wrote there. */
  readonly desks: JournalDesk[] = this.#desks.all;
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
  /** The chats that may be a person's with one agent. */
  readonly #unproven = new Set<JournalDesk>();
  readonly #episodeDesks = new Map<string, JournalDesk>();
  /** The questions still out, by the id of the record that sent them. */
  readonly #questions = new Map<string | undefined, SentQuestion & { leg: Leg }>();
  readonly #crossings = new Crossings();
  readonly #types = new Map<unknown, string | undefined>();
  /** One string for each speaker, not one for each of a million rows. */
  readonly #speakers = new Map<unknown, unknown>();
  readonly #team: readonly string[];

  constructor({ desks = [], team = [] }: JournalOptions = {}) {
    this.#team = team;
    for (const desk of listDesks(desks)) this.open(desk);
  }

  /** A desk by its id or name, in any case. Without one, the General line. */
  desk(chat?: string): JournalDesk | undefined {
    // Half of a character pair cannot go into an address.
    return this.#desks.called(chat?.toWellFormed());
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
    else if (type === 'referral') this.#addReferral(event, this.#idOf(seq));
    else this.#addEpisodeEvent(type, event, seq, atMillis);
  }

  report(problem: Problem, isSkipped: boolean): void {
    this.problems.push(problem);
    if (isSkipped) this.skipped.push(problem);
  }

  /** Adds a desk that has no rows yet. */
  open(info: DeskInfo): JournalDesk {
    const desk = { ...info, members: [...info.members], projector: new Projector((said) => this.#desks.meant(said)) };
    const members = new Set(desk.members);
    desk.projector.onRow = (row, position) => {
      const isMember = row.turn !== false && row.author && !row.byPerson && !isByHost(row);
      if (isMember && members.size < members.add(row.author).size) desk.members.push(row.author);
      if (row.episodeId && !participantsOf(desk.id)?.[1]) this.#episodeDesks.set(row.episodeId, desk);
      this.onRow?.(desk, row, position);
    };
    const agents = participantsOf(desk.id);
    if (agents) desk.projector.restrictTo({ agents });
    this.#desks.add(desk);
    return desk;
  }

  /** The id that a number in the journal now stands for. */
  #idOf(value: unknown): string | undefined {
    const id = readId(value);
    return id && this.sequence.idFor(id);
  }

  /** The desk for a chat, opened if it is new. */
  #deskFor(chat: string | undefined): JournalDesk {
    const known = this.desk(chat);
    if (known) return known;
    if (isGeneral(chat)) return this.open({ id: GENERAL, name: 'General', members: [] });
    const id = chat!.toWellFormed();
    const desk = this.open({ id, name: id, members: [] });
    this.#unanswered.set(desk, []);
    if (participantsOf(id)) return desk;
    const agent = this.#team.find((each) => each.toLowerCase() === id.toLowerCase());
    if (!agent) this.#unproven.add(desk);
    const isAgent = agent !== undefined || this.#speakers.has(id);
    desk.projector.restrictTo({ agents: [agent ?? id], inDoubt: !isAgent || undefined });
    return desk;
  }

  /** A chat is private while its only agent is its namesake, and a desk once another takes part. */
  #notice(desk: JournalDesk, agent: string | undefined): void {
    if (!agent || !this.#unproven.has(desk) || IN_ANY_CHAT.includes(agent)) return;
    const readers = agent.toLowerCase() === desk.id.toLowerCase() ? { agents: [agent] } : undefined;
    if (!readers) this.#unproven.delete(desk);
    desk.projector.restrictTo(readers);
  }

  #addRow(desk: JournalDesk, row: Fields, context: RowContext & { index: number }): void {
    const cause = faultOf(row);
    if (cause) this.report({ line: context.index, cause }, false);
    const speaker = row.byPerson ? undefined : row.author;
    const leg = this.#crossings.take(desk.id, this.#idOf(row.id) ?? '', speaker, this.#idOf(row.parentId));
    context.readers ??= leg?.readers;
    context.asker = leg?.asker;
    if (this.sequence.hasRestarted) context.idFor = this.sequence.idFor;
    desk.projector.add(row, context);
  }

  #addMessage(event: Fields, id: unknown, atMillis: unknown, index: number): void {
    const by = fieldsOf(event.by);
    const kind = lettersOf(by.kind);
    const byPerson = (kind !== 'agent' && kind !== 'system') || undefined;
    const author =
      kind === 'system' && !stringIn(by.id)?.startsWith('hive-') ? SYSTEM_AUTHOR : (readId(by.id) ?? 'operator');
    const [row, context] = [rowOf(event, { id, author, atMillis, byPerson }), { index, opens: true }];
    const desk = this.#deskFor(stringIn(event.chat ?? event.chatId));
    if (this.#unanswered.get(desk)?.push([row, context])) this.#sentTo.set(this.#idOf(id), desk);
    this.#addRow(desk, row, context);
  }

  #addReply(event: Fields, id: unknown, atMillis: unknown, index: number): void {
    const chat = stringIn(event.chatId ?? event.chat);
    if (!this.#speakers.has(event.agentId)) this.#speakers.set(event.agentId, event.agentId);
    const row = rowOf(event, { id, author: this.#speakers.get(event.agentId), atMillis });
    const readers = participantsOf(chat);
    // An ask is stored off the desk, and belongs to the episode that it names.
    const home = readers && this.#episodeDesks.get(this.#idOf(fieldsOf(event.episode).id) ?? '');
    const desk = home ?? this.#deskFor(chat);
    if (home && home !== this.desk(chat)) Object.assign(row, { hiveMove: 'aside', turn: false, parentId: undefined });
    this.#notice(desk, readId(row.author));
    if (!home) this.#claimMessages(desk, this.#idOf(event.parent));
    this.#addRow(desk, row, { index, readers });
  }

  /** A reply on `desk` to a message sent elsewhere shows that the message was addressed by the desk's name. */
  #claimMessages(desk: JournalDesk, parentId: string | undefined): void {
    this.#unanswered.delete(desk);
    const named = this.#sentTo.get(parentId);
    const rows = named && this.#unanswered.get(named);
    if (!rows) return;
    // A private chat has no other name than its agent's id.
    const [from, to] = [named, desk].map(({ id }) => participantsOf(id)?.join('+').toLowerCase());
    const isAgents = !this.#unproven.has(named) || this.#speakers.has(named.id);
    if ((isAgents || to) && (from ?? named.id.toLowerCase()) !== (to ?? desk.id.toLowerCase())) return;
    this.#unanswered.delete(named);
    this.#desks.merge(named, desk);
    for (const [row, context] of rows) desk.projector.add(row, context);
  }

  #addReferral(event: Fields, id: string | undefined): void {
    const from = this.#deskFor(stringIn(event.fromDesk));
    this.#desks.name(from, stringIn(event.fromDeskName) ?? from.id);
    const [asker, agentId, deskId] = [event.asker, event.target, event.toDesk].map(readId);
    const [under, answers] = [this.#idOf(event.triggerSequence), this.#idOf(event.answers)];
    const sent = from.projector.rowAt(from.projector.positionOf(under ?? '') ?? -1, PERSON);
    // A row that is not in the journal may have been private.
    const readers = !sent || isPrivate(sent) ? idsIn([asker, agentId, ...(sent ? audienceOf(sent) : [])]) : undefined;
    const leg: Leg = {
      deskId: deskId ?? '',
      speakers: idsIn([asker, agentId]),
      readers: readers && [...new Set(readers)],
    };
    if (readFlag(event.returning)) {
      const question = this.#questions.get(answers);
      this.#questions.delete(answers);
      if (question) question.returned = true;
      if (question) this.#crossings.end(question.leg);
      const back = {
        speakers: idsIn([asker]),
        asker: agentId ?? '?',
        readers: question ? question.leg.readers : idsIn([asker, agentId]),
      };
      this.#crossings.expect({ ...leg, ...back });
    } else if (under) {
      const question = { under, asker, deskId, agentId, leg };
      this.#questions.set(id, question);
      this.#crossings.expect(leg);
      from.projector.ask(question);
    }
  }

  #addEpisodeEvent(type: string, event: Fields, seq: unknown, atMillis: unknown): void {
    const [named, opens] = [readId(event.episodeId) ?? '', type === 'episode_opened'];
    const openedBySeq = this.#idOf(event.openedBySeq);
    const earlier = this.#episodeDesks.get(this.sequence.idFor(named))?.projector;
    // After a restart, an episode's id may be used again for another question.
    if (opens && earlier && openedBySeq?.includes('~') && !earlier.episodeOf(openedBySeq)) this.sequence.reuse(named);
    const record = recordOf({ ...event, type, episodeId: this.#idOf(named), openedBySeq, atMillis });
    if (!record) return;
    const desk = this.#episodeDesks.get(record.id) ?? this.#deskFor(stringIn(event.chatId ?? event.hiveId));
    for (const agent of idsIn(event.participants)) this.#notice(desk, agent);
    this.#claimMessages(desk, openedBySeq);
    const { projector } = desk;
    projector.note(record);
    if (opens) projector.reopen(record.id);
    const report = reportOf(record);
    if (!report) return;
    // An episode that was restarted ends again, further down.
    const isAgain = projector.positionOf(report.id) !== undefined;
    projector.add(isAgain ? { ...report, id: `${report.id}:${this.#idOf(seq)}` } : report);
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
