// Reads a stream's frames as the history rows that they announce.
import { readId, type Fields } from '../../../model/rows/read-row.js';

/** The row that a frame carries, if it carries one. */
export function rowOfFrame(frame: Fields): Fields | undefined {
  const { type, seq, agentId, ...fields } = frame;
  delete fields.chatId;
  // `serve` sends people's rows too, and rows that have changed, each with its own id.
  if (type === 'agent_reply' || type === 'operator_message') {
    return { id: readId(seq) ?? seq, channel: agentId, author: agentId, ...fields };
  }
  return undefined;
}
