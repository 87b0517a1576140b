import { groupTimeline } from 'hive-elements/model';
import { HiveEpisode } from 'hive-elements/react';
import { useMemo } from 'react';
import type { ChatMessage } from './existing.js';
import { MessageRow } from './MessageRow.js';
import { hostId, toViews } from './views.js';

export function Timeline({ messages }: { messages: ChatMessage[] }) {
  const entries = useMemo(() => groupTimeline(toViews(messages)), [messages]);
  const own = new Map(messages.map((message) => [hostId(message.id), message]));
  return entries.map((entry) => {
    if (entry.kind === 'episode') return <HiveEpisode key={entry.id} messages={entry.rows} />;
    const message = own.get(entry.row.id);
    return message && !message.parentId && <MessageRow key={message.id} message={message} view={entry.row} />;
  });
}
