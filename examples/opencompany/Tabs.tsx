import { isHiveDesk, type DeskInfo } from 'hive-elements/opencompany';
import { transcriptHref } from './TranscriptView.js';

export function Tabs({ desk }: { desk: DeskInfo }) {
  return (
    <header>
      <a href={`#/chat/${desk.id}`}>Chat</a> {isHiveDesk(desk) && <a href={transcriptHref(desk.id)}>Transcript</a>}
    </header>
  );
}
