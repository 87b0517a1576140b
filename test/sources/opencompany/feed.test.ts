import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { CompanyFeed, DeskFeed, project } from '../../../src/sources/opencompany/index.js';
import { agent, asks, episodesOf, fixture, fixtureText, ids, PERSON, says, until } from '../../support/opencompany.js';
import { LOGIN_PAGE, UnrulyHost } from '../../support/unruly-host.js';

const timings = { retryMillis: 5, maxRetryMillis: 20 };
const replies = (from, count) =>
  Array.from({ length: count }, (_, index) => says(from + index, 0, 'a', '!support yes'));

async function hostOf(t, ops: any[] = []) {
  const host = await UnrulyHost.start({ ops });
  t.after(() => host.close());
  return host;
}

function start(t, host, options = {}, Feed: any = DeskFeed) {
  const feed = new Feed({ host: host.url, desk: 'ops', timings, ...options });
  feed.errors = [];
  feed.addEventListener('error', ({ error }) => feed.errors.push(error));
  feed.start();
  t.after(() => feed.stop());
  return feed;
}

async function ready(t, host, options = {}) {
  const feed = start(t, host, options);
  await until(() => feed.status === 'ready');
  return feed;
}

/** A `fetch` that can tell when each of its answers has come whole, and has been acted on. */
function watchedFetch() {
  let pending = 0;
  return {
    async fetch(url, init?) {
      pending++;
      const response = await fetch(url, init);
      const body = response.headers.get('content-type') === 'text/event-stream' ? response.body : await response.text();
      setImmediate(() => pending--);
      return new Response(body, response);
    },
    async atRest() {
      do await new Promise(setImmediate);
      while (pending);
    },
  };
}

test('nothing is fetched before start; then the stream opens first, and a short desk has nothing older', async (t) => {
  const host = await hostOf(t, fixture('history-b.json'));
  const unused = t.mock.fn(fetch);
  const idle = new DeskFeed({ host: host.url, desk: 'ops', fetch: unused });
  const feed = await ready(t, host, { company: 'a b', viewer: agent('field_realist') });
  assert.deepEqual([idle.status, unused.mock.callCount()], ['loading', 0]);
  assert.equal(host.requests[0].url.pathname, '/api/v1/companies/a%20b/events');
  assert.deepEqual(feed.messages, project(host.history.ops, { viewer: agent('field_realist'), desks: host.desks }));
  assert.deepEqual(
    [feed.hasOlder, feed.members.fleet_tech, feed.desks.ops],
    [false, { name: 'Fleet Technician' }, { name: 'Operations desk' }],
  );
});

test('a C host’s stream takes an episode from live to committed, and a refetch doubles nothing', async (t) => {
  const host = await hostOf(t, fixture('history-c.json'));
  host.runs = fixture('runs.json');
  const feed = await ready(t, host);
  assert.deepEqual(feed.liveEpisodes, ['133']);
  const before = feed.messages;
  const asideConversation = {
    members: ['stock_controller', 'fleet_tech'],
    lines: [{ authorId: 'stock_controller', text: 'Is the spiral motor still under warranty?' }],
  };
  host.history.ops.push(
    says(138, 133, 'stock_controller', 'Refetched.', { cueText: '!evidence #swap Refetched.', asideConversation }),
  );
  host.runs = [];
  host.write(fixtureText('stream.sse'));
  await until(() => feed.messages.some((row) => row.text === 'Refetched.') && ids(feed.messages).includes('145'));
  const episode = episodesOf(feed.messages).at(-1);
  assert.equal(ids(episode.rows).join(' '), '133 135 136 137 138 139 142 144 145');
  assert.deepEqual(
    [episode.turns, episode.outcome, episode.committer, feed.liveEpisodes],
    [6, 'committed', 'fleet_tech', []],
  );
  assert.ok(before.every((row, index) => row === feed.messages[index]));
});

test('a turn’s start brings the person’s message, and marks its episode live until the run ends', async (t) => {
  const host = await hostOf(t);
  const [feed, company] = [await ready(t, host), start(t, host, {}, CompanyFeed)];
  host.post(asks(1));
  host.post(says(3, 1, 'a', '!propose x'));
  await until(() => feed.messages.length === 2 && company.status === 'ready');
  assert.deepEqual(
    [feed.liveEpisodes, company.liveDesks, ids(company.desks)],
    [['1'], ['ops'], ['ops', 'commercial', 'intel']],
  );
  host.send({ type: 'run_status_changed', runId: 'turn-1', status: 'cancelled' });
  await until(() => !feed.liveEpisodes.length && !company.liveDesks.length);
});

test('a desk that the host has only just listed appears with its first turn, also for a feed that knows its name', async (t) => {
  const host = await hostOf(t);
  const [feed, company] = [start(t, host, { desk: 'Legal desk' }), start(t, host, {}, CompanyFeed)];
  await until(() => feed.error?.code === 'desk_not_found');
  host.desks.push({ id: 'legal', name: 'Legal desk', members: ['a', 'b'] });
  host.history['Legal desk'] = host.history.legal = [];
  host.runs = [{ id: 'turn-1', chatId: 'legal' }];
  host.post(asks(1), 'legal');
  await until(() => `${company.liveDesks}` === 'legal' && feed.messages[0]?.id === '1');
  assert.equal(feed.status, 'ready');
});

test('D and E endings come from /episodes and from frames', async (t) => {
  const host = await hostOf(t, fixture('history-d.json'));
  host.episodes = fixture('episodes-d.json');
  const feed = await ready(t, host);
  const outcomes = () => `${episodesOf(feed.messages).map((e) => e.outcome)}`;
  assert.equal(outcomes(), 'completed,exhausted,');
  host.send({ type: 'episode_completed', chatId: 'ops', episodeId: host.episodes![0].id, reason: 'timeout' });
  host.post(says(400, undefined, 'a', 'x', { hive: { episodeId: 'h' } }));
  host.send({
    type: 'hive_message',
    seq: 401,
    sender: 'a',
    destination: { type: 'agent', id: 'b' },
    text: 'psst',
    episodeId: 'h',
  });
  host.send({ type: 'hive_episode_settled', chatId: 'ops', episodeId: 'h' });
  await until(() => outcomes() === 'completed,exhausted,failed,completed');
  assert.deepEqual(feed.messages.at(-2).audience, ['b']);
});

test('one row per id, in exact integer order, whenever and however often it comes', async (t) => {
  const host = await hostOf(t, [says(9, 0, 'a', 'same')]);
  host.beforePage = () => {
    host.beforePage = undefined;
    host.post(says(10, 0, 'a', 'same'));
  };
  const feed = await ready(t, host);
  for (const id of ['9007199254740993', '9007199254740992', '10', '11', '11']) host.post(says(id, 0, 'a', 'same'));
  await until(() => ids(feed.messages).includes('11'));
  assert.deepEqual(ids(feed.messages), ['9', '10', '11', '9007199254740992', '9007199254740993']);
});

test('older pages load once each, and join the episode that a page cut', async (t) => {
  const host = await hostOf(t, [asks(0), ...replies(1, 450)]);
  const feed = await ready(t, host);
  const [newest] = feed.messages;
  assert.deepEqual([feed.messages.length, feed.hasOlder, episodesOf(feed.messages)[0].trigger], [200, true, undefined]);
  await Promise.all([feed.loadOlder(), feed.loadOlder()]);
  assert.equal(feed.messages.length, 400);
  host.intercept = () => ({ status: 500 });
  await feed.loadOlder();
  assert.deepEqual([feed.status, feed.messages.length], ['failed', 400]);
  host.intercept = undefined;
  feed.retry();
  await until(() => feed.status === 'ready');
  assert.deepEqual([feed.hasOlder, episodesOf(feed.messages).map((e) => e.rows.length)], [false, [451]]);
  assert.ok(feed.messages.includes(newest));
});

test('after a drop it fetches back to the last row held, and marks what is too far back', async (t) => {
  const host = await hostOf(t, replies(1, 5));
  const feed = await ready(t, host);
  host.history.ops.push(...replies(6, 700));
  host.cut();
  await until(() => feed.messages.length === 705);
  assert.ok(!feed.messages.some((row) => row.gapBefore));
  host.history.ops.push(...replies(706, 10_300));
  host.cut();
  await until(() => feed.messages.length > 705);
  assert.deepEqual(ids(feed.messages.filter((row) => row.gapBefore)), ['1006']);
});

test('a 502 keeps the rows, says so once, claims nothing live, and heals', async (t) => {
  const host = await hostOf(t, fixture('history-b.json'));
  host.runs = fixture('runs.json');
  const feed = await ready(t, host);
  const { messages } = feed;
  host.fail({ status: 502 });
  await until(() => host.count('/events') > 4);
  assert.deepEqual([feed.status, feed.liveEpisodes, feed.messages === messages], ['reconnecting', [], true]);
  assert.equal(feed.errors.filter(({ status }) => status === 502).length, 1);
  host.intercept = undefined;
  await until(() => feed.status === 'ready' && feed.liveEpisodes.length && !feed.error);
});

for (const [answer, says] of [
  [{ status: 401, body: '{"code":"unauthorized"}' }, /not signed in/],
  [{ status: 403, body: '{"code":"password_change_required"}' }, /password/],
  [LOGIN_PAGE, /a page instead of data/],
] as const) {
  test(`${says} stops the retries until the reader asks`, async (t) => {
    const host = await hostOf(t, replies(1, 2));
    host.fail(answer);
    t.mock.timers.enable({ apis: ['setTimeout'] });
    const watched = watchedFetch();
    const feed = start(t, host, { fetch: watched.fetch });
    await watched.atRest();
    assert.equal(feed.status, 'failed');
    assert.match(feed.errors[0].message, says);
    const asked = host.requests.length;
    feed.catchUp();
    t.mock.timers.runAll();
    await watched.atRest();
    assert.equal(host.requests.length, asked);
    t.mock.timers.reset();
    host.intercept = undefined;
    feed.retry();
    await until(() => feed.status === 'ready' && feed.messages.length === 2);
  });
}

test('a silent stream is dropped and caught up with, and catchUp fetches what a stream missed', async (t) => {
  const host = await hostOf(t, replies(1, 1));
  const feed = await ready(t, host, { timings: { ...timings, silenceMillis: 400 } });
  host.history.ops.push(...replies(2, 1));
  feed.catchUp();
  await until(() => feed.messages.length === 2);
  host.history.ops.push(...replies(3, 1));
  await until(() => feed.messages.length === 3 && host.count('/events') > 1);
});

test('history shows even if the stream never answers', async (t) => {
  const host = await hostOf(t, replies(1, 1));
  host.intercept = (route) => (route === '/events' ? new Promise(() => {}) : undefined);
  const feed = start(t, host);
  await until(() => feed.messages.length === 1);
  assert.equal(feed.status, 'reconnecting');
});

test('events are the same however the bytes are cut, and a bad one affects only itself', async (t) => {
  const host = await hostOf(t, [says(1, 0, 'a', 'first'), { channel: 'a', text: 'no id' }]);
  const feed = await ready(t, host);
  const head = (seq) => `data: {"type":"agent_reply","seq":${seq},"chatId":"OPS","agentId":"a",`;
  const text = `: hi\r\n\r\ndata: {oops\n\ndata: {"type":"new"}\n\n${head(null)}"text":"x"}\n\n${head(2)}\r\ndata: "text":"4°C 🧊"}\r\n\r\n${head(3)}"text":"cut"}\n`;
  for (const byte of Buffer.from(text)) {
    host.write(Uint8Array.of(byte));
    await new Promise(setImmediate);
  }
  await until(() => feed.messages.length === 3);
  host.cut();
  await until(() => host.count('/events') === 2 && feed.status === 'ready');
  assert.deepEqual(
    feed.messages.map((row) => row.unreadable?.cause ?? row.text),
    ['first', 'it has no id', '4°C 🧊'],
  );
  assert.match(feed.errors.join(), /not valid JSON.*it has no id/);
});

test('feeds share a stream only with the same credentials, and the last to stop closes it', async (t) => {
  const host = await hostOf(t);
  host.desks = [];
  const feeds = await Promise.all(Array.from({ length: 7 }, (_, desk) => ready(t, host, { desk: `d${desk}` })));
  assert.equal(host.count('/events'), 1);
  const signed = (url, init) =>
    fetch(url, { ...init, headers: { ...init.headers, 'x-opencompany-session': 'acme.t' } });
  const other = await ready(t, host, { fetch: signed });
  assert.equal(
    host.requests.filter(({ route, headers }) => route === '/events' && headers['x-opencompany-session']).length,
    1,
  );
  host.post(says(1, 0, 'a', 'x'), 'd3');
  await until(() => feeds[3].messages.length);
  assert.deepEqual(
    [...feeds, other].map((feed) => feed.messages.length),
    [0, 0, 0, 1, 0, 0, 0, 0],
  );
  for (const feed of [...feeds, other]) feed.stop();
  await until(() => !host.streams.size);
});

test('an answer that comes after stop is ignored, and start resumes', async (t) => {
  const host = await hostOf(t, replies(1, 1));
  const watched = watchedFetch();
  // Its requests cannot be called off, so the late answer does arrive.
  const heedless = (url, init) => (url.endsWith('/events') ? fetch(url, init) : watched.fetch(url));
  const feed = await ready(t, host, { fetch: heedless });
  const [first] = feed.messages;
  host.history.ops.push(...replies(2, 1));
  host.beforePage = () => feed.stop();
  feed.catchUp();
  await watched.atRest();
  await until(() => !host.streams.size);
  assert.equal(feed.messages.length, 1);
  host.beforePage = undefined;
  feed.start();
  await until(() => feed.messages.length === 2 && feed.status === 'ready');
  assert.equal(feed.messages[0], first);
});

test('a page’s own transport needs no fetch, and may bring opaque ids', async (t) => {
  const rows = ['z', 'm', 'a'].map((id) => ({ id, author: 'a', text: id }));
  let handlers;
  const transport = {
    request: async (url) => ({
      status: 200,
      text: JSON.stringify(url.includes('history') && !url.includes('before') ? rows : []),
    }),
    subscribe: (_, given) => ((handlers = given).onOpen(), () => {}),
  };
  const feed = await ready(t, { url: '' }, { transport });
  handlers.onMessage(JSON.stringify({ type: 'agent_reply', seq: 'b', chatId: 'ops', agentId: 'a', text: 'b' }));
  await until(() => feed.messages.length === 4);
  assert.deepEqual(ids(feed.messages), ['z', 'm', 'a', 'b']);
});

test('after 50 cuts at random moments the rows equal the host’s', async (t) => {
  const host = await hostOf(t);
  host.pageSize = 25;
  const feed = await ready(t, host);
  let [seq, trigger] = [0, 0];
  for (const [count, wait, fails] of await fc.sample(fc.tuple(fc.nat(30), fc.nat(25), fc.boolean()), {
    seed: 4,
    numRuns: 50,
  })) {
    for (let row = 0; row < count; row++)
      host.post(seq++ % 9 ? says(seq, trigger, 'a', `!support ^${trigger} yes`) : asks((trigger = seq)));
    // The pause only varies where the cut falls. The result must hold for any.
    await sleep(wait);
    host.intercept = () => (fails ? { status: 503 } : undefined);
    host.cut();
  }
  host.intercept = undefined;
  await until(() => feed.status === 'ready' && feed.messages.length >= seq);
  assert.deepEqual(feed.messages, project(host.history.ops, { viewer: PERSON }));
});
