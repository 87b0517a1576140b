// Format E's events, which name a desk, a question and an episode each in a different place.
import { readId, type Fields } from '../../../model/rows/read-row.js';
import { idsIn, stringIn } from '../../json.js';
import { fieldsOf } from '../spelling.js';
import { failedRow } from './notices.js';

/** Where an episode is, and the row that opened it, as far as they are known. */
export interface Opening {
  chatId?: string;
  openedBySeq?: string;
}

export interface HiveEvent extends Opening {
  episodeId?: string;
  /** The row that it is: a private line, or a turn that was interrupted. */
  row?: Fields;
}

type Question = Opening & { starters: string[] };

function lineOf({ seq, sender, destination, onlyFor, text, atMillis }: Fields, episodeId?: string): Fields {
  const { type, id } = fieldsOf(destination);
  const audience = idsIn([type === 'agent' && id, ...idsIn(onlyFor)]).filter((agent) => agent !== sender);
  return { id: readId(seq), author: sender, text, atMillis, episodeId, audience, hiveMove: 'aside', hive: {} };
}

export class HiveEvents {
  /** The questions that the host has accepted, by its own number for each. */
  readonly #accepted = new Map<string | undefined, Question>();
  /** Those whose episode has not shown itself yet. */
  readonly #unopened = new Set<Question>();
  readonly #openings = new Map<string, Opening>();
  /** The episode in which two agents last wrote to each other. An answer may name none. */
  readonly #pairs = new Map<string, string>();

  /** Takes a frame, or a record in a frame's shape. Of any other format it says nothing. */
  take(frame: Fields): HiveEvent | undefined {
    const { type, agentId, seq, atMillis } = frame;
    const [hive, destination] = [fieldsOf(frame.hive), fieldsOf(frame.destination)];
    if (type === 'hive_accepted') return void this.#accept(frame);
    if (!frame.hive && !stringIn(type)?.startsWith('hive_')) return undefined;
    const chatId = stringIn(
      frame.chatId ?? frame.hiveId ?? hive.hiveId ?? (destination.type === 'hive' && destination.id),
    );
    const episodeId = this.#episodeOf(frame, readId(frame.episodeId ?? hive.episodeId));
    const opening = episodeId ? this.#openingOf(episodeId, chatId, frame) : { chatId };
    const event: HiveEvent = { ...opening, episodeId };
    if (type === 'hive_message') event.row = lineOf(frame, episodeId);
    if (type === 'hive_turn_interrupted')
      event.row = { ...failedRow(`${seq}`, frame.reason, undefined, { author: agentId, atMillis, episodeId }) };
    return event;
  }

  #accept({ sequence, chatId, source, sourceId, starters }: Fields): void {
    const question = { chatId: stringIn(chatId), openedBySeq: readId(source ?? sourceId), starters: idsIn(starters) };
    this.#accepted.set(readId(sequence), question);
    this.#unopened.add(question);
  }

  #episodeOf({ sender, destination }: Fields, named: string | undefined): string | undefined {
    const { type, id } = fieldsOf(destination);
    if (type !== 'agent') return named;
    const pair = [sender, id].sort().join('+');
    if (named) this.#pairs.set(pair, named);
    return this.#pairs.get(pair);
  }

  /** The ending names the question. Until then it is known only if no other could be meant. */
  #openingOf(episodeId: string, chatId: string | undefined, { openedAt, sender, agentId = sender }: Fields): Opening {
    const known = this.#openings.get(episodeId);
    const fitting = known
      ? []
      : [...this.#unopened].filter((each) => (chatId ? each.chatId === chatId : each.starters.includes(`${agentId}`)));
    const named = openedAt === undefined ? undefined : this.#accepted.get(readId(openedAt));
    const question = named ?? (fitting.length === 1 && openedAt === undefined ? fitting[0] : undefined);
    // A follow-up joins an open episode, and so never opens one.
    if (named) for (const each of this.#unopened) if (each.chatId === named.chatId) this.#unopened.delete(each);
    this.#unopened.delete(question!);
    const onlyChat = new Set(fitting.map((each) => each.chatId)).size === 1 ? fitting[0].chatId : undefined;
    const opening = {
      chatId: known?.chatId ?? chatId ?? onlyChat,
      openedBySeq: question?.openedBySeq ?? known?.openedBySeq,
    };
    this.#openings.set(episodeId, opening);
    return opening;
  }
}
