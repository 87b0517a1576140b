import { useMemo } from 'react';
import type { ChatMessage } from './existing.js';
import { MessageRow } from './MessageRow.js';
import { hostId, toViews } from './views.js';

export function Thread({ messages, root }: { messages: ChatMessage[]; root: string }) {
  const views = useMemo(() => new Map(toViews(messages).map((view) => [view.id, view])), [messages]);
  return messages
    .filter(({ parentId }) => parentId === root)
    .map((message) => <MessageRow key={message.id} message={message} view={views.get(hostId(message.id))} />);
}
