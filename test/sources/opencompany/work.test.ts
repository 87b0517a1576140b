// Desks that work rather than vote, and the recording of a real host: from a journal, from history and live.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CompanyFeed, DeskFeed, project, readJournal } from '../../../src/sources/opencompany/index.js';
import {
  agent,
  asks,
  episodesOf,
  fixture,
  fixtureText,
  ids,
  message,
  PERSON,
  record,
  reply,
  says,
  until,
} from '../../support/opencompany.js';
import { UnrulyHost } from '../../support/unruly-host.js';

const rowsOf = async (name, { lines = Infinity, desk = 'ops', viewer = PERSON as any } = {}) =>
  (await readJournal([fixtureText(name).split('\n').slice(0, lines).join('\n')])).messagesOf(desk, viewer);
const journalOf = async (...events) =>
  (await readJournal(events.map((event, seq) => record(seq, event)))).messagesOf('ops', PERSON);
const read = (rows, options = {}) => project(rows, { viewer: PERSON, ...options });
const withStatus = (rows) => rows.flatMap(({ id, target, status }) => (status ? `${target ?? id} ${status}` : []));
const post = (kind, more = {}) => ({ episode: { id: 'ep1', revision: 0, kind, ...more } });
const asksApproval = { steps: [{ status: 'awaiting_approval', label: 'Pay' }] };

async function hostOf(t, ops: any[], fields = {}) {
  const host = Object.assign(await UnrulyHost.start({ ops }), fields);
  t.after(() => host.close());
  return host;
}

async function feedOn(t, host, options = {}, Feed: any = DeskFeed) {
  const feed = new Feed({ host: host.url, desk: 'ops', timings: { retryMillis: 5 }, ...options });
  feed.start();
  t.after(() => feed.stop());
  await until(() => feed.status !== 'loading');
  return feed;
}

test('a D journal has its hand-off, its ask once, its files and its result', async () => {
  const rows = await rowsOf('work-d.jsonl');
  const [episode] = episodesOf(rows);
  assert.deepEqual(ids(episode.rows), ['1', '3', '5', '7', '9', '10', '11', '12', '13', 'ep1:end']);
  assert.deepEqual(
    episode.turnRows.map(({ hiveMove, to }) => `${hiveMove ?? ''}${to ?? ''}`),
    ['handoffbo', '', 'done', 'result'],
  );
  assert.deepEqual(
    rows.flatMap(({ attachments = [] }) => attachments.map(({ name }) => name)),
    ['stops.csv', 'route-plan.md'],
  );
  assert.deepEqual(
    [rows[0].author, rows[6].extra!.taskId, rows.at(-1)!.text],
    ['someone', 't1', '@bo finished a task → In review'],
  );
  assert.deepEqual(rows[8].extra, { parentId: '1', reactions: [{ emoji: '👍', by: 'operator' }] });
  assert.deepEqual(withStatus(rows), []);
  const stubs = (await rowsOf('work-d.jsonl', { viewer: agent('eve') })).filter(({ elided }) => elided);
  assert.deepEqual([ids(stubs), stubs.some(({ extra }) => extra)], [['5', '7', '10'], false]);
});

test('a parked seat whose reply asks for approval waits once', async () => {
  const asker = { ...post('post'), ...asksApproval };
  const parked = { kind: 'EpisodeSeatParked', chat_id: 'ops', episode_id: 'ep1', seat: 'bo', approval_ids: ['a'] };
  const events = [message('Go?'), reply(0, 'bo', 'May I?', asker), parked];
  assert.deepEqual(withStatus(await journalOf(...events)), ['1 waiting']);
  assert.deepEqual(withStatus(await journalOf(...events, { kind: 'ApprovalResolved', approval_id: 'a' })), []);
  const episodes = [{ id: 'ep1', status: 'open', waiting: [{ seat: 'bo' }] }];
  assert.deepEqual(withStatus(read([asks(1), says(2, 1, 'bo', 'May I?', asker)], { episodes })), ['2 waiting']);
});

test('a parked seat waits until it is resumed, its approval is resolved or it writes', async () => {
  const [{ waiting }] = episodesOf(await rowsOf('work-d.jsonl', { lines: 9 }));
  assert.deepEqual([waiting.author, waiting.steps[0].label, waiting.turn], ['bo', 'An approval', false]);
  const parked = [
    message('?'),
    { kind: 'EpisodeOpened', chat_id: 'ops', episode_id: 'ep1', opened_by_seq: 0 },
    { kind: 'EpisodeSeatParked', chat_id: 'ops', episode_id: 'ep1', seat: 'bo', approval_ids: ['a'] },
  ];
  assert.deepEqual(withStatus(await journalOf(...parked, reply(0, 'cy', 'On', post('post')))), ['2 waiting']);
  for (const next of [
    { kind: 'EpisodeSeatResumed', episode_id: 'ep1', seat: 'bo' },
    { kind: 'ApprovalResolved', approval_id: 'a' },
    reply(0, 'bo', 'On', post('post')),
  ])
    assert.deepEqual(withStatus(await journalOf(...parked, next)), []);
});

test('a person’s chat runs episodes of ordinary turns, under either of its names', async () => {
  for (const desk of ['ana', 'dm:ana']) {
    const [{ trigger, turnRows, outcome }] = episodesOf(await rowsOf('work-d-dm.jsonl', { desk }));
    assert.deepEqual(
      [trigger.id, turnRows[0].hiveMove, turnRows[0].audience, outcome],
      ['1', 'done', ['ana'], 'completed'],
    );
  }
});

const storyOf = (rows) => episodesOf(rows).map((each) => [ids(each.rows).join(' '), each.outcome]);
const E_STORY = [
  ['1 3 4 5 6 ep1:end', 'completed'],
  ['8 ep2:end', 'failed'],
];

test('an E journal keeps every private line, and an episode that failed before its first row', async () => {
  assert.deepEqual(storyOf(await rowsOf('work-e.jsonl')), E_STORY);
  const seen = await rowsOf('work-e.jsonl', { viewer: agent('bo') });
  assert.deepEqual(ids(seen.filter(({ elided }) => elided)), ['4', '5']);
  assert.match(seen.at(-1)!.text, /model key refused/);
  const line = { kind: 'HiveMessage', sender: 'bo', destination: { type: 'agent', id: 'ana' }, text: 'Alone' };
  const interrupted = { kind: 'HiveTurnInterrupted', agent_id: 'ana', episode_id: 'h', reason: 'restarted' };
  const events = [line, message('?'), reply(1, 'ana', 'On', { hive: { episode_id: 'h' } }), interrupted];
  const journal = await readJournal(events.map((event, seq) => record(seq, event)));
  assert.equal(journal.messagesOf('dm:ana+bo', PERSON)[0].text, 'Alone');
  const { author, status, episodeId } = journal.messagesOf('ops', PERSON).at(-1)!;
  assert.deepEqual([author, status, episodeId], ['ana', 'failed', 'h']);
});

test('history: late C’s markers, a refused completion, a host’s notice and a repeated answer', () => {
  assert.deepEqual(
    read(fixture('work-c.json'))
      .slice(1)
      .map(({ hiveMove, text }) => [hiveMove, text]),
    [
      ['handoff', 'Bo, take the depot leg.'],
      ['done', 'Booked.'],
    ],
  );
  for (const word of ['done', 'result', 'handoff'])
    assert.equal(read([asks(1), says(2, 1, 'a', `!${word} x`), says(3, 1, 'b', '!complete')])[1].hiveMove, 'unknown');
  assert.deepEqual(storyOf(read(fixture('work-d-refused.json'))), [['1 3 4 6', undefined]]);
  const { author, byPerson } = read(fixture('notice-c.json').toReversed())[2];
  assert.deepEqual([author, byPerson], ['system', undefined]);
  const lines = [
    ['bo', 'Free?'],
    ['cy', 'Yes'],
    ['cy', 'Yes'],
  ].map(([authorId, text]) => ({ authorId, text }));
  const agentConversations = [{ root: 5, askerId: 'bo', askeeId: 'cy', concluded: true, lines }];
  assert.deepEqual(
    read([says(9, 1, 'bo', 'On', { agentConversations })]).map(({ text }) => text),
    ['Free?', 'Yes', 'On'],
  );
});

test('a step says that a row waits only where the host keeps no record of approvals', async () => {
  const rows = [asks(1, '?', { atMillis: 10 }), says(2, undefined, 'a', 'Ready', { ...asksApproval, atMillis: 20 })];
  assert.deepEqual(withStatus(read(rows)), ['2 waiting']);
  assert.deepEqual(withStatus(read(rows, { approvals: [] })), []);
  assert.deepEqual(withStatus(read(rows, { approvals: [{ id: 'x', at_millis: 30 }] })), ['x:waiting waiting']);
  assert.deepEqual(withStatus(await journalOf(message('?'), reply(0, 'a', 'Ready', asksApproval))), ['1 waiting']);
});

const RECORDED = { kitchen: ['37 waiting'], rounds: ['41 failed', '59 failed'], main: [], baker: [], market_stall: [] };
const shown = (rows) =>
  rows.map(({ id, text, status, target, steps }) => ({
    id,
    text,
    status,
    target,
    steps: steps?.map(({ label, status }) => [label, status]),
  }));

test('the recorded journal, and the recorded host after a reload, give the same desks', async (t) => {
  const { host } = await UnrulyHost.recorded();
  t.after(() => host.close());
  const journal = await readJournal([fixtureText('recorded/quayside-bakery/events.jsonl')], { desks: host.desks });
  for (const [desk, marked] of Object.entries(RECORDED)) {
    const { messages } = await feedOn(t, host, { desk });
    assert.deepEqual(withStatus(messages), marked);
    assert.deepEqual(shown(journal.messagesOf(desk, PERSON)), shown(messages));
  }
  const verdicts = journal
    .messagesOf('kitchen', PERSON)
    .flatMap(({ id, steps }) => steps?.flatMap(({ result }) => (result === 'approved' ? id : [])) ?? []);
  assert.deepEqual(verdicts, ['30']);
  assert.match(journal.messagesOf('rounds', PERSON)[1].text, /answered 529/);
  const company = await feedOn(t, host, {}, CompanyFeed);
  await until(() => company.name === 'Quayside Bakery');
});

test('the recorded stream shows a turn on its way, its steps, a wait and a failure', async (t) => {
  const { host, replay } = await UnrulyHost.recorded();
  t.after(() => host.close());
  const frames = replay();
  frames.next();
  const [kitchen, rounds] = [await feedOn(t, host, { desk: 'kitchen' }), await feedOn(t, host, { desk: 'rounds' })];
  const outsider = await feedOn(t, host, { desk: 'kitchen', viewer: agent('driver') });
  const reach = async (type, seq, feed, marked) => {
    for (let frame; frame?.type !== type || frame.seq !== seq;) frame = frames.next().value;
    await until(() => `${withStatus(feed.messages)}` === marked);
  };
  await reach('turn_started', 13, kitchen, '11:running streaming');
  await reach('tool_call', 3, kitchen, 'baker:running streaming');
  await until(() => `${kitchen.messages.at(-1).steps.map(({ status }) => status)}` === 'ok,ok,running');
  assert.deepEqual(withStatus(outsider.messages), ['11:running streaming']);
  await reach('agent_reply', 15, kitchen, '');
  assert.deepEqual(ids(kitchen.messages), ['11', '15']);
  await reach('run_status_changed', 38, kitchen, '30 waiting,37 waiting');
  await reach('agent_reply', 40, kitchen, '37 waiting');
  await reach('turn_settled', 46, rounds, '41 failed');
  await reach('run_status_changed', 62, rounds, '41 failed,59:running streaming');
  await reach('run_status_changed', 78, rounds, '41 failed,59 failed');
});

test('a D episode is live before its first post and between turns, waits, and ends with its result', async (t) => {
  const episode = { id: 'ep1', chatId: 'ops', openedBySeq: 1, status: 'open' };
  const host = await hostOf(t, [asks(1)], { episodes: [episode] });
  const [feed, company] = [await feedOn(t, host), await feedOn(t, host, {}, CompanyFeed)];
  assert.deepEqual([feed.liveEpisodes, company.liveDesks], [['ep1'], ['ops']]);
  const send = (type, more) => host.send({ type, chatId: 'ops', episodeId: 'ep1', ...more });
  send('episode_seat_parked', { seat: 'bo' });
  await until(() => episodesOf(feed.messages)[0].waiting);
  assert.deepEqual([feed.liveEpisodes, company.liveDesks], [[], []]);
  send('episode_seat_resumed', { seat: 'bo' });
  host.post(says(3, 1, 'ana', 'Yours', post('broadcast')));
  send('broadcast_routed', { messageSeq: 3, plan: { primaryId: 'bo' } });
  host.post(says(5, undefined, 'bo', 'Free?', post('ask', { to: ['cy'] })), 'dm:bo+cy');
  host.post(says(6, 1, 'bo', 'Nine', post('complete_episode')));
  await until(() => feed.messages.length === 3 && feed.messages[2].id === '6');
  assert.deepEqual([feed.messages[1].to, feed.liveEpisodes], [['bo'], ['ep1']]);
  Object.assign(episode, { status: 'completed', reason: 'complete_episode' });
  send('episode_completed', { reason: 'complete_episode', summarySeq: 6 });
  await until(() => episodesOf(feed.messages)[0].result?.text === 'Nine');
  assert.deepEqual(feed.liveEpisodes, []);
});

test('after a reload, a D episode that waits or failed before its first row shows under its question', async (t) => {
  const episodes = [
    { id: 'a', chatId: 'ops', openedBySeq: 1, status: 'completed', reason: 'failed' },
    { id: 'b', chatId: 'ops', openedBySeq: 4, status: 'open', waiting: [{ seat: 'bo' }] },
  ];
  const { messages } = await feedOn(t, await hostOf(t, [asks(1), asks(4)], { episodes }));
  assert.deepEqual(storyOf(messages), [
    ['1 a:end', 'failed'],
    ['4 b:waiting:bo', undefined],
  ]);
  assert.deepEqual(messages, read([asks(1), asks(4)], { episodes }));
});

test('an E host’s stream gives its journal’s story, and a reload finds the direct lines', async (t) => {
  const host = await hostOf(t, [], { desks: [{ id: 'ops', members: ['ana', 'bo', 'cy'] }] });
  const feed = await feedOn(t, host);
  const line = (seq, sender, recipient, more = {}) => ({ seq, sender, recipient, text: 'Psst', ...more });
  const accept = (id, sequence) => {
    host.history.ops.push(asks(id));
    host.send({ type: 'hive_accepted', chatId: 'ops', sequence, sourceId: `${id}`, starters: ['ana'] });
  };
  accept(1, 1);
  host.send({ type: 'turn_started', seq: 2, turnId: 't', agentId: 'ana', hive: { hiveId: 'ops', episodeId: 'ep1' } });
  host.send({ type: 'turn_settled', turnId: 't' });
  await until(() => feed.liveEpisodes[0] === 'ep1');
  const privately = { destination: { type: 'hive', id: 'ops' }, onlyFor: ['bo'], episodeId: 'ep1' };
  host.send({ type: 'hive_message', ...line(3, 'ana', undefined, privately) });
  host.lines = [line(4, 'ana', 'cy', { episodeId: 'ep1' }), line(5, 'cy', 'ana')];
  for (const each of host.lines)
    host.send({ type: 'hive_message', ...each, destination: { type: 'agent', id: each.recipient } });
  host.post(says(6, 1, 'ana', 'Nine', { hive: { episodeId: 'ep1' } }));
  host.send({ type: 'hive_episode_settled', chatId: 'ops', episodeId: 'ep1', openedAt: 1 });
  accept(8, 6);
  host.send({ type: 'hive_episode_settled', chatId: 'ops', episodeId: 'ep2', openedAt: 6, failure: 'refused' });
  await until(() => feed.messages.length === 8);
  assert.deepEqual([storyOf(feed.messages), feed.liveEpisodes], [E_STORY, []]);
  host.pageSize = 1;
  assert.equal(storyOf((await feedOn(t, host)).messages)[0][0], '1 4 5 6');
});

test('General, and a person’s chat, are each one desk under every name, and a finished task is fetched', async (t) => {
  const host = await hostOf(t, [], { desks: [{ id: 'general', name: 'Everyone', members: [] }] });
  const [general, direct] = [await feedOn(t, host, { desk: 'main' }), await feedOn(t, host, { desk: 'fleet_tech' })];
  host.post(says(2, undefined, 'fleet_tech', 'Hi'), 'dm:fleet_tech');
  host.history.main = [says(3, undefined, 'system', 'finished → Done')];
  host.send({ type: 'desk_task_completed', chatId: 'General' });
  await until(() => general.messages.length && direct.messages.length);
  assert.deepEqual([general.deskName, direct.messages[0].audience], ['Everyone', ['fleet_tech']]);
});

test('an unknown desk, a second company and a closed origin each get their cause', async (t) => {
  const host = await hostOf(t, []);
  assert.match((await feedOn(t, host, { desk: 'opps' })).error.message, /no desk or agent “opps”.*ops, commercial/);
  host.companies.push({ id: 'other' });
  const own = { fetch: (url, init) => fetch(url, init) };
  assert.match((await feedOn(t, host, own)).error.message, /Name one of them: vending_machine_co, other/);
  assert.equal((await feedOn(t, host, { company: 'other' })).status, 'ready');
  Object.assign(globalThis, { location: { origin: 'https://page.example' } });
  t.after(() => Reflect.deleteProperty(globalThis, 'location'));
  const blocked = await feedOn(t, host, { fetch: () => Promise.reject(new TypeError('Failed to fetch')) });
  assert.match(blocked.error.message, /add https:..page.example to its OPENCOMPANY_CORS_ORIGINS/);
});
