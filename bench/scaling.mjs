// Times ten times the input against the input, in each dimension that a history can grow in. About ten is right.
//   node scaling.mjs [SIZE]
import { groupTimeline } from '../dist/lib/model/index.js';
import { Journal, project } from '../dist/lib/sources/opencompany/index.js';
import { median } from './lib/figures.mjs';

const SIZE = Number(process.argv[2] ?? 1000);
const OUTSIDER = { kind: 'agent', id: 'zed' };

const message = (chat, more) => ({ kind: 'OperatorMessage', text: 'Well?', chat, ...more });
const reply = (chat, parent, agent, text, more) => ({
  kind: 'AgentReply',
  chat_id: chat,
  agent_id: agent,
  text,
  parent,
  ...more,
});
const row = (id, text, more) => ({ id: `${id}`, channel: 'ann', text, parentId: '0', ...more });
const repeated = (count, make) => Array.from({ length: count }, (_, at) => make(at)).flat();

function readEvents(events) {
  const journal = new Journal();
  events.forEach((event, seq) => journal.add({ seq, event }));
  return journal.desks.map(({ id }) => groupTimeline(journal.messagesOf(id, OUTSIDER)));
}

const readHistory = (rows) =>
  groupTimeline(project([{ id: '0', channel: 'operator', text: 'Well?' }, ...rows], { viewer: OUTSIDER }));

function foldedReferral(at) {
  const text = `@#legal May we do ${at}?`;
  const lines = [
    { authorId: 'ann', text, outbound: true },
    { authorId: 'lee', text: 'Yes.' },
  ];
  const referralConversation = { askerId: 'ann', otherId: 'lee', otherDeskId: 'legal', lines };
  return [row(2 * at + 1, `!question ${text}`), row(2 * at + 2, '!evidence They agree.', { referralConversation })];
}

const episode = { id: 'e', kind: 'post' };
const DIMENSIONS = {
  'Desks in a journal': [
    readEvents,
    (at) => [
      message(`desk${at}`),
      reply(`desk${at}`, 3 * at, 'ann', '!question @#desk0 Why?'),
      reply(`desk${at}`, 3 * at, 'hive-referral', '@lee on the Far desk answered the question: Because.'),
    ],
  ],
  'Unanswered chats': [readEvents, (at) => [message(`chat${at}`), reply('ops', undefined, 'ann', 'Hello.')]],
  'Agents on a desk': [readEvents, (at) => reply('ops', 0, `agent${at}`, '!support Yes.')],
  'Folded referrals in an episode': [readHistory, foldedReferral],
  'Folded asides in an episode': [
    readHistory,
    (at) =>
      row(at + 1, '!support Yes.', {
        asideConversation: { members: ['ann', 'bob'], lines: [{ authorId: 'ann', text: 'Hm.' }] },
      }),
  ],
  'Follow-ups in a D episode': [
    readHistory,
    (at) => [row(2 * at + 1, 'On it.', { episode }), row(2 * at + 2, 'And?', { channel: 'operator' })],
  ],
};

/** Each run has input of its own, so that nothing is remembered from the last. */
function millisFor(read, make, count) {
  const once = (input) => {
    const start = performance.now();
    read(input);
    return performance.now() - start;
  };
  return median(Array.from({ length: 7 }, () => once(repeated(count, make))));
}

for (const [name, [read, make]] of Object.entries(DIMENSIONS)) {
  const [large, small] = [10 * SIZE, SIZE].map((count) => millisFor(read, make, count));
  console.log(`${name}: ${small.toFixed(1)} ms, then ${large.toFixed(0)} ms, ${(large / small).toFixed(1)}x`);
}
