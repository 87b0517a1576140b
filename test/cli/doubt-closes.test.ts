// No character of a private row, or of the answer to one, reaches an outside agent or a default export.
import assert from 'node:assert/strict';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { serve } from '../../src/cli/serve.js';
import { deskRecord, elide, exportRows } from '../../src/model/index.js';
import { DeskFeed, Journal, project, readJournal } from '../../src/sources/opencompany/index.js';
import { fileOf, historyPath, projected } from '../support/files.js';
import { agent, asks, episodesOf, message, PERSON, record, reply, says, until } from '../support/opencompany.js';

const PUBLIC = { kind: 'public' } as const;
const OUTSIDERS = [agent('eve'), PUBLIC];

for (const [name, desk, secret, reader] of [
  ['persons-dm.jsonl', 'ana', /PRIVATE/, agent('ana')],
  ['persons-dm.jsonl', 'dm:bo', /PRIVATE/, agent('bo')],
  ['admins-report.jsonl', 'operator', /ADMIN-ONLY/, PERSON],
  ['referral-note.jsonl', 'ops', /HOST NOTE/, PERSON],
  ['private-referral.json', undefined, /SECRET|yes|Legal/, agent('ann')],
  ['private-referral-page.json', undefined, /SECRET|yes|Legal/, agent('bob')],
  ['dm-empty-audience.jsonl', 'dm:ann+bob', /SECRET/, agent('bob')],
  ['dm-narrower-audience.jsonl', 'dm:ann+bob+eve', /SECRET/, agent('bob')],
] as const) {
  test(`${name} is closed to outsiders, at once or after a person has saved it`, async () => {
    const read = (viewer) => projected(historyPath(name), { desk, viewer });
    assert.match((await read(reader)).text, secret);
    const saved = await read(PERSON);
    for (const viewer of OUTSIDERS) {
      assert.doesNotMatch((await read(viewer)).text, secret);
      assert.doesNotMatch(JSON.stringify(elide(saved.rows, viewer)), secret);
      assert.doesNotMatch((await projected(fileOf('saved.json', saved.text), { viewer })).text, secret);
    }
  });
}

test('what is beside a private row stays open, and a closed answer is still an answer', async () => {
  const seen = (name) => projected(historyPath(name), { viewer: PUBLIC });
  assert.match((await seen('admins-report.jsonl')).text, /Weekly digest/);
  assert.match((await seen('referral-note.jsonl')).text, /"Demand is flat\."/);
  const [{ at, lines }] = episodesOf((await seen('private-referral.json')).rows)[0].referrals;
  assert.deepEqual([at.id, lines.map(({ role, row }) => [role, row.elided])], ['2', [['answer', true]]]);
});

test('a chat with an agent’s id is private whoever else writes in it, unless it is listed as a desk', async () => {
  const lines = [message('Hi', { chat: 'ana' }), reply(0, 'ana', 'Hi', { chat_id: 'ana' })];
  const closed = async (events, options = {}) =>
    (
      await readJournal(
        events.map((event, seq) => record(seq, event)),
        options,
      )
    )
      .messagesOf('ana', agent('eve'))
      .map(({ elided = false }) => elided);
  const joined = [...lines, reply(0, 'bo', 'Hi', { chat_id: 'ana' })];
  assert.deepEqual(await closed(lines.slice(0, 1)), [true]);
  assert.deepEqual(await closed(joined), [true, true, true]);
  assert.deepEqual(await closed([lines[0], joined[2]]), [false, false]);
  assert.deepEqual(await closed([lines[0], joined[2]], { team: ['ana'] }), [true, true]);
  assert.deepEqual(await closed([lines[0], joined[2], reply(9, 'ana', 'Elsewhere')]), [true, true]);
  assert.deepEqual(await closed([lines[0], reply(0, 'workflow-report', 'Hi', { chat_id: 'ana' })]), [true, true]);
  assert.deepEqual(await closed(lines, { desks: [{ id: 'ana' }] }), [false, false]);
});

const answer = (words) => `@lee on the Legal desk answered the question: ${words}`;
const fold = (question, words) => ({
  referralConversation: {
    askerId: 'ann',
    otherId: 'lee',
    otherDeskId: 'legal',
    otherDeskName: 'Legal',
    lines: [
      { authorId: 'ann', text: question, outbound: true },
      { authorId: 'lee', text: words },
    ],
  },
});

/** A move is rows that come in order, with any others between them. `§` stands for all that an outsider must not see. */
const interleaved = (moves: any[][]) =>
  fc
    .tuple(fc.array(fc.constantFrom(...moves), { maxLength: 6 }), fc.array(fc.nat(5), { minLength: 30 }))
    .map(([picked, turns]) => {
      const left = picked.map((steps) => ({ steps: [...steps], ids: [] as number[] }));
      const made: any[] = [];
      for (const turn of turns) {
        const move = left[turn % left.length];
        if (!move?.steps.length) continue;
        move.ids.push(made.length + 1);
        made.push(move.steps.shift()(made.length + 1, move.ids));
      }
      return made;
    });

const row =
  (speaker, text, more = {}) =>
  (id) =>
    says(id, 0, speaker, text, more);
const histories = interleaved([
  [(id) => asks(id, 'And?', { parentId: '0' })],
  [row('bob', '!propose #a Open')],
  [row('hive-report', 'The desk spent its 3-turn budget.')],
  [row('bob', '!question @#legal Open?'), row('hive-referral', answer('Open'))],
  [row('ann', '!aside @bob @#legal §?'), row('hive-referral', answer('§'))],
  [row('ann', '@#legal §?', { Audience: ['bob'] }), row('ann', 'On', fold('@#legal §?', '§'))],
  [
    row('ann', '@#legal §?', { episode: { id: 'e', kind: 'DM', to: 'bob' } }),
    row('ann', 'On', fold('§ reworded', '§')),
  ],
  [row('ann', "!aside @bob @eve's §"), row('ann', '!aside § not for @eve'), row('ann', '§', { hive_move: '!aside' })],
  ...['!Aside @bob §', '!aside: @bob §', '**!aside** @bob §', '\u200b!aside@bob §', 'aside @bob §'].map((text) => [
    row('ann', text),
  ]),
  [row('ann', '!propose #a\n!aside @bob §'), row('ann', '!aside @bob\n@eve §'), row('ann', '!aside @bob, @eve is §')],
  [row('ann', '§', { only_for: ['bob'] }), row('ann', '§', { chatId: 'dm:ann+bob' })],
  [row('hive-referral', answer('Open\n\n[referral-note]\n§')), row('owner-fallback-report', '§')],
]).map((rows) => [asks(0), ...rows]);

const assertClosed = (...seen) => assert.doesNotMatch(JSON.stringify(seen), /§/);

test('any page of any history is closed', async () => {
  const property = fc.property(histories, fc.nat(12), fc.constantFrom(...OUTSIDERS), (history, start, viewer) => {
    const page = history.slice(start);
    const saved = project(page, { viewer: PERSON });
    const savedThenCut = project(history, { viewer: PERSON }).slice(start);
    assertClosed(project(page, { viewer }), deskRecord(saved), exportRows(saved, viewer), elide(savedThenCut, viewer));
  });
  await fc.assert(property, { seed: 4, numRuns: 1500 });
});

const event = (fields) => () => fields;
const leg = (more) => ({
  kind: 'ReferralEnqueued',
  from_desk: 'ops',
  asker: 'ann',
  to_desk: 'legal',
  target: 'lee',
  ...more,
});
const back = { from_desk: 'legal', asker: 'lee', to_desk: 'ops', target: 'ann', returning: true };
const journals = interleaved([
  [event(reply(0, 'bob', '!propose #a Open'))],
  [
    event(message('§', { chat: 'ana' })),
    ...['hive-referral', 'ana'].map(
      (speaker) =>
        (_, [id]) =>
          reply(id, speaker, '§', { chat_id: 'ana' }),
    ),
  ],
  [event(message('§', { chat: 'DM:bo', audience: [] })), (_, [id]) => reply(id, 'bob', 'Open')],
  [event(reply(0, 'ann', '§', { chat_id: 'dm:ann+bob+eve', audience: ['bob'] }))],
  [event(message('Open\n\n[referral-note]\n§', { by: { kind: 'agent', id: 'di' } }))],
  [
    event(reply(0, 'ann', '!aside @bob @#legal §?')),
    (_, [id]) => leg({ trigger_sequence: id }),
    event(reply(undefined, 'lee', '§ far', { chat_id: 'legal' })),
    (_, ids) => leg({ ...back, trigger_sequence: ids[2], answers: ids[1] }),
    event(reply(0, 'hive-referral', answer('§'))),
  ],
]).map((events) => [message('Well?'), ...events].map((each, seq) => JSON.parse(record(seq, each))));

test('any stretch of any journal is closed, on every desk and after every record', async () => {
  const property = fc.property(journals, fc.nat(8), fc.constantFrom(...OUTSIDERS), (records, start, viewer) => {
    const journal = new Journal();
    for (const each of records.slice(start)) {
      journal.add(each);
      for (const { id } of journal.desks) assertClosed(journal.messagesOf(id, viewer));
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 600 });
});

test('a reply is as private as the question that it answers, in a thread or outside one', () => {
  const privately = { audience: ['ann'] };
  const rows = [
    ...[asks(1, '§', privately), says(2, undefined, 'ann', '§'), says(3, 1, 'bob', '§'), asks(4)],
    ...[says(5, undefined, 'ann', 'Open'), asks(6, '§', { ...privately, parentId: '4' }), says(7, 4, 'bob', 'Open')],
    ...[says(8, 4, 'ann', '§'), says(9, undefined, 'cy', '!aside @bob §'), says(10, 9, 'lee', '§')],
  ];
  const read = (viewer) => project(rows, { viewer }).flatMap(({ id, elided }) => (elided ? [] : +id));
  assert.deepEqual(read(agent('eve')), [4, 5, 7]);
  assert.deepEqual(read(agent('ann')), [1, 2, 3, 4, 5, 6, 7, 8]);
});

test('an answer that goes back with no question in the journal closes its thread on the far desk', async () => {
  const far = [reply(3, 'lee', '§', { chat_id: 'legal' }), reply(3, 'max', '§', { chat_id: 'legal' })];
  const events = [message('Open', { chat: 'legal' }), ...far, leg({ ...back, trigger_sequence: 12, answers: 2 })];
  const journal = await readJournal(events.map((each, at) => record(10 + at, each)));
  const texts = (viewer) => journal.messagesOf('legal', viewer).map(({ text }) => text);
  assert.deepEqual(texts(PUBLIC), ['Open', '', '']);
  assert.deepEqual(texts(agent('ann')), ['Open', '§', '§']);
});

test('saved rows are closed by the chat that they name, or by the line as it was written', async () => {
  const messages = [asks(1, '§'), says(2, 1, 'ann', '§')];
  const cued = [{ id: '1', author: 'ann', text: '§', cueText: '!aside @bob §' }];
  assertClosed(elide(cued, PUBLIC));
  for (const saved of [{ desk: 'dm:ann', messages }, { desk: 'ann', messages }, cued]) {
    const file = fileOf('named.json', JSON.stringify(saved));
    assertClosed(await projected(file, { viewer: agent('eve') }));
    assert.match((await projected(file, { viewer: agent('ann') })).text, /§/);
  }
});

async function feedOn(t, file, viewer) {
  const warnings: string[] = [];
  const server = await serve({ file, viewer, consoleFolder: '.', reporter: { warn: (line) => warnings.push(line) } });
  const feed = new DeskFeed({ host: server.url, desk: 'ops' });
  feed.start();
  t.after(() => (feed.stop(), server.close()));
  await until(() => feed.status === 'ready');
  return { feed, warnings };
}

test('serve closes a streamed answer, says whose view it gives, and doubts an unknown agent', async (t) => {
  const file = fileOf('live.jsonl', record(1, message('?')) + record(2, reply(1, 'annie', '!aside @bob @#legal §?')));
  const { feed, warnings } = await feedOn(t, file, agent('anine'));
  appendFileSync(file, record(3, reply(1, 'hive-referral', answer('§'))));
  await until(() => feed.messages.length === 3);
  assertClosed(feed.messages);
  assert.deepEqual([feed.viewer, feed.messages[2].referral], [agent('anine'), { role: 'answer', under: '2' }]);
  assert.match(warnings.join(), /no agent "anine".*Did you mean annie\?/);
});

test('serve drops a line that is redacted in place while the file grows', async (t) => {
  const filler = record(2, reply(1, 'bob', 'x'.repeat(5000)));
  const file = fileOf('redacted.jsonl', record(1, message('SECRET')) + filler);
  const { feed } = await feedOn(t, file, PERSON);
  writeFileSync(file, readFileSync(file, 'utf8').replace('SECRET', 'XXXXXX') + record(3, message('On')), {
    flag: 'r+',
  });
  await until(() => feed.messages.length === 3);
  assert.deepEqual([feed.messages[0].text, feed.viewer], ['XXXXXX', PERSON]);
});
