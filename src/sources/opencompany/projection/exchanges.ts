// Decides which episode each row belongs to.
import { readId } from '../../../model/rows/read-row.js';
import type { MessageView, Viewer } from '../../../model/rows/types.js';
import { readTime } from '../../../model/rows/values.js';
import type { Stubs } from '../../../model/timeline/private-referrals.js';
import type { QuestionQueue } from '../../../model/timeline/question-queue.js';
import type { EpisodeRecord } from './endings.js';
import { directionOf, type HistoryRow } from './history-row.js';
import type { Said } from './said.js';

/** A question that the journal says was sent to another desk. */
export interface SentQuestion {
  /** The row that asked. */
  under: string;
  asker?: string;
  deskId?: string;
  /** Who was asked. */
  agentId?: string;
  /** An answer is on its way back. */
  returned?: boolean;
}

/** A trigger and its replies. It is plain until something shows it to be an episode. */
export class Exchange {
  episodeId?: string;
  /** Where its rows stand, rising. */
  positions: number[] = [];
  ended = false;
  /** Its episode id is a row's id, so no other trigger can be its own. */
  named = false;
  /** The latest episode of its thread that the host itself named: this one, or one before it. */
  hosted?: Exchange;
  /** The author of its last public row by a member. */
  lastSpeaker?: string;
  /** The member whose next row goes on from an answer that came back. */
  resuming?: string;
  questions?: SentQuestion[];
  /** Where the lines stand that came folded, and may yet come as rows. */
  folded?: QuestionQueue<number>;
  /** Its rows by their words, once a fold has needed them. */
  said?: Said;
  /** Whether one of its rows is a referral's. */
  refers = false;
  /** What each viewer may not read of its referrals, until a row changes. */
  closed?: Map<Viewer, Stubs>;
  /** Its trigger is a follow-up in a thread whose start is not loaded. */
  isCutOff = false;
  /** The id of its latest report. */
  reportId?: string;
  /** Its last commit from a history that hides reports. */
  commit?: MessageView;
  /** The report last made for it, so that an unchanged one keeps its identity. */
  ending?: MessageView;

  /** `id` is the episode id that it will take. */
  constructor(readonly id: string) {}
}

/** What the grouping needs of the rows placed so far. */
export interface PlacedRows {
  has(rowId: string): boolean;
  exchangeOf(rowId: string): Exchange | undefined;
  /** The rows of `exchange` now belong to `episode`. */
  join(exchange: Exchange, episode: Exchange): void;
}

/** Whether a row may follow its episode's report: an answer, what the asker makes of it, or the note of a failed turn. */
const isLate = ({ row, source, byRelay, relayed, failedTurn }: HistoryRow, { resuming }: Exchange): boolean =>
  Boolean((byRelay && relayed) || failedTurn) || directionOf(source!) === 'answered' || resuming === row.author;

export class Exchanges {
  readonly episodes = new Map<string, Exchange>();
  readonly records = new Map<string, EpisodeRecord>();
  /** The latest exchange of each thread. */
  readonly #threads = new Map<string, Exchange>();
  /** Episode ids by the trigger that the host names for them. */
  readonly #opened = new Map<string, string>();

  constructor(private readonly placed: PlacedRows) {}

  note(record: EpisodeRecord): void {
    this.records.set(record.id, record);
    const triggerId = readId(record.openedBySeq);
    if (!triggerId) return;
    const trigger = this.placed.exchangeOf(triggerId);
    if (!trigger) this.#opened.set(triggerId, record.id);
    else if (!trigger.episodeId) this.#hosting(this.#episode(record.id, trigger));
  }

  /** The exchange for the next row. `deliberates` says that the row could only be an episode's. */
  for(read: HistoryRow, deliberates: boolean): Exchange | undefined {
    const { row, source, parentId, opens, hosted, byHost, isNotice, isMidway } = read;
    if (!source || (!opens && parentId === undefined)) return row.episodeId ? this.#named(row.episodeId) : undefined;
    const thread = parentId ?? row.id;
    const latest = parentId === undefined ? undefined : this.#current(this.#threads.get(thread));
    let exchange: Exchange | undefined;
    if (opens) {
      exchange = this.#forTrigger(row, latest);
      exchange.isCutOff ||= parentId !== undefined && !this.placed.has(parentId);
    } else if (row.episodeId) {
      exchange = this.#named(row.episodeId);
      if (hosted) this.#hosting(exchange);
      if (latest && !latest.episodeId) {
        if (exchange.named && latest.id !== row.episodeId) return exchange;
        // A follow-up must not pass for the question of an episode that began on an older page.
        if (!(latest.isCutOff && isMidway && !exchange.positions.length)) this.placed.join(latest, exchange);
      }
    } else if (isNotice) return row.audience?.length ? latest?.hosted : undefined;
    else if (latest?.hosted && byHost) return latest.hosted;
    // A completion that the host refused has lost the name of its episode.
    else if (latest && latest.hosted === latest) return hosted || this.#wasOver(latest, row) ? undefined : latest;
    else {
      // After a report, a reply that is not late answers a trigger that has not been fetched yet.
      exchange = !latest
        ? new Exchange(thread)
        : latest.ended && !isLate(read, latest)
          ? new Exchange(`${row.id}:episode`)
          : latest;
      if (deliberates && !exchange.episodeId) exchange = this.#episode(exchange.id, exchange);
    }
    if (exchange !== latest) this.#threads.set(thread, exchange);
    return exchange;
  }

  /** An exchange that has joined an episode lives on as that episode. */
  #current(exchange: Exchange | undefined): Exchange | undefined {
    return exchange?.episodeId && !exchange.positions.length ? this.episodes.get(exchange.episodeId) : exchange;
  }

  #forTrigger(row: MessageView, latest: Exchange | undefined): Exchange {
    if (row.episodeId) return this.#named(row.episodeId, row.id);
    const opened = this.#opened.get(row.id);
    if (opened) return this.#hosting(this.#episode(opened));
    const record = latest?.hosted && this.records.get(latest.hosted.episodeId!);
    const stillOpen =
      record?.status === 'open' || (readTime(record?.completedAtMillis) ?? 0) > (row.atMillis ?? Infinity);
    if (stillOpen) return latest!.hosted!;
    const exchange = new Exchange(row.id);
    exchange.hosted = latest?.hosted;
    return exchange;
  }

  #wasOver({ ended, episodeId }: Exchange, { atMillis = Infinity }: MessageView): boolean {
    const record = this.records.get(episodeId!);
    return ended || (record?.status === 'completed' && (readTime(record.completedAtMillis) ?? 0) < atMillis);
  }

  #hosting(episode: Exchange): Exchange {
    return (episode.hosted = episode);
  }

  /** The episode that a row names. If that is the id of a trigger that is in none, the trigger joins it. */
  #named(episodeId: string, rowId?: string): Exchange {
    const known = this.episodes.get(episodeId);
    if (known) return known;
    const trigger = this.placed.exchangeOf(episodeId);
    const episode = this.#episode(episodeId, trigger?.id === episodeId && !trigger.episodeId ? trigger : undefined);
    episode.named = Boolean(trigger) || episodeId === rowId;
    return episode;
  }

  /** The episode with an id, which a plain exchange may become or join. */
  #episode(episodeId: string, plain?: Exchange): Exchange {
    const episode = this.episodes.get(episodeId) ?? plain ?? new Exchange(episodeId);
    episode.episodeId = episodeId;
    this.episodes.set(episodeId, episode);
    if (plain) this.placed.join(plain, episode);
    return episode;
  }
}
