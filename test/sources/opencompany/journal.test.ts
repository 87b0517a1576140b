import assert from 'node:assert/strict';
import { createReadStream } from 'node:fs';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { MOVE_KINDS, OUTCOME_KINDS } from '../../../src/model/index.js';
import { readJournal } from '../../../src/sources/opencompany/index.js';
import { deskList, journal, liveScript, messages, messagesOf } from '../../../src/samples/index.js';
import {
  agent,
  episodesOf,
  fixturePath,
  fixtureText,
  ids,
  message,
  PERSON,
  record,
  reply,
} from '../../support/opencompany.js';

const text = fixtureText('events.jsonl');
const opsOf = async (...chunks) => (await readJournal(chunks)).messagesOf('ops', PERSON);

test('a journal reads as its story, desk by desk', async () => {
  const read = await readJournal(createReadStream(fixturePath('events.jsonl')));
  const [first, ...others] = episodesOf(read.messagesOf('Operations DESK', PERSON));
  assert.deepEqual(ids(first.turnRows), ['106', '107', '109', '118', '120', '122']);
  assert.deepEqual(first.rows[5].referral, {
    role: 'answer',
    deskId: 'commercial',
    deskName: 'Commercial desk',
    under: '109',
  });
  assert.deepEqual(
    others.map((e) => [e.id, e.turns, e.outcome]),
    [
      ['115', 4, 'deadlocked'],
      ['133', 3, undefined],
    ],
  );
  const commercial = read.messagesOf('commercial', PERSON);
  assert.deepEqual([commercial[0].episodeId, episodesOf(commercial)[0].committer], [undefined, 'contract_counsel']);
  assert.deepEqual([read.messagesOf('nowhere', PERSON), read.problems], [[], []]);
});

test('it reads the same however its bytes are cut and its lines are ended', async () => {
  const clean = await opsOf(text);
  const bytes = Buffer.from(`\uFEFF${text.trimEnd().replaceAll('\n', '\r\n\r\n')}`);
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 300 }), async (size) => {
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      );
      assert.deepEqual(await opsOf(...chunks), clean);
    }),
    { seed: 3, numRuns: 20, examples: [[1]] },
  );
  assert.deepEqual((await readJournal(new Blob([bytes]).stream())).messagesOf('ops', PERSON), clean);
});

test('kinds in another spelling, and numbers written as text, read the same', async () => {
  const respelled = text
    .replaceAll('AgentReply', 'agent_reply')
    .replace(/"(seq|parent|at_millis)":(\d+)/g, '"$1":"$2"');
  assert.deepEqual(await opsOf(respelled), await opsOf(text));
});

test('a bad line is reported by its number, without its text, and the rest is read', async () => {
  const long = 'x'.repeat(9 * 1024 * 1024);
  const read = await readJournal([
    record(0, message('a')),
    '{"secret\n',
    '7\n',
    record(3, reply(0, 'a', undefined)),
    long,
    long,
    long,
    '\n',
    record(4, reply(0, 'a', 'b')),
  ]);
  assert.deepEqual(read.problems, [
    { line: 2, cause: 'it is not valid JSON' },
    { line: 3, cause: 'it is not a journal record' },
    { line: 4, cause: 'it has no text' },
    { line: 5, cause: 'it is longer than 16 MB' },
  ]);
  assert.deepEqual(ids(read.messagesOf('ops', PERSON)), ['0', 'unreadable:4', '4']);
});

test('ids from 0 to past 2^53 are exact', async () => {
  const big = (line) => line.replace('111', '9007199254740993').replace('222', '9007199254740995');
  const rows = await opsOf(
    record(0, message('a')),
    record(1, reply(0, 'a', '!propose x')),
    big(record(111, message('"a":12345678901234567890}'))),
    big(record(222, reply(111, 'a', '!propose y'))),
  );
  assert.deepEqual(
    rows.map((row) => [row.id, row.episodeId]),
    [
      ['0', '0'],
      ['1', '0'],
      ['9007199254740993', '9007199254740993'],
      ['9007199254740995', '9007199254740993'],
    ],
  );
  assert.equal(rows[2].text, '"a":12345678901234567890}');
});

test('a chat may be a desk’s name, and the General line has three', async () => {
  const general = [undefined, 'main', 'General'].map((chat, seq) => record(seq, message('hi', { chat })));
  const read = await readJournal([
    ...general,
    record(5, message('a', { chat: 'Operations desk' })),
    record(6, reply(5, 'a', '!propose x')),
  ]);
  assert.deepEqual(
    read.desks.map(({ id, name }) => [id, name]),
    [
      ['main', 'General'],
      ['ops', 'Operations desk'],
    ],
  );
  assert.equal(read.messagesOf(undefined, PERSON).length, 3);
  assert.deepEqual(ids(episodesOf(read.messagesOf('ops', PERSON))[0].rows), ['5', '6']);
});

test('a journal’s own episode ids tell apart two episodes in one thread', async () => {
  const rows = await opsOf(
    record(1, message('a')),
    record(2, message('b', { parent: 1 })),
    record(3, reply(1, 'a', 'x', { episode_id: 1 })),
    record(4, reply(1, 'a', 'y', { episode_id: 2 })),
  );
  assert.deepEqual(
    rows.map((row) => row.episodeId),
    ['1', '2', '1', '2'],
  );
});

test('D and E journals end their episodes by events, and keep an ask private', async () => {
  const episode = { id: 'e', kind: 'post' };
  const read = await readJournal([
    record(1, message('a')),
    record(2, { kind: 'EpisodeOpened', chat_id: 'ops', episode_id: 'e', opened_by_seq: 1 }),
    record(3, reply(1, 'a', 'x', { episode })),
    record(4, reply(undefined, 'a', 'secret', { chat_id: 'dm:a+b', episode: { id: 'e', kind: 'ask' } })),
    record(5, { kind: 'EpisodeCompleted', chat_id: 'ops', episode_id: 'e', reason: 'round_cap' }),
    record(6, message('b')),
    record(7, reply(6, 'a', 'y', { hive: { sequence: 1, episode_id: 'h' } })),
    record(8, { kind: 'HiveEpisodeSettled', hive_id: 'ops', episode_id: 'h', failure: 'No seats.' }),
    record(9, reply(undefined, 'b', 'secret', { chat_id: 'dm:a+b' })),
  ]);
  assert.deepEqual(
    episodesOf(read.messagesOf('ops', PERSON)).map((e) => [ids(e.rows).join(), e.turns, e.outcome]),
    [
      ['1,3,4,e:end', 1, 'exhausted'],
      ['6,7,h:end', 1, 'failed'],
    ],
  );
  const seenBy = (id) => JSON.stringify(read.desks.map((desk) => read.messagesOf(desk.id, agent(id))));
  assert.doesNotMatch(seenBy('c'), /secret/);
  assert.match(seenBy('b'), /secret/);
});

test('the sample has every move and outcome, and agrees with itself', () => {
  const rows = deskList.flatMap(({ id }) => messagesOf(id, PERSON));
  assert.deepEqual(new Set(rows.flatMap((row) => row.hiveMove ?? [])), new Set(MOVE_KINDS));
  assert.deepEqual(new Set(episodesOf(messages).map((e) => e.outcome)), new Set(OUTCOME_KINDS));
  for (const { id } of deskList) {
    for (const episode of episodesOf(messagesOf(id, PERSON, [...journal, ...liveScript]))) {
      assert.equal(episode.turnRows.length, episode.turns, episode.trigger.text);
      const named = episode.rows.flatMap((row) => [row.cites ?? [], row.target ?? []].flat());
      assert.deepEqual(
        named.filter((each) => !ids(episode.rows).includes(each)),
        [],
      );
    }
  }
});

test('a desk named with half a character gets an id that can go into an address', async () => {
  const line = (seq) => JSON.stringify({ seq, event: { kind: 'OperatorMessage', chat: 'x\ud83d', text: 'Hi' } });
  const read = await readJournal([`${line(1)}\n${line(2)}\n`]);
  assert.deepEqual(
    read.desks.map(({ id }) => encodeURIComponent(id)),
    ['x%EF%BF%BD'],
  );
  assert.deepEqual(ids(read.messagesOf('x\ufffd', PERSON)), ['1', '2']);
});
