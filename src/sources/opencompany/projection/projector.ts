// The one incremental projector: a desk's history rows go in, oldest first, and MessageViews come out.
import { isTurn } from '../../../model/timeline/episode.js';
import { assertViewer, isPrivate } from '../../../model/rows/privacy.js';
import { readId, readRow, type Fields } from '../../../model/rows/read-row.js';
import { isBy, REFERRAL_AUTHOR } from '../../../model/rows/sentences.js';
import type { MessageView, Viewer } from '../../../model/rows/types.js';
import { QuestionQueue } from '../../../model/timeline/question-queue.js';
import { sameJson } from '../../json.js';
import type { DeskInfo } from '../desks.js';
import { audienceAmong, type ChatReaders } from '../private-chats.js';
import { fieldsOf } from '../spelling.js';
import { Access } from './access.js';
import { FoldedCites } from './folded-cites.js';
import { inferredReport, overtaken, reportOf, type EpisodeRecord } from './endings.js';
import { Exchange, Exchanges, type SentQuestion } from './exchanges.js';
import { hasFolds, unfold } from './folds.js';
import { marksPerson, readHistoryRow, renameIds, type HistoryRow, type HostTraits } from './history-row.js';
import { noteRow } from './notes.js';
import { PrivateThreads } from './private-threads.js';
import { lineKeys, rowKeys, Said, unloadedAsker } from './said.js';
import { deliberates, enter, readTurn } from './turns.js';

/** What a row's file says of it besides the row itself. */
export interface RowContext {
  /** What its notice would name. */
  index?: number;
  /** It is a trigger, whoever wrote it. */
  opens?: boolean;
  /** The agents who may read it, unless it has an audience of its own. */
  readers?: readonly string[];
  /** The agent whose question it answers. */
  asker?: string;
  /** The name that each id in it goes by. */
  idFor?(id: string): string;
}

export class Projector {
  /** Every row, as it is stored: `rowAt` gives it to a viewer. A row keeps its position; a folded line that then came by itself leaves a hole. */
  readonly rows: (MessageView | undefined)[] = [];
  /** Called for each row that is added or replaced. */
  onRow?: (row: MessageView, position: number) => void;

  readonly host: HostTraits = {};

  #added = 0;
  /** What the host has said of rows that have not come yet, by their ids. */
  readonly #amendments = new Map<string, Partial<MessageView>>();
  readonly #positions = new Map<string, number>();
  readonly #exchangeAt: (Exchange | undefined)[] = [];
  readonly #exchanges = new Exchanges({
    has: (id) => this.#positions.has(id),
    exchangeOf: (id) => this.#exchangeOf(id),
    join: (exchange, episode) => this.#join(exchange, episode),
  });

  /** The rows that are in no exchange. */
  readonly #loose = new Exchange('');
  readonly #privateThreads = new PrivateThreads();
  readonly #cites = new FoldedCites((id) => this.#positions.has(id));
  readonly #access = new Access(this.rows);

  /** `deskMeant` lets a referral's answer name the desk's id. */
  constructor(private readonly deskMeant: (name: string) => DeskInfo | undefined = () => undefined) {}

  /** Adds the next row. */
  add(given: unknown, { index = this.#added, opens, readers, asker, idFor }: RowContext = {}): void {
    this.#added++;
    this.host.marksPeople ||= marksPerson(given);
    const read = readHistoryRow(given, index, this.host);
    const { row, note } = read;
    if (opens) read.opens = true;
    if (idFor) renameIds(read, idFor);
    if (readers) row.audience = audienceAmong(row, readers);
    if (this.#privateThreads.repeatsAnswer(read)) return;
    if (read.source) this.#privateThreads.closeReply(read);
    const exchange = this.#addRead(read);
    if (this.#amendments.has(row.id)) this.amend(row.id, this.#amendments.get(row.id)!);
    if (note) this.#place(noteRow(row, note, asker), exchange);
  }

  /** Changes a row by what the host says of it elsewhere, now or when it comes. */
  amend(rowId: string, changes: Partial<MessageView>): void {
    const row = this.rowOf(rowId);
    if (!row) return void this.#amendments.set(rowId, changes);
    const fields = Object.entries({ ...row, ...changes }).filter(([, value]) => value !== undefined);
    const amended = Object.fromEntries(fields) as unknown as MessageView;
    // An aside would become public by taking another move.
    if (row.hiveMove === 'aside') amended.hiveMove = 'aside';
    if (!row.elided && !sameJson(row, amended)) this.#set(this.#positions.get(rowId)!, amended);
  }

  /** Makes these rows a private chat's, or with no `readers` a desk's again. */
  restrictTo(readers: ChatReaders | undefined): void {
    if (this.#access.restrictTo(readers)) this.rows.forEach((row, position) => row && this.#set(position, row));
  }

  /** Keeps a row and the rest of its exchange, past or to come, from all but people and `agents`. */
  withhold(rowId: string, agents: readonly string[]): void {
    const exchange = this.#exchangeOf(rowId);
    this.#access.withheld.set(rowId, agents).set(exchange?.id ?? rowId, agents);
    for (const position of exchange?.positions ?? [this.#positions.get(rowId) ?? -1])
      if (this.rows[position]) this.#set(position, this.rows[position]);
  }

  /** Takes back the report that ended an episode. */
  reopen(episodeId: string): void {
    const episode = this.#exchanges.episodes.get(episodeId);
    if (!episode?.ended) return;
    episode.ended = false;
    this.#place(overtaken(this.rows[this.#positions.get(episode.reportId!)!]!), episode);
  }

  /** The row at a position, as `viewer` may see it. */
  rowAt(position: number, viewer: Viewer): MessageView | undefined {
    const row = this.rows[position];
    return row && this.#access.seenBy(row, this.#exchangeAt[position] ?? this.#loose, viewer);
  }

  /** A row that is not stored here, as `viewer` may see it in this chat. */
  guest(row: MessageView, viewer: Viewer): MessageView {
    return this.#access.seenBy(row, this.#loose, viewer);
  }

  #addRead(read: HistoryRow): Exchange | undefined {
    const { row, source, parentId } = read;
    // A repeated row must not open its thread a second time.
    const exchange = (!row.episodeId && this.#exchangeOf(row.id)) || this.#exchanges.for(read, deliberates(read));
    if (exchange && read.ending) Object.assign(exchange, { ended: true, reportId: row.id });
    if (!source) {
      this.#place(row, exchange);
      return exchange;
    }

    if (read.opens && !row.byPerson) row.turn ??= false;
    if (exchange?.episodeId) enter(row, exchange);
    if (read.byRelay) this.#readAnswer(read, exchange);
    if (exchange && !read.opens) readTurn(read, exchange);
    if (exchange?.folded) this.#dropFoldedCopy(row, exchange);
    this.#cites.resolve(row);
    if (hasFolds(source) && !row.elided) this.#placeUnfolded(read, exchange);
    else this.#place(row, exchange);
    this.#privateThreads.add(parentId ?? row.id, row);
    return exchange;
  }

  /** Takes what the host says of an episode outside its rows. */
  note(record: EpisodeRecord): void {
    const fields = fieldsOf(record);
    this.#exchanges.note({ ...fields, id: readId(fields.id) ?? '' });
    const answerId = readId(fields.summarySeq);
    if (answerId) this.amend(answerId, { hiveMove: 'result' });
  }

  /** Takes the journal's word that a row's question went to another desk. */
  ask(question: SentQuestion): void {
    const exchange = this.#exchangeOf(question.under);
    if (exchange) (exchange.questions ??= []).push(question);
  }

  positionOf(id: string): number | undefined {
    return this.#positions.get(id);
  }

  /** A row as it is stored. */
  rowOf(id: string | undefined): MessageView | undefined {
    return this.rows[this.#positions.get(id ?? '') ?? -1];
  }

  /** The episode that a row is in. */
  episodeOf(rowId: string): string | undefined {
    return this.#exchangeOf(rowId)?.episodeId;
  }

  get episodeCount(): number {
    return this.#exchanges.episodes.size;
  }

  get hasEpisodes(): boolean {
    return this.#exchanges.episodes.size > 0;
  }

  hasEpisode(episodeId: string): boolean {
    return this.#exchanges.episodes.has(episodeId);
  }

  /** Whether a report or the host's record has closed an episode. An inferred ending does not count. */
  hasEnded(episodeId: string): boolean {
    return (
      this.#exchanges.episodes.get(episodeId)?.ended || this.#exchanges.records.get(episodeId)?.status === 'completed'
    );
  }

  /** The rows as `viewer` may see them. Only with `live`, the ids of the running episodes, is an ending inferred. */
  messages(viewer: Viewer, live?: Iterable<string>): MessageView[] {
    assertViewer(viewer);
    const running = live && new Set(live);
    const messages: MessageView[] = [];
    this.rows.forEach((row, position) => {
      if (row) messages.push(this.rowAt(position, viewer)!);
      const exchange = this.#exchangeAt[position];
      if (!exchange?.episodeId || exchange.ended || exchange.positions.at(-1) !== position) return;
      const ending = this.#endingOf(exchange, running);
      if (!sameJson(ending, exchange.ending)) exchange.ending = ending;
      if (exchange.ending) messages.push(this.#access.seenBy(exchange.ending, exchange, viewer));
    });
    return messages;
  }

  #endingOf({ episodeId, commit, positions }: Exchange, running?: Set<string>): MessageView | undefined {
    const record = this.#exchanges.records.get(episodeId!);
    if (record) return reportOf(record);
    if (!commit || !running || running.has(episodeId!)) return undefined;
    const lastTurn = positions.findLast((position) => this.rows[position] && isTurn(readRow(this.rows[position])));
    return this.rows[lastTurn ?? -1] === commit ? inferredReport(commit) : undefined;
  }

  #exchangeOf(rowId: string): Exchange | undefined {
    const position = this.#positions.get(rowId);
    return position === undefined ? undefined : this.#exchangeAt[position];
  }

  #set(position: number, row: MessageView): void {
    this.rows[position] = row;
    const exchange = this.#exchangeAt[position] ?? this.#loose;
    exchange.refers ||= Boolean(row.referral) || isBy(row, REFERRAL_AUTHOR);
    exchange.closed = undefined;
    this.onRow?.(row, position);
  }

  #place(row: MessageView, exchange: Exchange | undefined): number {
    const known = this.#positions.get(row.id);
    const position = known ?? this.rows.length;
    this.#positions.set(row.id, position);
    if (known === undefined || this.#exchangeAt[known] !== exchange) (exchange ?? this.#loose).positions.push(position);
    this.#exchangeAt[position] = exchange;
    this.#set(position, row);
    return position;
  }

  #join(exchange: Exchange, episode: Exchange): void {
    const { positions } = exchange;
    if (exchange !== episode) {
      // Only the episode's rows that came after these have to move.
      const later = episode.positions.splice(episode.positions.findLastIndex((each) => each < positions[0]) + 1);
      if (later.length) episode.said = undefined;
      for (const position of later.concat(positions).sort((a, b) => a - b)) episode.positions.push(position);
      exchange.positions = [];
      exchange.episodeId = episode.episodeId;
    }
    for (const position of positions) {
      const row = this.rows[position];
      this.#exchangeAt[position] = episode;
      if (row) this.#set(position, enter({ ...row }, episode));
    }
  }

  /** Finds the desk that answered, and the question that the journal says was put to it. */
  #readAnswer({ row, relayed, parentId = '' }: HistoryRow, exchange: Exchange | undefined): void {
    const said = row.referral ? undefined : relayed;
    if (!said || said.role === 'inbound') return;
    const desk = this.deskMeant(said.deskName);
    const open = exchange?.questions ?? [];
    const fitting = open.filter(({ agentId, deskId }) => agentId === said.agentId || !desk || deskId === desk.id);
    const asExpected = fitting.filter(({ returned = false }) => returned === (said.role === 'answer'));
    const question = asExpected.find(({ agentId }) => agentId === said.agentId) ?? asExpected[0] ?? fitting[0];
    const deskId = question?.deskId ?? desk?.id;
    row.referral = { role: said.role, deskName: desk?.id === desk?.name ? said.deskName : desk!.name };
    if (deskId) row.referral.deskId = deskId;
    const privately = this.#privateThreads.questionTo(parentId, deskId);
    // The model finds an asker in the answer's own episode. One that may be outside it has to be named.
    const outside = privately && this.#exchangeOf(privately) !== exchange ? privately : undefined;
    const under = question?.under ?? outside ?? (exchange?.isCutOff ? unloadedAsker(row.id) : undefined);
    if (under) row.referral.under = under;
    if (!question) return;
    open.splice(open.indexOf(question), 1);
    if (question.returned) exchange!.resuming = question.asker;
  }

  /** A row that comes by itself after its folded copy takes the copy's place in the story. */
  #dropFoldedCopy(row: MessageView, { folded }: Exchange): void {
    if (!isPrivate(row) && !row.referral) return;
    const isCopy = (position: number): boolean => Boolean(this.rows[position]?.referral) || isPrivate(row);
    const position = folded!.firstTwo(rowKeys(row)).find(isCopy);
    if (position === undefined) return;
    folded!.delete(position);
    if (row.referral) row.referral = { ...row.referral, ...this.rows[position]!.referral };
    this.rows[position] = undefined;
  }

  /** An exchange's rows by their words. Only a referral looks back, so they are indexed when one does. */
  #saidIn(exchange: Exchange | undefined): Said {
    if (!exchange) return new Said();
    const said = (exchange.said ??= new Said());
    while (said.size < exchange.positions.length) {
      const row = this.rows[exchange.positions[said.size++]];
      if (row) said.add(row);
    }
    return said;
  }

  #placeUnfolded({ row: carrier, source, parentId }: HistoryRow, exchange: Exchange | undefined): void {
    const { before, after } = unfold(carrier, source as Fields, {
      said: () => this.#saidIn(exchange),
      isWhole: parentId !== undefined && this.#positions.has(parentId),
      wroteInPrivate: (author) => this.#privateThreads.hasWritten(parentId ?? '', author),
    });
    for (const line of before) this.#placeLine(line, carrier, exchange);
    this.#cites.learn(
      carrier,
      before.filter(({ id }) => this.#positions.has(id)),
    );
    this.#place(carrier, exchange);
    for (const line of after) this.#placeLine(line, carrier, exchange);
  }

  #placeLine(line: MessageView, { episodeId }: MessageView, exchange: Exchange | undefined): void {
    const sentAt = line.referral && this.#positions.get(exchange?.said?.takeRelayed(line) ?? '');
    if (sentAt !== undefined) {
      const { audience, referral } = line;
      const sent = this.rows[sentAt]!;
      return this.#set(sentAt, {
        ...(audience && { audience }),
        ...sent,
        referral: { ...sent.referral!, ...referral },
      });
    }
    if (episodeId) line.episodeId = episodeId;
    const position = this.#place(line, exchange);
    if (exchange) (exchange.folded ??= new QuestionQueue()).add(position, lineKeys(line));
  }
}
