// What waits for a person in a journal: a reply that asked for approval, or a seat that the host has parked.
import { readId, type Fields } from '../../../model/rows/read-row.js';
import { asksApproval } from '../../../model/rows/steps.js';
import type { MessageView } from '../../../model/rows/types.js';
import { idsIn } from '../../json.js';
import { waitingRow } from '../projection/notices.js';
import type { JournalDesk } from './chats.js';

/** A row that waits. */
interface Wait {
  desk: JournalDesk;
  rowId: string;
  /** The approvals still open. It has none if only its step says that it waits. */
  open: Set<unknown>;
  /** What people said to the others. */
  verdicts?: Set<unknown>;
  /** It is a reply, and not a row that was made for the wait. */
  isReply?: boolean;
}

const VERDICTS = new Map<unknown, string>([
  ['approve', 'approved'],
  ['deny', 'denied'],
]);

export class Approvals {
  /** The approvals that no row stands for yet. */
  readonly #parked = new Map<unknown, Fields & { desk: JournalDesk }>();
  readonly #waits = new Set<Wait>();
  /** The waits of each episode's seats. */
  readonly #seats = new Map<string | undefined, Map<unknown, Wait>>();
  #isRecorded = false;

  park(desk: JournalDesk, event: Fields): void {
    this.#isRecorded = true;
    this.#parked.set(event.approvalId, { ...event, desk });
  }

  /** An approval is parked just before the reply that asks for it. A seat that writes is parked no longer. */
  replied(desk: JournalDesk, { id: rowId, author, episodeId, steps }: MessageView): void {
    this.resume(episodeId, author);
    if (!steps?.some(asksApproval)) return;
    const open = new Set(this.#takeParked(desk).map(({ approvalId }) => approvalId));
    if (!open.size && this.#isRecorded) return;
    this.#waits.add({ desk, rowId, open, isReply: true });
    desk.projector.amend(rowId, { status: 'waiting' });
  }

  /** A turn has ended, so what no reply has asked for needs a row of its own. */
  turnEnded(desk: JournalDesk): void {
    for (const { approvalId, effectKind, atMillis } of this.#takeParked(desk))
      this.#notify(desk, { id: `${approvalId}:waiting`, atMillis }, [approvalId], undefined, effectKind);
  }

  parkSeat(desk: JournalDesk, { seq, seat, episodeId, approvalIds, atMillis }: Fields): void {
    const [ids, episode] = [idsIn(approvalIds), readId(episodeId)];
    const kind = this.#parked.get(ids[0])?.effectKind;
    for (const id of ids) this.#parked.delete(id);
    this.resume(episode, seat);
    // The seat's own reply may say it already.
    const own = [...this.#waits].findLast(({ isReply, rowId }) => {
      const row = isReply ? desk.projector.rowOf(rowId) : undefined;
      return row && row.author === seat && row.episodeId === episode;
    });
    for (const id of ids) own?.open.add(id);
    const wait = own ?? this.#notify(desk, { id: seq, episodeId, atMillis }, ids, seat, kind);
    this.#seats.set(episode, (this.#seats.get(episode) ?? new Map<unknown, Wait>()).set(seat, wait));
  }

  /** One seat of an episode waits no longer, or with no `seat` none does. */
  resume(episodeId: string | undefined, seat?: unknown): void {
    for (const [each, wait] of this.#seats.get(episodeId) ?? []) if (each === (seat ?? each)) this.#end(wait);
  }

  resolve({ approvalId, verdict }: Fields): void {
    this.#isRecorded = true;
    if (this.#parked.delete(approvalId)) return;
    const waits = [...this.#waits];
    const own = waits.filter(({ open }) => open.delete(approvalId));
    // It may have been parked before the journal's first line.
    const ended = own.length ? own : waits.filter(({ open, isReply }) => isReply && !open.size).slice(0, 1);
    for (const wait of own) (wait.verdicts ??= new Set()).add(verdict);
    for (const wait of ended) if (!wait.open.size) this.#end(wait);
  }

  #takeParked(desk: JournalDesk): Fields[] {
    return [...this.#parked.values()].filter((each) => each.desk === desk && this.#parked.delete(each.approvalId));
  }

  #notify(desk: JournalDesk, fields: Fields, approvalIds: unknown[], agent: unknown, kind: unknown): Wait {
    const row = waitingRow(agent, kind, fields);
    const wait = { desk, rowId: row.id, open: new Set(approvalIds) };
    this.#waits.add(wait);
    desk.projector.add(row);
    return wait;
  }

  #end(wait: Wait): void {
    if (!this.#waits.delete(wait)) return;
    const { desk, rowId, open, verdicts } = wait;
    // No approval names its step, so a verdict is given only where all of the row's had the same.
    const result = !open.size && verdicts?.size === 1 && VERDICTS.get([...verdicts][0]);
    const steps =
      result && desk.projector.rowOf(rowId)?.steps?.map((step) => (asksApproval(step) ? { result, ...step } : step));
    desk.projector.amend(rowId, { status: undefined, ...(steps && { steps }) });
  }
}
