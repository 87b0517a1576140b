// The chats that are no desk: those between agents, `dm:a+b`, and a person's with one agent, `dm:a` or plain `a`.
import { isPrivate } from '../../model/rows/privacy.js';
import type { MessageView } from '../../model/rows/types.js';

/** Who may read a chat besides people. */
export interface ChatReaders {
  agents: readonly string[];
  /** It may yet turn out to be a desk. Its rows are kept from other agents, but are not called private. */
  inDoubt?: boolean;
}

/** The agents that a chat's id names, if it starts with `dm:`. */
export const participantsOf = (chat: string | undefined): string[] | undefined =>
  /^\s*dm:/i.test(chat ?? '')
    ? chat!
        .replace(/^\s*dm:/i, '')
        .split('+')
        .map((id) => id.trim() || '?')
    : undefined;

/** The audience of a row in a chat: its own if it has one, else the chat's other agents. */
export function audienceAmong(row: MessageView, agents: readonly string[]): string[] {
  if (row.audience && isPrivate(row)) return row.audience;
  const others = agents.filter((id) => row.byPerson || id !== row.author);
  return others.length ? others : [...agents];
}
