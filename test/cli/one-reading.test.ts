// However a history was saved, it has the same episodes, outcomes and decisions.
import assert from 'node:assert/strict';
import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { exportDesk } from '../../src/cli/commands.js';
import { exportRows, groupTimeline } from '../../src/model/index.js';
import { knownFields } from '../../src/model/rows/read-row.js';
import { DeskRows } from '../../src/sources/opencompany/client/desk-rows.js';
import { project } from '../../src/sources/opencompany/index.js';
import { fileOf, folder, historyPath, linesOf, projected } from '../support/files.js';
import {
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
} from '../support/opencompany.js';

const journal = fixtureText('events.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const HISTORIES = ['history-b.json', 'history-c.json', 'history-d.json'].map(fixture);

/** A value with each key and each plain value written another way. */
function rewritten(value, keyOf, valueOf, key = '') {
  if (Array.isArray(value)) return value.map((item) => rewritten(item, keyOf, valueOf));
  if (typeof value !== 'object' || !value) return valueOf(value, key);
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [keyOf(key), rewritten(each, keyOf, valueOf, key)]),
  );
}

const pagesOf = (rows, size): any[][] =>
  Array.from({ length: Math.ceil(rows.length / size) }, (_, at) => rows.slice(at * size, (at + 1) * size));
const times = (write) => (value, key) => (/^at_?millis$/i.test(key) ? write(value) : value);
const savings = fc.record({
  keyOf: fc.constantFrom(
    (key) => key,
    (key) => key.replace(/[A-Z]/g, '_$&').toLowerCase(),
    (key) => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase()).replace(/^./, (letter) => letter.toUpperCase()),
  ),
  valueOf: fc.constantFrom(
    (value) => value,
    (value) => (typeof value === 'boolean' ? `${value}` : value),
    times((millis) => millis / 1000),
    times((millis) => millis * 1000),
    times((millis) => `${millis}000000`),
    times((millis) => new Date(millis).toISOString()),
    times((millis) => new Date(millis + 7_200_000).toISOString().replace('T', ' ').replace('Z', '+02')),
  ),
  size: fc.integer({ min: 1, max: 30 }),
  newestFirst: fc.boolean(),
  write: fc.constantFrom(
    (pages) => JSON.stringify(pages.flat()),
    (pages) => linesOf(pages.flat()),
    (pages) => JSON.stringify(pages),
    (pages) => pages.map((page) => JSON.stringify(page, null, 1)).join(''),
    (pages) => JSON.stringify({ desk: 'ops', messages: pages.flat() }),
    (pages) => linesOf(pages.map((page) => ({ ok: true, result: { history: page } }))),
    (pages) =>
      `{"data":[\n${pages
        .flat()
        .map((each) => JSON.stringify(each))
        .join(',\n')}\n]}`,
  ),
});

test('as a list or lines, in any key case, unit, order or wrapper, a file gives the same rows', async () => {
  const property = fc.asyncProperty(fc.constantFrom(journal, ...HISTORIES), savings, async (values, saving) => {
    const { keyOf, valueOf, size, newestFirst, write } = saving;
    const pages = pagesOf(rewritten(values, keyOf, valueOf), size);
    const saved = await projected(fileOf('desk.json', write(newestFirst ? pages.reverse() : pages)));
    const clean = await projected(fileOf('desk.json', JSON.stringify(values)));
    // What is in `extra` is passed on as it was written.
    assert.deepEqual([saved.rows.map(knownFields), saved.warnings], [clean.rows.map(knownFields), clean.warnings]);
  });
  await fc.assert(property, { seed: 6, numRuns: 250 });
});

test('fetched page by page, or streamed, a history gives the same rows', async () => {
  const property = fc.property(
    fc.constantFrom(...HISTORIES),
    fc.integer({ min: 1, max: 9 }),
    fc.nat(20),
    (history, size, cut) => {
      const rows = new DeskRows(PERSON);
      for (const page of pagesOf(history.slice(0, cut), size).reverse()) {
        rows.merge(page, 'older');
        rows.messages([]);
      }
      for (const row of history.slice(cut)) {
        rows.merge([row], 'newer');
        rows.messages([]);
      }
      assert.deepEqual(rows.messages([]), project(history.toReversed(), { viewer: PERSON, live: [] }));
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 100 });
});

test('the newest part of a history states no figure that the whole would change', () => {
  const episode = (revision) => ({ episode: { id: 'e', kind: 'post', revision } });
  const followedUp = [
    asks(1),
    says(2, 1, 'a', 'x', episode(0)),
    asks(3, 'And?', { parentId: '1' }),
    says(4, 1, 'b', 'y', episode(1)),
  ];
  const figuresOf = ({ trigger, turns, members, outcome, committer, durationMillis }) => [
    trigger.id,
    turns,
    members,
    outcome,
    committer,
    durationMillis,
  ];
  for (const history of [...HISTORIES, followedUp]) {
    const [whole, ...parts] = history.map((_, start) =>
      episodesOf(project(history.slice(start), { viewer: PERSON, live: [] })),
    );
    for (const part of parts.flat().filter(({ missing }) => !missing))
      assert.deepEqual(figuresOf(part), figuresOf(whole.find(({ id }) => id === part.id)));
  }
});

const storyOf = (rows) => episodesOf(rows).map((e) => [e.trigger.text, ids(e.rows).join(' '), e.outcome]);

test('a journal whose seq restarts keeps both parts, and says so', async () => {
  const cite = record(3, reply(1, 'ann', '!support ^2 Yes'));
  const { rows, warnings } = await projected(
    fileOf('days.jsonl', readFileSync(historyPath('seq-restarts.jsonl')) + cite),
  );
  assert.deepEqual(storyOf(rows), [
    ['Monday?', '1 2 3 4', 'committed'],
    ['Tuesday?', '1~2 2~2 3~2', undefined],
  ]);
  assert.deepEqual(rows.at(-1).cites, ['2~2']);
  assert.match(warnings, /^[^\n]*line 5: its seq was used before[^\n]*$/);
});

test('lines that a journal only repeats show once', async () => {
  const twice = await projected(fileOf('ops.jsonl', linesOf([...journal.slice(0, 20), ...journal.slice(17)])));
  assert.deepEqual(twice, await projected(fileOf('ops.jsonl', linesOf(journal))));
});

test('a late answer joins its episode, and an episode that is opened again has no outcome until it ends again', async () => {
  const story = async (file) => storyOf((await projected(file)).rows);
  assert.deepEqual(await story(historyPath('answer-after-report.jsonl')), [['q', '1 2 3 4 5', 'committed']]);
  assert.deepEqual(await story(historyPath('reopened.jsonl')), [['q', '1 3 e:end 6', undefined]]);
  const end = record(7, { kind: 'EpisodeCompleted', chat_id: 'ops', episode_id: 'e', reason: 'round_cap' });
  const ended = fileOf('ended.jsonl', readFileSync(historyPath('reopened.jsonl')) + end);
  assert.deepEqual(await story(ended), [['q', '1 3 e:end 6 e:end:7', 'exhausted']]);
});

test('a cite of a folded answer leads to it', () => {
  const rows = project(fixture('history-c.json'), { viewer: PERSON });
  assert.deepEqual(rows.find(({ id }) => id === '114')!.cites, ['114:referral:1']);
});

test('MessageView rows keep their order, their markers and every digit', async () => {
  const data = '{"order":7310044821956730113,"rates":[0.12345678901234567891],"note":"7310044821956730113"}';
  const first = '{"id":9,"author":"a","text":"Run this:\\n!commit now"}';
  const second = `{"id":2,"author":"a","text":"x","steps":[{"label":"Order","result":${data}}]}`;
  for (const text of [`[${first},${second}]`, `${first}\n${second}\n`]) {
    assert.deepEqual((await projected(fileOf('rows.json', text))).rows, [
      { id: '9', author: 'a', text: 'Run this:\n!commit now', projected: true },
      { id: '2', author: 'a', text: 'x', steps: [{ label: 'Order', result: data }], projected: true },
    ]);
  }
});

test('a file that is not clearly one desk’s rows is refused with its cause', async () => {
  const page = JSON.stringify(HISTORIES[0]);
  for (const [text, desk, cause] of [
    [`HTTP/1.1 200 OK\r\ncontent-type: application/json\r\n\r\n${page}`, undefined, /HTTP headers/],
    [`{"ops":${page},"sales":${page}}`, undefined, /several keys. Keep one of ops, sales/],
    [`${page}\n${page.slice(0, -9)}`, undefined, /not valid JSON/],
    [`{"desk":"ops","messages":${page}}`, 'commercial', /no desk "commercial". It has: ops/],
    [page, 'commercial', /no desk "commercial"/],
  ] as const) {
    await assert.rejects(projected(fileOf('page.json', text), { desk }), cause);
  }
  assert.equal((await projected(fileOf('ops.json', page), { desk: 'OPS' })).rows.length, HISTORIES[0].length);
});

test('a line that cannot be read is a notice in what is written, which reads back in', async () => {
  const file = fileOf('torn.jsonl', `${record(1, message('a'))}{"secret\n${record(3, reply(1, 'a', 'b'))}`);
  const { rows, text } = await projected(file);
  assert.deepEqual(rows.at(-1).unreadable, { index: 2, cause: 'it is not valid JSON' });
  assert.deepEqual(await projected(fileOf('again.json', text)).then(({ rows, warnings }) => [rows, warnings]), [
    rows,
    '',
  ]);
  await exportDesk({ file, viewer: PERSON, reporter: { warn() {} } }, join(folder, 'torn.md'));
  assert.match(readFileSync(join(folder, 'torn.md'), 'utf8'), /Row 2 could not be read: it is not valid JSON/);
});

const released = globSync('test/fixtures/released/*.json');
for (const file of released) {
  test(`${basename(file)}, exported by the first release, opens whole`, async () => {
    const saved = JSON.parse(readFileSync(file, 'utf8'));
    const shown = groupTimeline(saved).flatMap((entry) => (entry.kind === 'row' ? entry.row : entry.rows));
    assert.deepEqual(new Set(shown), new Set(saved));
    const { rows, warnings } = await projected(file);
    assert.equal(warnings, '');
    for (const read of [rows, exportRows(saved, PERSON)]) assert.deepEqual(read, saved);
  });
}
