import { useEffect, useRef } from 'react';
import type { ChatMessage } from './existing.js';
import { Timeline } from './Timeline.js';

export function ChatPane({ desk, messages }: { desk: string; messages: ChatMessage[] }) {
  const pane = useRef<HTMLDivElement>(null);
  const isLoaded = messages.length > 0;
  useEffect(() => {
    const box = pane.current!;
    const drawn = Array.from(box.querySelectorAll('hive-episode'), (episode) => episode.updateComplete);
    void Promise.all(drawn).then(() => box.scrollTo({ top: box.scrollHeight }));
  }, [desk, isLoaded]);
  return (
    <div ref={pane} style={{ height: '100%', overflow: 'auto' }}>
      <Timeline messages={messages} />
    </div>
  );
}
