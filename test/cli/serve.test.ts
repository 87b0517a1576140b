import assert from 'node:assert/strict';
import { once } from 'node:events';
import { appendFileSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { after, describe, test } from 'node:test';
import { CompanyFeed, deskCalled, DeskFeed, isHiveDesk } from '../../src/sources/opencompany/index.js';
import { messages } from '../../src/samples/index.js';
import { serve } from '../../src/cli/serve.js';
import { agent, episodesOf, fixturePath, ids, message, record, reply, until } from '../support/opencompany.js';

const folder = mkdtempSync(join(tmpdir(), 'hive-serve-'));
after(() => rmSync(folder, { recursive: true }));
let files = 0;
function fileOf(text) {
  const path = join(folder, `${files++}.jsonl`);
  writeFileSync(path, text);
  return path;
}

async function served(t, options = {}) {
  const warnings: string[] = [];
  const server = await serve({
    consoleFolder: new URL('../fixtures/console/', import.meta.url),
    reporter: { warn: (line) => warnings.push(line) },
    ...options,
  });
  let closing;
  const close = () => (closing ??= server.close());
  t.after(close);
  const json = async (path) => (await fetch(`${server.url}/api/v1/company${path}`)).json() as any;
  return { ...server, close, warnings, json };
}

async function feedOf(t, { url }, desk = 'ops', Feed: any = DeskFeed, options = {}) {
  const feed = new Feed({ host: url, desk, timings: { retryMillis: 5, maxRetryMillis: 20 }, ...options });
  feed.start();
  t.after(() => feed.stop());
  await until(() => feed.status === 'ready');
  return feed;
}

const streamOf = async ({ url }) =>
  (
    await once(
      get(`${url}/api/v1/company/events`).on('error', () => {}),
      'response',
    )
  )[0].on('error', () => {});

test('the sample is served whole, and its script takes an episode from live to committed', async (t) => {
  const server = await served(t);
  const [feed, company] = [await feedOf(t, server), await feedOf(t, server, '', CompanyFeed)];
  assert.equal(server.transcriptUrl, `${server.url}/#/desks/ops/transcript`);
  assert.deepEqual([feed.messages, feed.hasOlder, feed.liveEpisodes], [messages, false, []]);
  await until(() => company.name === 'Vending Machine Co');
  assert.deepEqual(ids(company.desks.filter(isHiveDesk)), ['ops', 'commercial', 'intel', 'installs']);
  server.step();
  server.step();
  await until(() => feed.liveEpisodes.length && company.liveDesks.length);
  assert.deepEqual(feed.liveEpisodes, [episodesOf(feed.messages).at(-1).trigger.id]);
  while (server.step());
  await until(() => !feed.liveEpisodes.length && !company.liveDesks.length);
  assert.equal(episodesOf(feed.messages).at(-1).outcome, 'committed');
});

test('served as an outsider, no response holds an aside', async (t) => {
  const server = await served(t, { viewer: agent('field_realist') });
  let streamed = '';
  (await streamOf(server)).on('data', (chunk) => (streamed += chunk));
  while (server.step());
  await until(() => streamed.includes('The desk settled'));
  const history = JSON.stringify(await server.json('/chat/history?desk=ops'));
  for (const text of [streamed, history]) {
    assert.match(text, /"elided":true/);
    assert.doesNotMatch(text, /refurbished part|last spare modem/);
  }
});

test('it pages as a host does, and refuses what a host would', async (t) => {
  const { url, json } = await served(t, { file: fixturePath('events.jsonl') });
  assert.deepEqual(ids(await json('/chat/history?desk=Operations+Desk&before=109&limit=2')), ['107', '108']);
  assert.deepEqual(ids(await json('/chat/history?desk=ops&before=112&limit=1')), ['109']);
  for (const query of ['desk=ops&before=100', 'desk=nowhere', ''])
    assert.deepEqual(await json(`/chat/history?${query}`), []);
  for (const query of ['limit=-1', 'before=x'])
    assert.equal((await json(`/chat/history?desk=ops&${query}`)).code, 'invalid_request');
  const statuses = ['vending_machine_co', 'other'].map(
    async (id) => (await fetch(`${url}/api/v1/companies/${id}/desks`)).status,
  );
  assert.deepEqual(await Promise.all(statuses), [200, 404]);
});

test('the console has a strict policy, there is no CORS, and a foreign Host is refused', async (t) => {
  const { url } = await served(t);
  const page = await fetch(url);
  assert.match(await page.text(), /Console stand-in/);
  assert.match(page.headers.get('content-security-policy')!, /default-src 'none'.*script-src 'self';/);
  const desks = await fetch(`${url}/api/v1/company/desks`, { headers: { origin: 'https://example.com' } });
  assert.equal(desks.headers.get('access-control-allow-origin'), null);
  for (const host of ['example.com', 'localhost.example.com']) {
    const [response] = await once(get(`${url}/api/v1/company/desks`, { headers: { host } }), 'response');
    assert.equal(response.resume().statusCode, 403);
  }
});

test('only the origins that it is given may read its routes and its stream', async (t) => {
  const allowed = 'http://localhost:5173';
  const { url } = await served(t, { origins: [allowed] });
  for (const path of ['desks', 'events', 'chat/history?limit=x']) {
    for (const origin of [allowed, 'http://localhost:5174']) {
      const { headers, body } = await fetch(`${url}/api/v1/company/${path}`, { headers: { origin } });
      await body!.cancel();
      assert.equal(headers.get('access-control-allow-origin'), origin === allowed ? allowed : null);
      assert.equal(headers.get('access-control-allow-credentials'), 'true');
    }
  }
});

test('it follows a journal through half a line, a bad line, truncation and replacement', async (t) => {
  const file = fileOf('');
  const server = await served(t, { file });
  const feed = await feedOf(t, server);
  const shows = (texts) => until(() => feed.messages.map((row) => row.text).join() === texts);
  const line = Buffer.from(record(2, reply(1, 'a', '!propose 4°C')));
  const half = line.indexOf('°') + 1;
  appendFileSync(file, Buffer.concat([Buffer.from(record(1, message('one'))), line.subarray(0, half)]));
  await shows('one');
  appendFileSync(
    file,
    Buffer.concat([line.subarray(half), Buffer.from(`oops\n${record(3, reply(1, 'a', 'three')).trim()}`)]),
  );
  await shows('one,4°C,three');
  assert.deepEqual(
    feed.messages.map((row) => row.episodeId),
    ['1', '1', '1'],
  );
  assert.deepEqual(server.warnings, [`${file}, line 3: it is not valid JSON.`]);
  writeFileSync(file, record(1, message('cut')));
  await shows('cut');
  writeFileSync(file, record(1, message('written over')) + record(2, message('and longer')));
  await shows('written over,and longer');
  rmSync(file);
  await until(() => server.warnings.length === 2);
  renameSync(fileOf(record(7, message('another'))), file);
  await shows('another');
});

test('an episode is live only with no ending and a row under ten minutes old', async (t) => {
  const ago = (seconds) => Date.now() - seconds * 1000;
  const episode = (seq, at) => record(seq, message('?'), at) + record(seq + 1, reply(seq, 'a', '!propose x'), at);
  const ending = record(9, reply(7, 'hive-report', 'The desk spent its 1-turn budget.'), ago(0));
  const { json } = await served(t, {
    file: fileOf(episode(1, ago(601)) + episode(3, ago(598.5)) + episode(5, ago(5)) + episode(7, ago(1)) + ending),
  });
  const live = async () => `${(await json('/runs?status=pending,running')).map((run) => run.episodeId)}`;
  assert.equal(await live(), '3,5');
  await until(async () => (await live()) === '5');
});

for (const [kind, write] of Object.entries({
  list: JSON.stringify,
  lines: (rows) => rows.map((row) => JSON.stringify(row)).join('\n'),
})) {
  test(`rows with opaque ids, as JSON ${kind}, come whole and in file order`, async (t) => {
    const rows = Array.from({ length: 450 }, (_, index) => ({
      id: index % 2 ? `${999 - index}` : `r&${index}`,
      author: 'a',
      text: `${index}`,
      episodeId: 'e',
    }));
    const server = await served(t, { file: fileOf(write(rows)) });
    const [desk] = await server.json('/desks');
    const feed = await feedOf(t, server, desk.id);
    while (feed.hasOlder) await feed.loadOlder();
    assert.deepEqual([isHiveDesk(desk), feed.messages], [true, rows.map((row) => ({ ...row, projected: true }))]);
  });
}

test('a client that reads nothing is dropped, and the others get every row', async (t) => {
  const file = fileOf(record(0, message('?')));
  const server = await served(t, { file });
  const [slow, quick] = [await streamOf(server), await streamOf(server)];
  let last = '';
  quick.on('data', (chunk) => (last = last.slice(-200) + chunk));
  const text = 'x'.repeat(100_000);
  for (let seq = 1; seq <= 300; seq++) appendFileSync(file, record(seq, reply(0, 'a', text)));
  await until(() => last.includes('"position":300'));
  slow.resume();
  await until(() => slow.destroyed);
});

const rowsFrom = (first, count, word = 'Row') =>
  Array.from({ length: count }, (_, at) => record(first + at, message(`${word} ${first + at}`))).join('');
const textsOf = (rows) => rows.map(({ text }) => text);

/** Each list of rows that a feed shows from now on. */
function listsOf(feed) {
  const lists: any[][] = [];
  feed.addEventListener('change', () => lists.push(feed.messages));
  return lists;
}

/** Stops a server, and starts another on its port once the feed has noticed and `meanwhile` has run. */
async function restart(t, server, file, feed, meanwhile) {
  await server.close();
  await until(() => feed.status === 'reconnecting');
  await meanwhile();
  return served(t, { file, port: Number(new URL(server.url).port) });
}

describe('after a restart, a feed only ever adds to its rows', () => {
  for (const [pages, added] of [
    [0, 0],
    [2, 0],
    [9, 1],
    [2, 450],
    [9, 450],
    [1, 11_000],
  ]) {
    test(`with ${pages} older pages asked for and ${added} rows added meanwhile`, async (t) => {
      const file = fileOf(rowsFrom(0, 1000));
      const first = await served(t, { file });
      // The desk's feed joins late, and so misses the frame that named the history.
      await feedOf(t, first, undefined, CompanyFeed);
      const feed = await feedOf(t, first);
      for (let page = 0; page < pages; page++) await feed.loadOlder();
      const [{ messages: before, hasOlder }, lists] = [feed, listsOf(feed)];
      await restart(t, first, file, feed, () => appendFileSync(file, rowsFrom(1000, added)));
      await until(() => feed.status === 'ready');
      appendFileSync(file, rowsFrom(1000 + added, 1));
      await until(() => feed.messages.at(-1).id === `${1000 + added}`, 30_000);
      for (const list of lists) {
        const start = list.indexOf(before[0]);
        assert.ok(before.every((row, at) => row === list[start + at]));
        assert.ok(list.every(({ id }, at) => +id === +list[0].id + at));
      }
      assert.equal(feed.hasOlder, hasOlder);
    });
  }

  test('and loads the older page that was asked for while the server was down', async (t) => {
    const file = fileOf(rowsFrom(0, 1000));
    const first = await served(t, { file });
    const feed = await feedOf(t, first);
    await restart(t, first, file, feed, async () => {
      await feed.loadOlder();
      assert.equal(feed.status, 'failed');
    });
    await until(() => feed.status === 'ready');
    assert.equal(feed.messages.length, 400);
  });
});

describe('a feed never mixes two histories', () => {
  const isOfOne = (list) => new Set(list.map(({ text }) => text.split(' ')[0])).size <= 1;

  for (const [how, count, change] of [
    ['is replaced by a shorter one', 300, (file, text) => renameSync(fileOf(text), file)],
    ['is written over by a longer one', 1500, writeFileSync],
    ['is cut to nothing', 0, writeFileSync],
  ] as const) {
    test(`when the file ${how}`, async (t) => {
      const file = fileOf(rowsFrom(0, 1000));
      const feed = await feedOf(t, await served(t, { file }));
      await feed.loadOlder();
      const lists = listsOf(feed);
      change(file, rowsFrom(0, count, 'New'));
      await until(
        () => feed.status === 'ready' && feed.messages.at(-1)?.text === (count ? `New ${count - 1}` : undefined),
      );
      while (feed.hasOlder) await feed.loadOlder();
      assert.deepEqual(
        textsOf(feed.messages),
        Array.from({ length: count }, (_, at) => `New ${at}`),
      );
      assert.ok(lists.every(isOfOne));
    });
  }

  test('when it fetches from a new server before its stream is back', async (t) => {
    const file = fileOf(rowsFrom(0, 500));
    const first = await served(t, { file });
    let isBlocked = false;
    const blocking = (url, init) =>
      isBlocked && url.endsWith('/events') ? Promise.reject(new Error()) : fetch(url, init);
    const feed = await feedOf(t, first, 'ops', DeskFeed, { fetch: blocking });
    const lists = listsOf(feed);
    isBlocked = true;
    await restart(t, first, file, feed, () => writeFileSync(file, rowsFrom(0, 600, 'New')));
    await feed.loadOlder();
    feed.retry();
    await until(() => feed.error.code === 'history_changed');
    isBlocked = false;
    await until(() => feed.status === 'ready' && feed.messages.at(-1).text === 'New 599');
    assert.ok(lists.every(isOfOne));
  });
});

for (const [how, spoil, cause] of [
  ['deleted', rmSync, 'there is no such file or folder'],
  ['no longer a history', (file) => renameSync(fileOf('Not JSON\n'), file), 'it is not a journal'],
] as const) {
  test(`while the file is ${how}, a feed keeps its rows, says why and claims nothing live`, async (t) => {
    const file = fileOf(record(1, message('?'), Date.now()) + record(2, reply(1, 'a', '!propose x'), Date.now()));
    const server = await served(t, { file });
    const feed = await feedOf(t, server);
    assert.deepEqual(feed.liveEpisodes, ['1']);
    spoil(file);
    await until(() => feed.status === 'failed');
    // This one has a stream of its own, which opens after the fault.
    const late = new DeskFeed({ host: server.url, desk: 'ops', fetch });
    late.start();
    t.after(() => late.stop());
    await until(() => late.messages.length);
    for (const { status, error, messages, liveEpisodes } of [feed, late]) {
      assert.deepEqual(
        [status, error.code, ids(messages), liveEpisodes],
        ['failed', 'source_unreadable', ['1', '2'], []],
      );
      assert.ok(error.message.startsWith(`Cannot read ${basename(file)}: ${cause}`));
    }
    renameSync(fileOf(rowsFrom(7, 1)), file);
    await until(() => feed.status === 'ready' && `${ids(feed.messages)}` === '7');
    assert.equal(server.warnings.length, 1);
  });
}

test('a desk appears with its first row, and gets its mark with its first move', async (t) => {
  const file = fileOf(rowsFrom(0, 1));
  const company = await feedOf(t, await served(t, { file }), undefined, CompanyFeed);
  const marks = () => `${company.desks.map((desk) => `${desk.id}${isHiveDesk(desk) ? '!' : ''}`)}`;
  appendFileSync(file, record(1, message('Anyone?', { chat: 'sales' })));
  await until(() => marks() === 'ops,sales');
  appendFileSync(file, record(2, reply(1, 'a', '!propose x', { chat_id: 'sales' }), Date.now()));
  await until(() => marks() === 'ops,sales!' && `${company.liveDesks}` === 'sales' && company.members.a);
  appendFileSync(file, record(3, reply(0, 'a', '!propose y')));
  await until(() => marks() === 'ops!,sales!');
});

test('a desk goes by its id or its name, in any case', async (t) => {
  const server = await served(t);
  const { desks } = await feedOf(t, server, undefined, CompanyFeed);
  const names = ['OPS', 'operations DESK'];
  assert.deepEqual(
    [...names, 'nowhere'].map((name) => deskCalled(desks, name)?.id),
    ['ops', 'ops', undefined],
  );
  const feeds = await Promise.all(names.map((name) => feedOf(t, server, name)));
  server.step();
  await until(() => feeds.every((feed) => feed.messages.length === messages.length + 1));
});
