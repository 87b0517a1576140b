import { HiveTranscript } from 'hive-elements/react';
import { members, messages } from 'hive-elements/samples';
import { createContext, useContext, useState } from 'react';

const User = createContext('nobody');

function Flag() {
  const user = useContext(User);
  const [flagged, setFlagged] = useState(false);
  return (
    <button className="flag" onClick={() => setFlagged(!flagged)}>
      {flagged ? `Flagged by ${user}` : 'Flag'}
    </button>
  );
}

export function Desk() {
  const [toggled, setToggled] = useState('nothing');
  return (
    <User.Provider value="Dana">
      <HiveTranscript
        style={{ height: '90vh' }}
        expand="all"
        messages={messages}
        members={members}
        renderActions={() => <Flag />}
        renderBody={(row) => row.hiveMove === 'aside' && !row.elided && <q>{row.text}</q>}
        onHiveToggle={(event) => setToggled(event.detail.episodeId)}
      >
        <output slot="footer">Toggled {toggled}</output>
      </HiveTranscript>
    </User.Provider>
  );
}
