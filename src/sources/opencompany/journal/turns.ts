// A journal's turns. One that fails leaves no row of its own, so it is given one.
import { readId, type Fields } from '../../../model/rows/read-row.js';
import { readTime } from '../../../model/rows/values.js';
import { stringIn } from '../../json.js';
import { failedRow } from '../projection/notices.js';
import { fieldsOf } from '../spelling.js';
import type { Chats, JournalDesk } from './chats.js';

interface Turn {
  chat?: string;
  questionId?: string;
  /** Where one seat of an episode takes it. */
  author?: string;
  episodeId?: string;
  /** How many replies its desk had had when it began. */
  replies: number;
}

/** A turn outside any episode that has not been answered. */
export interface AwaitedTurn {
  id: string;
  questionId?: string;
  atMillis?: number;
}

export class Turns {
  /** Each desk's latest. */
  readonly awaited = new Map<JournalDesk | undefined, AwaitedTurn>();
  /** The turns that have no final status yet. */
  readonly #open = new Map<string | undefined, Turn>();
  /** The id of each desk's latest question. */
  readonly #questions = new Map<JournalDesk | undefined, string | undefined>();
  readonly #replies = new Map<JournalDesk | undefined, number>();

  constructor(private readonly chats: Chats) {}

  asked(desk: JournalDesk, id: string | undefined): void {
    this.#questions.set(desk, id);
  }

  answered(desk: JournalDesk): void {
    this.awaited.delete(desk);
    this.#replies.set(desk, (this.#replies.get(desk) ?? 0) + 1);
  }

  start({ turnId, chatId, agentId, episodeId, hive, atMillis }: Fields): void {
    const chat = stringIn(chatId ?? fieldsOf(hive).hiveId);
    const desk = this.chats.called(chat);
    const inEpisode = readId(episodeId ?? fieldsOf(hive).episodeId);
    const part = inEpisode
      ? { episodeId: inEpisode, author: readId(agentId) }
      : { questionId: this.#questions.get(desk) };
    if (desk && !inEpisode) this.awaited.set(desk, { id: `${turnId}`, ...part, atMillis: readTime(atMillis) });
    this.#open.set(readId(turnId), { chat, replies: this.#replies.get(desk) ?? 0, ...part });
  }

  /** Ends a turn, and gives its desk. After a restart a host says that every turn failed, so only the first word counts. */
  end({ type, runId, turnId = runId, to, error, atMillis }: Fields): JournalDesk | undefined {
    const turn = this.#open.get(readId(turnId));
    if (!turn || (type === 'run_status_changed' && !['succeeded', 'failed', 'cancelled'].includes(`${to}`))) return;
    this.#open.delete(readId(turnId));
    const { chat, questionId, author, episodeId, replies } = turn;
    const desk = this.chats.ofEpisode.get(episodeId ?? '') ?? this.chats.called(chat);
    if (this.awaited.get(desk)?.id === turnId) this.awaited.delete(desk);
    const isUnanswered = Boolean(author) || replies === (this.#replies.get(desk) ?? 0);
    if (to === 'failed' || (type === 'turn_failed' && isUnanswered)) {
      const question = desk?.projector.rowOf(questionId);
      desk?.projector.add(failedRow(`${turnId}`, error, question, { atMillis, author, episodeId }));
    }
    return desk;
  }
}
