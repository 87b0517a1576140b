// Rows for what a host records outside its rows: a turn that failed, and a wait for a person.
import { audienceOf, isPrivate } from '../../../model/rows/privacy.js';
import { knownFields, type Fields } from '../../../model/rows/read-row.js';
import { SYSTEM_AUTHOR } from '../../../model/rows/sentences.js';
import type { MessageView } from '../../../model/rows/types.js';
import { stringIn } from '../../json.js';

/** A row of the host's own, unless `fields` name an agent, whose turn it then is. */
export const notice = (fields: Fields): MessageView =>
  knownFields({ ...fields, author: fields.author ?? SYSTEM_AUTHOR, turn: Boolean(fields.author), projected: true });

/** A turn that left no row. It is as private as its question. */
export const failedRow = (id: string, cause: unknown, question: MessageView | undefined, fields: Fields): MessageView =>
  notice({
    ...fields,
    id: `${id}:failed`,
    text: stringIn(cause) ?? 'The turn failed, and the host gave no cause.',
    status: 'failed',
    target: question?.id,
    episodeId: fields.episodeId ?? question?.episodeId,
    audience: question && isPrivate(question) ? [question.author, ...audienceOf(question)] : undefined,
  });

/** A wait that no reply stands for. `what` is the host's name for the thing to approve, such as `payment.send`. */
export const waitingRow = (agent: unknown, what: unknown, fields: Fields): MessageView => ({
  ...notice({
    ...fields,
    author: stringIn(agent),
    text: stringIn(agent) ? '' : 'An agent asked for approval.',
    steps: [{ kind: 'note', status: 'awaiting_approval', label: stringIn(what) ?? 'An approval' }],
    status: 'waiting',
  }),
  turn: false,
});
