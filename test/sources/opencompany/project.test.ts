import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { isHiveDesk, project } from '../../../src/sources/opencompany/index.js';
import { Projector } from '../../../src/sources/opencompany/projection/projector.js';
import { agent, asks, episodesOf, fixture, ids, PERSON, says } from '../../support/opencompany.js';

const read = (rows, options = {}) => project(rows, { viewer: PERSON, ...options });
const summary = (rows) =>
  episodesOf(rows).map((e) => [e.trigger?.id, e.turns, e.members.join(), e.outcome, e.committer]);
const [RP, FT, SC, FR] = ['route_planner', 'fleet_tech', 'stock_controller', 'field_realist'];

for (const [written, expected] of Object.entries({
  '  !support #north ^4 ^6 ^4 yes': { hiveMove: 'support', topic: 'north', cites: ['4', '6'], text: 'yes' },
  '!object >7 ^3 stale': { hiveMove: 'object', target: '7', cites: ['3'], text: 'stale' },
  '!support ^4 I back #north': { hiveMove: 'support', topic: 'north', cites: ['4'], text: 'I back #north' },
  '!evidence #a #b ^7, sold out': { hiveMove: 'evidence', topic: 'a', strayWords: '#b ^7,', text: 'sold out' },
  '!evidence > 12% are warm': { hiveMove: 'evidence', strayWords: '>', text: '12% are warm' },
  '!object #a >7 #a >7 >8 no': { hiveMove: 'object', topic: 'a', target: '7', strayWords: '>8', text: 'no' },
  '!commit #north. Done': { hiveMove: 'commit', topic: 'north.', text: 'Done' },
  '!question @#intel Why?': { hiveMove: 'question', text: '@#intel Why?' },
  '!question': { hiveMove: 'question', text: '' },
  '!propose go\n#north': { hiveMove: 'propose', text: 'go\n#north' },
  'Sure.\r\n!defer #a later\r\nmore': { hiveMove: 'defer', topic: 'a', text: 'Sure.\r\nlater\r\nmore' },
  '```\n!commit #a\n```\n!refute #b no': { hiveMove: 'refute', topic: 'b', text: '```\n!commit #a\n```\nno' },
  '!aside @b @c psst @d': { hiveMove: 'aside', audience: ['b', 'c'], text: 'psst @d' },
  '!aside #a ^4 @b not for @c': { hiveMove: 'aside', topic: 'a', cites: ['4'], audience: ['b'], text: 'not for @c' },
  '@d Noted.\n!aside @b not for @c': { hiveMove: 'aside', audience: ['b'], text: '@d Noted.\nnot for @c' },
  '!aside psst, @d': { hiveMove: 'aside', audience: [], text: 'psst, @d' },
  'Sure.\n!pin ^2 keep\n!commit #a': { hiveMove: 'unknown' },
  '!Propose #a': { hiveMove: 'unknown' },
  '!propose: a': { hiveMove: 'unknown' },
  '!shrug': { hiveMove: 'unknown' },
  '!constructor': { hiveMove: 'unknown' },
  'propose #a go': {},
  'I would !commit #a': {},
  '![plot](a.png)': {},
  '~~~\n!commit #a\n```\n!commit #a\n~~~': {},
  '````\n```\n!commit #a': {},
})) {
  test(`grammar: ${JSON.stringify(written)}`, () => {
    const row = read([asks(1), says(2, 1, 'a', written), says(3, 1, 'b', '!propose go')])[1];
    const cueText = 'text' in expected && { cueText: written };
    assert.deepEqual(row, {
      id: '2',
      author: 'a',
      text: written,
      episodeId: '1',
      projected: true,
      extra: { parentId: '1' },
      ...cueText,
      ...expected,
    });
  });
}

test('a marker means nothing from a person or the host, nor an unknown one outside an episode', () => {
  const rows = read([
    asks(1, '!commit #a', { author: 'hive-report' }),
    says(2, 1, 'a', '!shrug'),
    says(3, 1, 'system', '!commit #a'),
    { id: '4', channel: 'operator', author: 'a', text: '!aside @b hello', byPerson: true },
  ]);
  assert.deepEqual(
    rows.flatMap((row) => row.hiveMove ?? row.episodeId ?? []),
    [],
  );
  assert.equal(read([{ id: '4', channel: 'operator', author: 'a', text: '!aside @b hello' }])[0].byPerson, true);
});

test('format B reads as its story', () => {
  const rows = read(fixture('history-b.json'), { desks: fixture('desks.json'), live: [] });
  assert.deepEqual(summary(rows), [
    ['104', 6, `${[RP, FT, SC]}`, 'committed', RP],
    ['115', 4, `${[RP, FR, FT, SC]}`, 'deadlocked', undefined],
    ['133', 3, `${[RP, FR]}`, undefined, undefined],
  ]);
  const [{ at, deskId }] = episodesOf(rows)[0].referrals;
  assert.deepEqual([at.id, deskId], ['109', 'commercial']);
});

test('format C unfolds, and infers a commit only when told that the episode is not live', () => {
  const history = fixture('history-c.json');
  const rows = read(history, { live: ['133'] });
  assert.deepEqual(summary(rows).slice(0, 2), [
    ['104', 6, `${[RP, FT, SC]}`, 'committed', RP],
    ['115', 4, `${[RP, FR, FT, SC]}`, undefined, undefined],
  ]);
  const [episode] = episodesOf(rows);
  assert.deepEqual(ids(episode.rows).join(' '), '104 106 107 107:aside:0 109 114:referral:1 114 118 120 122 104:end');
  assert.equal(episode.report.inferred, true);
  assert.equal(episode.referrals[0].at.id, '109');
  for (const live of [undefined, ['104']]) assert.equal(summary(read(history, { live }))[0][3], undefined);
  const reportless = fixture('history-b.json').filter(({ id }) => id !== '123');
  assert.equal(summary(read(reportless, { live: [] }))[0][3], undefined);
});

test('a folded line that also came as a row takes that row’s id, and a real report replaces an inferred one', () => {
  const streamed = fixture('history-b.json').filter(({ id }) => ['108', '113', '123'].includes(id));
  const rows = read(
    [...fixture('history-c.json'), ...streamed].sort((a, b) => a.id - b.id),
    { live: [] },
  );
  assert.equal(ids(episodesOf(rows)[0].rows).join(' '), '104 106 107 108 109 113 114 118 120 122 123');
  assert.equal(rows.find(({ id }) => id === '113')!.referral!.under, '109');
});

test('a fold whose asker is on an older page shows its own question', () => {
  const history = fixture('history-c.json');
  const [episode] = episodesOf(read(history.slice(history.findIndex(({ id }) => id === '114'))));
  assert.deepEqual(
    episode.referrals.map(({ lines }) => lines.map(({ role }) => role)),
    [['question', 'answer']],
  );
});

test('a fold with no answer says that there was none', () => {
  const history = fixture('history-c.json');
  history.find(({ id }) => id === '114').referralConversation.lines.pop();
  const [{ at, lines }] = episodesOf(read(history))[0].referrals;
  assert.deepEqual([at.id, lines.map(({ role }) => role)], ['109', ['no-answer']]);
});

test('format D takes its endings from the host’s records, and finds its triggers without them', () => {
  const history = fixture('history-d.json');
  const story = (ended) => [
    ['303', 6, `${[RP, FT, SC]}`, ended && 'completed', undefined],
    ['322', 3, `${[FR, FT]}`, ended && 'exhausted', undefined],
    ['359', 1, RP, undefined, undefined],
  ];
  assert.deepEqual(summary(read(history, { episodes: fixture('episodes-d.json') })), story(true));
  assert.deepEqual(summary(read(history)), story(undefined));
});

test('in D a follow-up joins the open episode, and an ask keeps its ids as it moves', () => {
  const episode = { id: 'e', kind: 'post' };
  const ask = (concluded) => ({
    episode,
    agentConversations: [{ root: 9, askerId: 'a', askeeId: 'b', concluded, lines: [{ authorId: 'a', text: 'When?' }] }],
  });
  const first = [asks(1), says(2, 1, 'a', '!commit #x', ask(false)), asks(3, 'And?', { parentId: '1' })];
  const early = read(first, { episodes: [{ id: 'e', openedBySeq: 1, status: 'open' }] });
  assert.deepEqual(ids(episodesOf(early)[0].rows), ['1', '2', '9:ask:0', '3']);
  assert.equal(early[1].hiveMove, undefined);
  const late = read([first[0], says(2, 1, 'a', 'Hm', { episode }), first[2], says(12, 1, 'a', 'Done', ask(true))]);
  assert.deepEqual(ids(episodesOf(late)[0].rows), ['1', '2', '3', '9:ask:0', '12']);
});

test('format E groups by its hive’s episode', () => {
  const rows = read([
    asks(1),
    says(2, 1, 'a', 'x', { hive: { sequence: 7, episodeId: 'h' } }),
    says(3, 1, 'b', 'y', { hive: { sequence: 8 } }),
  ]);
  assert.deepEqual(
    episodesOf(rows).map((e) => [e.id, ids(e.rows)]),
    [['h', ['1', '2']]],
  );
});

test('a follow-up, or a reply after the report, starts a new episode in the same thread', () => {
  const first = [
    asks(1),
    says(2, 1, 'a', '!propose x'),
    says(3, 1, 'hive-report', 'The desk spent its 1-turn budget.'),
  ];
  const next = says(5, 1, 'a', '!propose y');
  assert.deepEqual(
    episodesOf(read([...first, next])).map((e) => ids(e.rows)),
    [['1', '2', '3'], ['5']],
  );
  assert.deepEqual(
    read([...first, asks(4, 'Again', { parentId: '1' }), next]).map((row) => row.episodeId),
    ['1', '1', '1', '4', '4'],
  );
});

test('another desk’s question is a trigger, and no turn', () => {
  const question = 'a on the Ops desk has put a question to this desk. Answer it.\n\nTheir message:\n\nWhy?';
  assert.deepEqual(summary(read([says(1, undefined, 'a', question), says(2, 1, 'b', '!evidence because')])), [
    ['1', 1, 'b', undefined, undefined],
  ]);
});

test('the four fields pass through in either spelling, and a projected row is only elided again', () => {
  const given = {
    id: 7,
    author: 'a',
    text: '!commit x',
    hive_move: 'support',
    episode_id: 3,
    audience: ['b'],
    extra: 1,
  };
  const once = read([given]);
  assert.deepEqual(once, [
    { id: '7', author: 'a', text: '!commit x', hiveMove: 'support', episodeId: '3', audience: ['b'], projected: true },
  ]);
  const twice = read([asks(1), says(2, 1, 'a', '!propose !commit #x')]);
  assert.deepEqual(read(twice), twice);
  assert.equal(read(once, { viewer: agent('c') })[0].elided, true);
});

test('a row that cannot be read becomes a notice in its place', () => {
  const rows = read([
    asks(1),
    null,
    { channel: 'a', text: 'no id' },
    says(4, 1, 'a', 'x', { audience: [{}] }),
    says(5, 1, 'a', 'ok'),
  ]);
  assert.deepEqual(
    rows.map((row) => row.unreadable?.index ?? row.id),
    ['1', 1, 2, 3, '5'],
  );
});

test('there is no default viewer', () => {
  assert.throws(() => project([], {} as any), /viewer is required/);
});

test('isHiveDesk goes by the flag, else by the members', () => {
  const desks = [
    { members: ['a', 'b'] },
    { members: ['a'] },
    {},
    { members: ['a', 'b'], hive: { enabled: false } },
    { hive: { enabled: true } },
  ];
  assert.deepEqual(desks.map(isHiveDesk), [true, false, false, false, true]);
});

test('a new row leaves the other rows the same objects', () => {
  const projector = new Projector();
  const history = fixture('history-c.json');
  for (const row of history.slice(0, -1)) projector.add(row);
  const before = projector.messages(agent(FR), []);
  projector.add(history.at(-1));
  const after = projector.messages(agent(FR), []);
  assert.ok(before.every((row, index) => row === after[index]));
});

/** Every way in which a row can be private. `§` stands for all that an outsider must not see. */
const secretLines = [
  { authorId: 'a', authorLabel: '§', text: '§', outbound: true },
  { authorId: 'b', text: '§ too' },
];
const riders = {
  steps: [{ label: '§', result: '§' }],
  mentions: [{ text: '§' }],
  unheardOf: '§',
  topic: '§',
  cites: ['§'],
};
const referralConversation = { askerId: 'a', otherId: 'z', otherDeskId: '§', otherDeskName: '§', lines: secretLines };
const KINDS = [
  (id) => asks(id),
  (id, parent) => says(id, parent, 'a', '!propose #open in the open'),
  (id, parent) => says(id, parent, 'b', 'plain', { unheardOf: '§' }),
  (id, parent) => says(id, parent, 'hive-report', 'The desk spent its 3-turn budget.'),
  (id, parent) => says(id, parent, 'a', '!aside @b §', riders),
  (id, parent) => says(id, parent, 'a', 'First §\n  !aside #§ § for no one', riders),
  (id, parent) => says(id, parent, 'a', '§', { cueText: '!aside @b §', referralConversation }),
  (id, parent) => says(id, parent, 'a', '§', { cueText: '!commit #§ §', audience: ['b'], asideConversation: null }),
  (id, parent) => says(id, parent, 'a', 'open', { asideConversation: { members: ['a', 'b'], lines: secretLines } }),
  (id, parent) => says(id, parent, 'a', 'open', { asideConversation: { lines: secretLines } }),
  (id, parent) => says(id, parent, 'a', '§', { ...riders, episode: { id: 'e', kind: 'dm', to: ['b'] } }),
  (id, parent) =>
    says(id, parent, 'a', 'open', {
      agentConversations: [{ root: id, askerId: 'a', askeeId: 'b', lines: secretLines }],
    }),
  (id, parent) => says(id, parent, 'a', '§', { ...riders, elided: true, referralConversation }),
  (id, parent) => says(id, parent, 'a', '§', { ...riders, projected: true, hiveMove: 'aside', audience: 'b' }),
  (id, parent) => says(id, parent, 'a', '§', { audience: [null] }),
];
const histories = fc
  .array(fc.tuple(fc.nat(KINDS.length - 1), fc.option(fc.nat(6), { nil: undefined })), { maxLength: 30, size: 'max' })
  .map((picks) => picks.map(([kind, parent], index) => KINDS[kind](index, parent)));

test('no character of a private row reaches an outsider, by any field', async () => {
  await fc.assert(
    fc.property(histories, fc.constantFrom(agent('c'), agent('Dana'), { kind: 'public' }), (history, viewer) => {
      const seen = read(history, { viewer, live: [] });
      assert.doesNotMatch(JSON.stringify(seen), /§/);
      assert.deepEqual(ids(seen), ids(read(history, { live: [] })));
    }),
    { seed: 1, numRuns: 500 },
  );
  assert.equal(read([KINDS[4](1, 0)], { viewer: agent('b') })[0].text, '§');
});

test('no row is lost or doubled, the input is untouched, and projecting again changes nothing', async () => {
  await fc.assert(
    fc.property(histories, (history) => {
      const copy = structuredClone(history);
      const rows = read(history);
      assert.deepEqual(history, copy);
      assert.deepEqual(
        rows.flatMap((row) => row.unreadable?.index.toString() ?? (row.id.includes(':') ? [] : row.id)),
        ids(history),
      );
      assert.deepEqual(
        read(rows).filter((row) => !row.elided),
        rows.filter((row) => !row.elided),
      );
    }),
    { seed: 2, numRuns: 300 },
  );
});

test('a marker keeps each of 30,000 cites, once', () => {
  const cites = Array.from({ length: 30_000 }, (_, at) => `${at}`);
  const [row] = read([says(1, 0, 'a', `!support ${[...cites, ...cites].map((id) => `^${id}`).join(' ')} yes`)]);
  assert.deepEqual([row.cites, row.text], [cites, 'yes']);
});
