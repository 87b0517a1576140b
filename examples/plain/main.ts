import 'hive-elements';
import { members, messages } from 'hive-elements/samples';

const transcript = document.querySelector('hive-transcript')!;
const output = document.querySelector('output')!;
transcript.members = members;
transcript.messages = messages;

transcript.renderActions = (row, { signal }) => {
  const button = Object.assign(document.createElement('button'), { className: 'flag', textContent: 'Flag' });
  button.addEventListener('click', () => (output.value = `Flagged ${row.id}`), { signal });
  return button;
};
transcript.renderBody = (row) => (row.hiveMove === 'commit' ? `Decided: ${row.text}` : undefined);

transcript.hrefFor = ({ desk, episode, row }) => (desk ? `#/desks/${desk}` : `#/at/${row ?? episode}`);
transcript.addEventListener('hive-navigate', (event) => {
  if (!event.detail.desk) return; // The transcript shows its own rows.
  event.preventDefault();
  output.value = `Open the desk ${event.detail.desk}`;
});
