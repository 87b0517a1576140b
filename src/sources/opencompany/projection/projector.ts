// The one incremental projector: a desk's history rows go in, oldest first, and MessageViews come out.
import { isTurn } from '../../../model/timeline/episode.js';
import { assertViewer, isPrivate, rowFor } from '../../../model/rows/privacy.js';
import { readId, readRow, type Fields } from '../../../model/rows/read-row.js';
import type { MessageView, Viewer } from '../../../model/rows/types.js';
import { deskMeant, type DeskInfo } from '../desks.js';
import { inferredReport, reportOf, type EpisodeRecord } from './endings.js';
import { Exchanges, type Exchange, type SentQuestion } from './exchanges.js';
import { hasFolds, isRelayedCopy, isSameLine, unfold } from './folds.js';
import { hasEpisodeMarker, hasOtherMarker } from './grammar.js';
import { directionOf, mayHoldMarker, readHistoryRow, type HistoryRow } from './history-row.js';
import { sameJson } from '../../json.js';

/** Whether a reply shows that its exchange is an episode. */
const deliberates = ({ row, source, byHost }: HistoryRow): boolean =>
  row.hiveMove
    ? row.hiveMove !== 'unknown'
    : byHost || Boolean(source?.asideConversation) || (mayHoldMarker(row) && hasEpisodeMarker(row.text));

/** Puts a row that is still ours to change into an episode. */
function enter(row: MessageView, { episodeId, hosted }: Exchange): MessageView {
  row.episodeId = episodeId;
  if (!hosted && mayHoldMarker(row) && row.turn !== false && hasOtherMarker(row.text)) row.hiveMove = 'unknown';
  return row;
}

export class Projector {
  /** Every row, unelided. A row keeps its position; a folded line that then came by itself leaves a hole. */
  readonly rows: (MessageView | undefined)[] = [];
  /** Called for each row that is added or replaced. */
  onRow?: (row: MessageView, position: number) => void;

  #added = 0;
  readonly #positions = new Map<string, number>();
  readonly #exchangeAt: (Exchange | undefined)[] = [];
  readonly #exchanges = new Exchanges({
    exchangeOf: (id) => this.#exchangeOf(id),
    join: (exchange, episode) => this.#join(exchange, episode),
  });

  /** `desks` lets a referral's answer name the desk's id. */
  constructor(private readonly desks: readonly DeskInfo[] = []) {}

  /** Adds the next row. `index` is what its notice would name; `opens` makes it a trigger whoever wrote it. */
  add(given: unknown, index = this.#added, opens = false): void {
    this.#added++;
    const read = readHistoryRow(given, index);
    const { row, source } = read;
    if (opens) read.opens = true;
    // A repeated row must not open its thread a second time.
    const exchange = (!row.episodeId && this.#exchangeOf(row.id)) || this.#exchanges.for(read, deliberates(read));
    if (exchange && read.ending) exchange.ended = true;
    if (!source) return void this.#place(row, exchange);

    if (read.opens && !row.byPerson) row.turn ??= false;
    if (exchange?.episodeId) enter(row, exchange);
    if (read.byRelay) this.#readAnswer(read, exchange);
    if (exchange && !read.opens) this.#readTurn(read, exchange);
    if (exchange?.folded) this.#dropFoldedCopy(row, exchange);
    if (hasFolds(source) && !row.elided) this.#placeUnfolded(row, source, exchange);
    else this.#place(row, exchange);
  }

  /** Takes what the host says of an episode outside its rows. */
  note(record: EpisodeRecord): void {
    this.#exchanges.note({ ...record, id: readId(record.id) ?? '' });
  }

  /** Takes the journal's word that a row's question went to another desk. */
  ask(question: SentQuestion): void {
    const exchange = this.#exchangeOf(question.under);
    if (exchange) (exchange.questions ??= []).push(question);
  }

  positionOf(id: string): number | undefined {
    return this.#positions.get(id);
  }

  /** The episode that a row is in. */
  episodeOf(rowId: string): string | undefined {
    return this.#exchangeOf(rowId)?.episodeId;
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
      if (row) messages.push(rowFor(row, viewer));
      const exchange = this.#exchangeAt[position];
      if (!exchange?.episodeId || exchange.ended || exchange.positions.at(-1) !== position) return;
      const ending = this.#endingOf(exchange, running);
      if (!sameJson(ending, exchange.ending)) exchange.ending = ending;
      if (exchange.ending) messages.push(exchange.ending);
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
    this.onRow?.(row, position);
  }

  #place(row: MessageView, exchange: Exchange | undefined): number {
    const known = this.#positions.get(row.id);
    const position = known ?? this.rows.length;
    this.#positions.set(row.id, position);
    if (known === undefined || this.#exchangeAt[known] !== exchange) exchange?.positions.push(position);
    this.#exchangeAt[position] = exchange;
    this.#set(position, row);
    return position;
  }

  #join(exchange: Exchange, episode: Exchange): void {
    const { positions } = exchange;
    if (exchange !== episode) {
      episode.positions = episode.positions.concat(positions).sort((a, b) => a - b);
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
  #readAnswer({ row, relayed }: HistoryRow, exchange: Exchange | undefined): void {
    const said = row.referral ? undefined : relayed;
    if (!said || said.role === 'inbound') return;
    const desk = deskMeant(this.desks, said.deskName);
    const open = exchange?.questions ?? [];
    const fitting = open.filter(({ agentId, deskId }) => agentId === said.agentId || !desk || deskId === desk.id);
    const asExpected = fitting.filter(({ returned = false }) => returned === (said.role === 'answer'));
    const question = asExpected.find(({ agentId }) => agentId === said.agentId) ?? asExpected[0] ?? fitting[0];
    const deskId = question?.deskId ?? desk?.id;
    row.referral = { role: said.role, deskName: desk?.id === desk?.name ? said.deskName : desk!.name };
    if (deskId) row.referral.deskId = deskId;
    if (!question) return;
    row.referral.under = question.under;
    open.splice(open.indexOf(question), 1);
    if (question.returned) exchange!.resuming = question.asker;
  }

  #readTurn({ row, source, hosted, byHost }: HistoryRow, exchange: Exchange): void {
    if (byHost || isPrivate(row)) return;
    // Going on from an answer is the rest of the turn that asked.
    const resumes = directionOf(source!) === 'answered' || exchange.resuming === row.author;
    if (resumes && !hosted && exchange.lastSpeaker === row.author) row.turn ??= false;
    exchange.lastSpeaker = row.author;
    exchange.resuming = undefined;
    if (row.hiveMove === 'commit' && source!.cueText && 'asideConversation' in source!) exchange.commit = row;
  }

  /** A row that comes by itself after its folded copy takes the copy's place in the story. */
  #dropFoldedCopy(row: MessageView, { folded }: Exchange): void {
    if (!isPrivate(row) && !row.referral) return;
    const at = folded!.findIndex((position) => isSameLine(row, this.rows[position]!));
    if (at < 0) return;
    const [position] = folded!.splice(at, 1);
    if (row.referral) row.referral = { ...row.referral, ...this.rows[position]!.referral };
    this.rows[position] = undefined;
  }

  #placeUnfolded(carrier: MessageView, source: Fields, exchange: Exchange | undefined): void {
    // Only a referral looks back, and a long episode may fold many asides.
    const positions = source.referralConversation ? exchange?.positions : undefined;
    const earlier = positions?.flatMap((position) => this.rows[position] ?? []) ?? [];
    const { before, after } = unfold(carrier, source, earlier);
    const placeLine = (line: MessageView): void => {
      const sent = earlier.findLast((row) => isRelayedCopy(row, line));
      if (sent)
        return this.#set(this.#positions.get(sent.id)!, { ...sent, referral: { ...sent.referral!, ...line.referral } });
      if (carrier.episodeId) line.episodeId = carrier.episodeId;
      const position = this.#place(line, exchange);
      if (exchange && !exchange.folded?.includes(position)) (exchange.folded ??= []).push(position);
    };
    before.forEach(placeLine);
    this.#place(carrier, exchange);
    after.forEach(placeLine);
  }
}
