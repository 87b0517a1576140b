import { HiveProvider, type Place } from 'hive-elements/react';
import 'hive-elements/themes/shadcn.css';
import { StrictMode, useCallback } from 'react';
import { createRoot } from 'react-dom/client';
import { ChatPane } from './ChatPane.js';
import { useChat, useRoute } from './existing.js';
import { Rail, useCompany } from './Rail.js';
import { Tabs } from './Tabs.js';
import { Thread } from './Thread.js';
import { transcriptHref, TranscriptView } from './TranscriptView.js';

function Console() {
  const { view, desk, query } = useRoute();
  const company = useCompany();
  const messages = useChat(desk);
  const info = company.desks.find(({ id }) => id === desk);
  const thread = query.get('thread');
  const hrefFor = useCallback((place: Place) => transcriptHref(desk, place), [desk]);
  return (
    <HiveProvider hrefFor={hrefFor}>
      <div className="console hive-shadcn">
        <Rail {...company} />
        {info ? <Tabs desk={info} /> : <header />}
        <main>
          {view === 'transcript' ? (
            <TranscriptView desk={desk} at={query.get('at')} />
          ) : (
            <ChatPane desk={desk} messages={messages} />
          )}
        </main>
        <aside>{thread && <Thread messages={messages} root={thread} />}</aside>
      </div>
    </HiveProvider>
  );
}

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Console />
  </StrictMode>,
);
