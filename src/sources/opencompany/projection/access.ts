// Who may read a desk's rows, beyond what each row says of itself.
import { isPrivate, rowFor, stubOf } from '../../../model/rows/privacy.js';
import { readRow } from '../../../model/rows/read-row.js';
import type { MessageView, Viewer } from '../../../model/rows/types.js';
import { closedRows } from '../../../model/timeline/closed-rows.js';
import type { Stubs } from '../../../model/timeline/private-referrals.js';
import { sameJson } from '../../json.js';
import { audienceAmong, type ChatReaders } from '../private-chats.js';
import type { Exchange } from './exchanges.js';

export class Access {
  /** The only agents who read some rows that may answer a private question, by the id of a row or of an exchange. */
  readonly withheld = new Map<string, readonly string[]>();
  #chat?: ChatReaders & { copies: WeakMap<MessageView, MessageView> };

  /** `rows` are the desk's, by position. */
  constructor(private readonly rows: readonly (MessageView | undefined)[]) {}

  /** Tells whether that is a change. */
  restrictTo(readers: ChatReaders | undefined): boolean {
    const { agents, inDoubt } = this.#chat ?? {};
    if (sameJson(agents, readers?.agents) && inDoubt === readers?.inDoubt) return false;
    this.#chat = readers && { ...readers, copies: new WeakMap() };
    return true;
  }

  /** A row of `exchange` as `viewer` may see it. */
  seenBy(row: MessageView, exchange: Exchange, viewer: Viewer): MessageView {
    if (viewer.kind === 'person') return rowFor(this.#inChat(row), viewer);
    const stub = (exchange.refers || row.within) && this.#closedIn(exchange, viewer).get(row.id);
    if (stub) return stub;
    const withheld = this.withheld.get(row.id) ?? this.withheld.get(exchange.id);
    const limits = [withheld, this.#chat?.inDoubt ? this.#chat.agents : undefined];
    const isLet = limits.every((agents) => !agents || (viewer.kind === 'agent' && agents.includes(viewer.id)));
    return isLet ? rowFor(this.#inChat(row), viewer) : stubOf(row);
  }

  /** A row with the audience that its chat gives it. */
  #inChat(row: MessageView): MessageView {
    const chat = this.#chat;
    if (!chat || chat.inDoubt || isPrivate(row) || row.unreadable) return row;
    if (!chat.copies.has(row)) chat.copies.set(row, { ...row, audience: audienceAmong(row, chat.agents) });
    return chat.copies.get(row)!;
  }

  #closedIn(exchange: Exchange, viewer: Viewer): Stubs {
    const closed = (exchange.closed ??= new Map<Viewer, Stubs>());
    if (!closed.has(viewer)) {
      const stored = exchange.positions.flatMap((position) => this.rows[position] ?? []);
      const rows = stored.map((row) => readRow(this.#inChat(row)));
      closed.set(viewer, closedRows(rows, viewer, exchange.episodeId));
    }
    return closed.get(viewer)!;
  }
}
