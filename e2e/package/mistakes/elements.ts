// Each marked line must fail the type check, and no other may.
import 'hive-elements/desk';
import { HiveMessage } from 'hive-elements/elements/hive-message';
import type { MessageView } from 'hive-elements/model';

const transcript = document.createElement('hive-transcript');
const rows: MessageView[] = [{ id: '1', author: 'ada', text: 'Hello.' }];
transcript.messages = rows;
transcript.addEventListener('hive-toggle', ({ detail }) => detail.collapsed satisfies boolean);
document.addEventListener('hive-navigate', ({ detail }) => detail.row?.length);
document.createElement('hive-desk').desk = 'ops';

// @ts-expect-error no such order
transcript.order = 'sideways';
// @ts-expect-error a row has an author
transcript.messages = [{ id: '1', text: 'Hello.' }];
// @ts-expect-error no such move
transcript.messages = [{ ...rows[0], hiveMove: 'shrug' }];
// @ts-expect-error no such label
transcript.strings = { nonsense: 'x' };
// @ts-expect-error a toggle has no row
transcript.addEventListener('hive-toggle', ({ detail }) => detail.row);
// @ts-expect-error a row has no sender
transcript.renderBody = (row) => row.from;
// @ts-expect-error one row, not a list
new HiveMessage().message = rows;
// @ts-expect-error the insides are not public
transcript.flush();
