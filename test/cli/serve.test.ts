import assert from 'node:assert/strict';
import { once } from 'node:events';
import { appendFileSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { CompanyFeed, DeskFeed, isHiveDesk } from '../../src/sources/opencompany/index.js';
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
  t.after(() => server.close());
  const json = async (path) => (await fetch(`${server.url}/api/v1/company${path}`)).json() as any;
  return { ...server, warnings, json };
}

async function feedOf(t, { url }, desk = 'ops', Feed: any = DeskFeed) {
  const feed = new Feed({ host: url, desk });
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
  assert.deepEqual(ids(company.desks.filter(isHiveDesk)), ['ops', 'commercial', 'intel']);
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

test('it follows a journal through half a line, a bad line, truncation and replacement', async (t) => {
  const file = fileOf(record(1, message('one')));
  const server = await served(t, { file });
  const feed = await feedOf(t, server);
  const shows = (texts) => until(() => feed.messages.map((row) => row.text).join() === texts);
  const line = Buffer.from(record(2, reply(1, 'a', '!propose 4°C')));
  const half = line.indexOf('°') + 1;
  appendFileSync(file, line.subarray(0, half));
  await sleep(250);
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

test('a feed that joined its connection late keeps every row across a restart', async (t) => {
  const file = fileOf(Array.from({ length: 1000 }, (_, seq) => record(seq, message(`Row ${seq}`))).join(''));
  const first = await serve({ file, consoleFolder: '.' });
  await feedOf(t, first, undefined, CompanyFeed);
  const feed = await feedOf(t, first);
  while (feed.hasOlder) await feed.loadOlder();
  const before = ids(feed.messages);
  await first.close();
  await until(() => feed.status === 'reconnecting');
  await served(t, { file, port: Number(new URL(first.url).port) });
  appendFileSync(file, record(1000, message('One more')));
  await until(() => feed.status === 'ready' && feed.messages.at(-1).id === '1000');
  while (feed.hasOlder) await feed.loadOlder();
  assert.deepEqual(ids(feed.messages), [...before, '1000']);
});
