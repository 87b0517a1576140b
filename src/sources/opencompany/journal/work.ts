// The events of a journal that tell of work, not of words: turns, approvals, hand-offs, tasks and format E's.
import { readId, type Fields } from '../../../model/rows/read-row.js';
import { SYSTEM_AUTHOR } from '../../../model/rows/sentences.js';
import { idsIn, objectsIn, stringIn } from '../../json.js';
import { takerOf } from '../projection/history-row.js';
import { HiveEvents, type HiveEvent } from '../projection/hive-events.js';
import { fieldsOf } from '../spelling.js';
import { Approvals } from './approvals.js';
import type { Chats, JournalDesk } from './chats.js';
import { Turns } from './turns.js';

export class Work {
  readonly turns: Turns;
  readonly #approvals = new Approvals();
  readonly #hive = new HiveEvents();

  constructor(
    private readonly chats: Chats,
    private readonly nameOf: (userId: string | undefined) => string,
  ) {
    this.turns = new Turns(chats);
  }

  asked(desk: JournalDesk, id: string | undefined): void {
    this.turns.asked(desk, id);
  }

  /** Takes a reply that has been added to its desk. */
  replied(desk: JournalDesk, id: string | undefined, { chatId, hive }: Fields): void {
    if (hive) this.#hive.take({ chatId, hive });
    const row = desk.projector.rowOf(id);
    if (row) this.#approvals.replied(desk, row);
    this.turns.answered(desk);
  }

  /** Takes an event as the stream would give it. `index` is its line. */
  add(frame: Fields, index: number): void {
    const episodeId = readId(frame.episodeId);
    const hive = this.#takeHive(frame);
    const home = (): JournalDesk => this.chats.ofEpisode.get(episodeId ?? '') ?? this.chats.for(stringIn(frame.chatId));
    switch (frame.type) {
      case 'episode_completed':
      case 'hive_episode_settled':
        return this.#approvals.resume(episodeId);
      case 'hive_message':
      case 'hive_turn_interrupted':
        return this.#addLine(hive!, index);
      case 'turn_started':
        return this.turns.start(frame);
      case 'turn_settled':
      case 'turn_failed':
      case 'run_status_changed': {
        const desk = this.turns.end(frame);
        return desk && this.#approvals.turnEnded(desk);
      }
      case 'approval_parked':
        // One with no thread is a task's or a workflow's.
        return stringIn(frame.thread) ? this.#approvals.park(this.chats.for(`${frame.thread}`), frame) : undefined;
      case 'approval_resolved':
        return this.#approvals.resolve(frame);
      case 'episode_seat_parked':
        return this.#approvals.parkSeat(home(), frame);
      case 'episode_seat_resumed':
        return this.#approvals.resume(episodeId, frame.seat);
      case 'broadcast_routed':
        return takerOf(frame).length
          ? home().projector.amend(`${frame.messageSeq}`, { to: takerOf(frame) })
          : undefined;
      case 'reaction_toggled':
        return this.#react(frame);
      case 'desk_task_completed':
        return this.#addTaskNotice(frame);
    }
  }

  /** An episode of format E starts at its question, as soon as that is known. */
  #takeHive(frame: Fields): HiveEvent | undefined {
    const event = this.#hive.take(frame);
    const { episodeId: id, chatId, openedBySeq } = event ?? {};
    const projector = id && openedBySeq ? this.chats.called(chatId)?.projector : undefined;
    if (projector && !projector.episodeOf(openedBySeq!)) projector.note({ id: id!, openedBySeq });
    return event;
  }

  /** A line between agents that is in no desk's episode goes to a chat of theirs. */
  #addLine({ row, chatId, episodeId }: HiveEvent, index: number): void {
    const pair = `dm:${idsIn([row!.author, ...idsIn(row!.audience)])
      .sort()
      .join('+')}`;
    const desk = this.chats.ofEpisode.get(episodeId ?? '') ?? this.chats.for(chatId ?? pair);
    this.chats.meet(readId(row!.author), desk);
    desk.projector.add(row, { index });
  }

  #addTaskNotice({ seq: id, atMillis, taskId, column, desk, originChatId }: Fields): void {
    if (!stringIn(originChatId)) return;
    const place = (stringIn(column) ?? 'done').replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase());
    const text = `${stringIn(desk) ? `@${desk} finished a task` : 'A task finished'} → ${place}`;
    const row = { id, author: SYSTEM_AUTHOR, text, atMillis, taskId };
    this.chats.for(`${originChatId}`).projector.add(row);
  }

  #react({ messageSeq, emoji, on, by: given }: Fields): void {
    const id = `${messageSeq}`;
    const projector = this.chats.list.all.findLast((desk) => desk.projector.rowOf(id))?.projector;
    const extra = projector?.rowOf(id)?.extra;
    const by = this.nameOf(readId(fieldsOf(given).id));
    const reactions = objectsIn(extra?.reactions).filter((each) => each.emoji !== emoji || each.by !== by);
    projector?.amend(id, { extra: { ...extra, reactions: on ? [...reactions, { emoji, by }] : reactions } });
  }
}
