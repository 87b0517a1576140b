// A stand-in for what the console has before it adopts anything: its message type, its history and its router.
import { useEffect, useState, useSyncExternalStore } from 'react';

export interface ChatMessage {
  /** The host's id with an `h` before it. */
  id: string;
  from: 'you' | 'company' | 'system';
  at: number;
  text: string;
  /** The speaker. */
  channel?: string;
  byPerson?: boolean;
  parentId?: string;
}

type HistoryRow = Omit<ChatMessage, 'from' | 'at'> & { mine: boolean; atMillis: number; author?: string };

function toMessage({ id, parentId, mine, atMillis, ...rest }: HistoryRow): ChatMessage {
  delete rest.author;
  return { ...rest, id: `h${id}`, parentId: parentId && `h${parentId}`, from: mine ? 'you' : 'company', at: atMillis };
}

export function useChat(desk: string): ChatMessage[] {
  const [loaded, setLoaded] = useState<Record<string, ChatMessage[]>>({});
  useEffect(() => {
    void fetch(`/api/v1/company/chat/history?desk=${desk}`)
      .then((response) => response.json())
      .then((rows: HistoryRow[]) => setLoaded((all) => ({ ...all, [desk]: rows.map(toMessage) })));
  }, [desk]);
  return loaded[desk] ?? [];
}

function onHashChange(listener: () => void) {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** Two segments and a query: any further segment is lost. */
export function useRoute() {
  const [path, query] = useSyncExternalStore(onHashChange, () => location.hash).split('?');
  const [, view = 'chat', desk = 'ops'] = path.split('/');
  return { view, desk, query: new URLSearchParams(query) };
}
