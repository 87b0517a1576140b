// A journal's referrals: ties each leg to the question that it carries, and to the rows that it brings.
import { audienceOf, isPrivate, PERSON } from '../../../model/rows/privacy.js';
import { readId, type Fields } from '../../../model/rows/read-row.js';
import { readFlag } from '../../../model/rows/values.js';
import { idsIn, stringIn } from '../../json.js';
import type { SentQuestion } from '../projection/exchanges.js';
import type { Chats } from './chats.js';
import { Crossings, type Leg } from './crossings.js';
import type { Sequence } from './sequence.js';

export class Referrals {
  readonly crossings = new Crossings();
  /** The questions still out, by the id of the record that sent them. */
  readonly #questions = new Map<string | undefined, SentQuestion & { leg: Leg }>();

  constructor(
    private readonly chats: Chats,
    private readonly sequence: Sequence,
  ) {}

  add(event: Fields, id: string | undefined): void {
    const from = this.chats.for(stringIn(event.fromDesk));
    this.chats.list.name(from, stringIn(event.fromDeskName) ?? from.id);
    const [asker, agentId, deskId] = [event.asker, event.target, event.toDesk].map(readId);
    const [under, answers] = [event.triggerSequence, event.answers].map(this.sequence.idOf);
    const sent = from.projector.rowAt(from.projector.positionOf(under ?? '') ?? -1, PERSON);
    const sides = idsIn([asker, agentId]);
    // A row that is not in the journal may have been private.
    const readers = !sent || isPrivate(sent) ? [...new Set([...sides, ...(sent ? audienceOf(sent) : [])])] : undefined;
    const leg: Leg = { deskId: deskId ?? '', speakers: sides, readers };
    if (readFlag(event.returning)) {
      const question = this.#questions.get(answers);
      this.#questions.delete(answers);
      if (question) {
        question.returned = true;
        this.crossings.end(question.leg);
      } else if (under) from.projector.withhold(under, sides);
      const back = {
        speakers: idsIn([asker]),
        asker: agentId ?? '?',
        readers: question ? question.leg.readers : sides,
      };
      this.crossings.expect({ ...leg, ...back });
    } else if (under) {
      const question = { under, asker, deskId, agentId, leg };
      this.#questions.set(id, question);
      this.crossings.expect(leg);
      from.projector.ask(question);
    }
  }
}
