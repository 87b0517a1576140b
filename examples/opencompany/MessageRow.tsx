import { HiveMoveBadge, type MessageView } from 'hive-elements/react';
import type { ChatMessage } from './existing.js';

export function MessageRow({ message, view }: { message: ChatMessage; view?: MessageView }) {
  return (
    <p id={message.id}>
      <HiveMoveBadge move={view?.hiveMove} /> <b>{message.channel ?? message.from}</b> {view?.text ?? message.text}
    </p>
  );
}
