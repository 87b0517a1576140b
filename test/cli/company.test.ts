// A company's folder as the command's input, and what `serve` tells of work that is under way.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { exportDesk } from '../../src/cli/commands.js';
import { Host } from '../../src/cli/host.js';
import { Player, sampleContents } from '../../src/cli/sample.js';
import { serve } from '../../src/cli/serve.js';
import { journal } from '../../src/samples/index.js';
import { CompanyFeed, DeskFeed } from '../../src/sources/opencompany/index.js';
import { fileOf, folder, projected } from '../support/files.js';
import { agent, fixturePath, ids, message, PERSON, record, reply, until } from '../support/opencompany.js';

const BAKERY = fixturePath('recorded/quayside-bakery');

async function feedOn(t, options, desk, Feed: any = DeskFeed) {
  const server = await serve({ consoleFolder: '.', ...options });
  const feed = new Feed({ host: server.url, desk });
  feed.start();
  t.after(() => (feed.stop(), server.close()));
  await until(() => feed.status === 'ready');
  return feed;
}

test('a company’s folder, its journal and its data folder open with the names beside them', async () => {
  const data = join(folder, 'data');
  const copy = join(data, 'companies', 'bakery');
  cpSync(BAKERY, copy, { recursive: true });
  const people = async (path) => {
    const { rows } = await projected(path, { desk: 'Kitchen desk' });
    return rows.flatMap(({ byPerson, author }) => (byPerson ? author : [])).join();
  };
  for (const path of [copy, join(copy, 'events.jsonl'), data])
    assert.equal(await people(path), 'counter,Shop owner,Shop owner,Shop owner');
  writeFileSync(join(copy, 'users.json'), '[{"email":"owner@example.com",');
  assert.equal(await people(copy), 'someone,someone,someone,someone');
  assert.match(
    (await projected(copy, { desk: 'rounds' })).warnings,
    /^\S+users.json cannot be read, so its names are not shown\.$/,
  );
  writeFileSync(join(copy, 'journal.jsonl'), '{"record":"CycleStarted"}\n');
  await assert.rejects(projected(join(copy, 'journal.jsonl')), /conversation is in events.jsonl/);
  cpSync(BAKERY, join(data, 'companies', 'other'), { recursive: true });
  await assert.rejects(projected(data), /several companies.*bakery.*other/);
});

test('serve gives a company’s names, what waits and `extra`, and an export has no `extra`', async (t) => {
  const company = await feedOn(t, { file: BAKERY }, undefined, CompanyFeed);
  await until(() => company.name === 'Quayside Bakery');
  assert.deepEqual(ids(company.desks), ['kitchen', 'rounds', 'market_stall', 'main', 'baker']);
  const { messages, members } = await feedOn(t, { file: BAKERY }, 'kitchen');
  assert.deepEqual(ids(messages.filter(({ status }) => status)), ['37']);
  assert.deepEqual(
    [members.baker.name, messages[1].extra.reactions],
    ['Head baker', [{ emoji: '👍', by: 'Shop owner' }]],
  );
  const page = join(folder, 'kitchen.html');
  await exportDesk(
    { file: BAKERY, desk: 'kitchen', viewer: PERSON, reporter: { warn() {} } },
    page,
    fileOf('none.js', ''),
  );
  assert.match(readFileSync(page, 'utf8'), /Head baker/);
  assert.doesNotMatch(readFileSync(page, 'utf8'), /👍|"extra"/);
});

test('serve shows that an answer is on its way, and then why it did not come', async (t) => {
  const lines = (first, ...events) => events.map((event, at) => record(first + at, event, Date.now())).join('');
  const started = { kind: 'TurnStarted', turn_id: 't', chat_id: 'ops' };
  const file = fileOf('turn.jsonl', lines(0, message('Hi'), reply(undefined, 'ann', 'Hi'), message('?'), started));
  const feed = await feedOn(t, { file }, 'ops');
  await until(() => feed.messages.at(-1).status === 'streaming');
  appendFileSync(file, lines(4, { kind: 'RunStatusChanged', run_id: 't', to: 'failed', error: 'No key' }));
  await until(() => `${ids(feed.messages)}` === '0,1,2,t:failed');
});

test('the sample plays on from today, and streams each reply’s words to those who may read it', async (t) => {
  const lastMillis = (contents) =>
    Math.max(...contents.journal.desks.map(({ projector }) => projector.rows.at(-1).atMillis));
  assert.equal(lastMillis(sampleContents(false)), journal.findLast(({ event }) => 'text' in event)!.at_millis);
  assert.equal(Math.floor((Date.now() - lastMillis(sampleContents(true))) / 86_400_000), 0);
  const script = [message('?'), reply(9000, 'ann', '!propose #a Go by van'), reply(9000, 'ann', '!aside @bob § §')];
  const host = new Host(sampleContents(false), agent('eve'));
  t.after(() => host.streams.close());
  const sent = t.mock.method(host.streams, 'send');
  const records = script.map((event, at) => JSON.parse(record(9000 + at, event)));
  await new Player(host, records).play(t.signal, { rowMillis: 0, pieceMillis: 0 });
  const frames: any[] = sent.mock.calls.map(({ arguments: [frame] }) => frame);
  assert.deepEqual(
    frames.filter(({ id }) => id === '9001').map(({ text, status, hiveMove }) => `${text}: ${status ?? hiveMove}`),
    ['Go: streaming', 'Go by: streaming', 'Go by van: streaming', 'Go by van: propose'],
  );
  assert.doesNotMatch(JSON.stringify(frames), /§/);
});
