import { HiveDesk, type Place } from 'hive-elements/react';
import { useEffect, useRef, type ComponentRef } from 'react';
import { hostId } from './views.js';

export function transcriptHref(here: string, { desk = here, episode, row = episode }: Place = {}) {
  return `#/transcript/${encodeURIComponent(desk)}${row ? `?at=${encodeURIComponent(row)}` : ''}`;
}

export function TranscriptView({ desk, at }: { desk: string; at: string | null }) {
  const element = useRef<ComponentRef<typeof HiveDesk>>(null);
  useEffect(() => {
    if (at) void element.current!.reveal(hostId(at));
  }, [desk, at]);
  return <HiveDesk ref={element} desk={desk} style={{ height: '100%' }} />;
}
