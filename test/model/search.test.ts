import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { elide, search, summarise, type MessageView } from '../../src/model/index.js';
import { fold } from '../../src/model/search/fold.js';
import { findTerms, matchGroup, parseQuery, suggest } from '../../src/model/search/index.js';
import { Timeline } from '../../src/model/timeline/timeline.js';
import { Wording } from '../../src/model/i18n/wording.js';
import { plainText } from '../../src/text/plain.js';
import { desks, episodeRows, idsOf, settled } from './rows.js';

const at = (iso: string): number => Date.parse(iso);
const members = { ann: { name: 'Ann Lée' } };
const rows: MessageView[] = [
  ...episodeRows([
    ['ann', 'Send **van** two to the Café.', { hiveMove: 'propose', topic: 'van', atMillis: at('2026-03-07T23:30Z') }],
    [
      'bob',
      'See [the log](https://e.org/hidden).',
      { hiveMove: 'evidence', steps: [{ label: 'read', result: 'E-41' }] },
    ],
    ['bob', 'The spare is old.', { hiveMove: 'aside', audience: ['ann'] }],
    ['hive-referral', '@dee on the Sales desk answered the question: By 12:30.'],
    ['ann', 'Go.', { hiveMove: 'commit', topic: 'van' }],
    settled('van'),
  ]),
  ...episodeRows(
    [
      ['anna', 'Wait.', { hiveMove: 'propose', topic: 'wait', atMillis: at('2026-03-09T04:30Z') }],
      ['hive-failure', "@bob's turn did not finish: timeout"],
      ['hive-referral', 'the Sales desk did not answer the question.'],
    ],
    11,
  ),
  { id: '20', author: 'cy', text: 'Straße in Łódź, isn’t it?' },
];
const found = (query: string, timeZone = 'UTC'): string => idsOf(search(rows, query, { members, timeZone })).join(' ');

describe('search', () => {
  for (const [query, ids] of Object.entries({
    'CAFE send': '2',
    '"van two"': '2',
    '"two van"': '',
    "strasse lodz isn't": '20',
    '**van**': '',
    hidden: '',
    'e-41': '3',
    '12:30': '5',
    answered: '',
    'move:propose -wait': '2',
    'move:proposes move:commit': '2 6 12',
    'from:ann': '2 6',
    'from:"ann lee" -move:commit': '2',
    'from:@dee': '5',
    'from:bob is:failed': '13',
    'outcome:committed from:operator': '1',
    'outcome:none': '11 12 13 14',
    'topic:#van': '2 6 7',
    'is:aside': '4',
    'is:referral': '5 14',
    'is:unanswered': '14',
    'is:carried': '2',
    'after:2026-03-08': '12',
    'before:2026-03-08': '2',
    'after:2026-03-07T23:30 before:2026-03-09T05:31+01:00': '2 12',
    'move: go': '6',
    'outcome:committed OR outcome:none move:propose': '2 12',
    'wait OR go': '6 12',
    'OR wait OR': '12',
    'wait or go': '',
    '(wait OR go) AND from:ann': '6',
    '"referred to sales" noon OR 12:30': '5',
    commits: '6',
    'move:commit OR from:anna -wait': '6',
    'move:aside move:commit OR move:propose': '2 4 6 12',
    '"ann lee" move:commit': '6',
    '#van -send': '6 7',
    dee: '5',
    'hive-report': '',
    'from:@operator': '',
    'from:@bob is:turn': '3 13',
    'is:episode after:2026-03-08': '11 12 13 14',
    '-outcome:committed': '11 12 13 14',
    '-is:episode': '20',
    '-move:nonsense': '',
  })) {
    it(query, () => assert.equal(found(query), ids));
  }

  it("reads dates in the reader's time zone, across a change of clocks", () => {
    assert.equal(found('before:2026-03-08', 'Asia/Kolkata'), '');
    assert.equal(found('after:2026-03-09', 'America/New_York'), '12');
    assert.equal(found('after:2026-03-09', 'America/Chicago'), '');
  });

  it('counts days and spans back from now', (context) => {
    context.mock.method(Date, 'now', () => at('2026-03-09T10:00Z'));
    assert.deepEqual(
      ['after:today', 'before:yesterday', 'after:5h', 'after:2d'].map((query) => found(query)),
      ['12', '2', '', '2 12'],
    );
  });

  it('never matches what is elided', () => {
    assert.equal(found('spare'), '4');
    assert.deepEqual(search(elide(rows, { kind: 'public' }), 'spare'), []);
    const leaky = { id: '1', author: 'a', text: 'spare', topic: 'spare', steps: [{ label: 'spare' }], elided: true };
    for (const query of ['spare', 'topic:spare']) assert.deepEqual(search([leaky], query), []);
  });

  it("yields once for each of a group's rows, newest first, as the viewer sees them", () => {
    const timeline = new Timeline(rows.slice(0, 4));
    const tried = matchGroup(timeline, timeline.groups[0], { kind: 'agent', id: 'cy' }, parseQuery('the'));
    assert.deepEqual([...tried], [undefined, 2, 1, undefined]);
  });

  it('finds just what is displayed, though it parses few rows', async () => {
    const bits = [
      'a',
      'b',
      'É',
      'x',
      '1',
      ' ',
      '\n',
      '*',
      '**',
      '_',
      '`',
      '\\',
      '# ',
      '- ',
      '1. ',
      '[x] ',
      '[ ] ',
      '|',
      '<br>',
    ];
    const more = ['\n|-|\n', '[', '](http://ab)', '<http://a>', '\x1b[1m', '\u202e', '☐', '```', '> ', 'e\u0301'];
    const text = (size: 'small' | 'xsmall') =>
      fc.array(fc.constantFrom(...bits, ...more), { size, minLength: 1 }).map((each) => each.join(''));
    const spaced = (each: string): string => fold(each).trim().replace(/\s+/g, ' ');
    const property = fc.property(text('small'), text('xsmall'), fc.nat(8), (source, other, from) => {
      const displayed = plainText(source);
      for (const phrase of [other, displayed.slice(from, from + 4), source.slice(from, from + 3)]) {
        const hits = search([{ id: '1', author: '', text: source }], `"${phrase}"`);
        assert.equal(hits.length > 0, spaced(displayed).includes(spaced(phrase)));
      }
    });
    await fc.assert(property, { seed: 5, numRuns: +(process.env.RUNS ?? 3000) });
  });

  it('takes any query', async () => {
    const key = fc.constantFrom('', '-', '"', 'move:', 'after:', 'before:2026-', 'is:', 'from:', 'constructor:');
    const property = fc.property(desks, key, fc.string({ unit: 'binary' }), (desk, start, rest) => {
      search(desk, start + rest);
      suggest(start + rest, start.length);
      findTerms(rest, parseQuery(start + rest));
    });
    await fc.assert(property, { seed: 6, numRuns: 300 });
    assert.equal(found('a '.repeat(1e5) + 'b'.repeat(1e5)), found('a'));
  });
});

describe('hints', () => {
  const hints = (text: string) => parseQuery(text, new Wording(), { members: ['fleet_tech'] }).hints;

  for (const [typed, fix] of Object.entries({
    'van -form:ann x': 'van -from:ann x',
    'outcom:failed': 'outcome:failed',
    'author:ann': 'from:ann',
    'move:comit': 'move:commit',
    'outcome:deadlock': 'outcome:deadlocked',
    'is:deadlocked': 'outcome:deadlocked',
    'from:fleet': 'from:fleet_tech',
    'after:yesturday': 'after:yesterday',
  })) {
    it(`mends ${typed}`, () => assert.equal(hints(typed)[0].fix, fix));
  }

  it('says that brackets cannot group more than alternatives', () => {
    assert.match(hints('(a b) OR c')[0].message, /only the two parts/);
    assert.deepEqual(hints('(a OR "b c") f(x)'), []);
  });

  it('says what an operator takes', () => {
    assert.match(hints('is:purple')[0].message, /aside, referral/);
    assert.match(hints('after:2026-02-30')[0].message, /a date such as/);
  });

  it('leaves words with colons alone', () => {
    assert.deepEqual(hints('12:30 https://e.org note:this C:\\app "form:x" from:fleet_tech'), []);
  });
});

describe('suggest', () => {
  const labels = (text: string) =>
    suggest(text, text.length, { members: ['ann', 'leo', 'a b'], topics: ['van'] }, new Wording({ members })).map(
      ({ label }) => label,
    );

  it('offers operators, then their values', () => {
    assert.equal(labels('').length, 7);
    assert.deepEqual(labels('van mo'), ['move:']);
    assert.deepEqual(labels('from:le'), ['from:leo', 'from:ann']);
    assert.deepEqual(labels('from:b'), ['from:"a b"']);
    assert.deepEqual(labels('topic:'), ['topic:van']);
    assert.deepEqual(labels('"mo'), []);
  });

  it('replaces the clause at the caret', () => {
    const [{ text, caret }] = suggest('-move:com van', 9);
    assert.deepEqual([text, caret], ['-move:commit van', 12]);
  });
});

describe('findTerms', () => {
  it('gives spans of the original text, joined where they overlap', () => {
    const text = '😀 Straße, cafe\u0301\nau lait';
    const spans = findTerms(text, parseQuery('strass asse "café au" -lait'));
    assert.deepEqual(
      spans.map((span) => text.slice(...span)),
      ['Straße', 'cafe\u0301\nau'],
    );
  });
});

describe('summarise', () => {
  const summary = summarise(rows);

  it('counts outcomes, moves and what needs a person', () => {
    const { episodes, outcomes, unanswered, failedTurns, firstMillis, lastMillis } = summary;
    assert.deepEqual([summary.rows, episodes, unanswered, failedTurns], [12, 2, 1, 1]);
    assert.deepEqual([firstMillis, lastMillis], [at('2026-03-07T23:30Z'), at('2026-03-09T04:30Z')]);
    assert.deepEqual(outcomes, { committed: 1, none: 1 });
    assert.deepEqual(Object.fromEntries(summary.members), {
      ann: { turns: 2, moves: { propose: 1, commit: 1 }, carried: 1 },
      bob: { turns: 2, moves: { evidence: 1, aside: 1 }, carried: 0 },
      anna: { turns: 1, moves: { propose: 1 }, carried: 0 },
    });
  });

  it('gives periods whose queries find their episodes', () => {
    const periods = summary.periods('America/New_York');
    assert.deepEqual(
      periods.map(({ outcomes, query }) => [outcomes, found(query, 'America/New_York')]),
      [
        [{ committed: 1 }, '1 2 3 4 5 6 7'],
        [{}, ''],
        [{ none: 1 }, '11 12 13 14'],
      ],
    );
  });

  it('counts a referral that is open as unanswered only once its episode has ended', () => {
    const asked = episodeRows([
      ['ann', 'Ask @#sales'],
      ['hive-referral', 'Is it late?'],
    ]);
    const ended = [...asked, { id: '9', episodeId: '1', author: 'hive-report', text: 'deadlocked' }];
    assert.deepEqual([summarise(asked).unanswered, summarise(ended).unanswered], [0, 1]);
  });

  it('has no figure that differs from what its search finds', async () => {
    const viewers = fc.constantFrom({ kind: 'person' }, { kind: 'public' }, { kind: 'agent', id: 'bob' });
    const property = fc.property(desks, viewers, (desk, viewer: any) => {
      const seen = elide(desk, viewer);
      const [summary, timeline] = [summarise(seen), new Timeline(seen)];
      // Bob's display name is Ann's id.
      const words = new Wording({ timeZone: 'Asia/Kolkata', members: { bob: { name: 'ann' } } });
      const figures = [
        ['is:unanswered', summary.unanswered],
        ['is:failed', summary.failedTurns],
        ['is:waiting', summary.waiting],
        ...Object.entries(summary.outcomes).map(([outcome, count]) => [`outcome:${outcome}`, count]),
        ...summary
          .periods(words.timeZone, 11)
          .map(({ query, outcomes }) => [query, Object.values(outcomes).reduce((a, b) => a + b, 0)]),
        ...[...summary.members].flatMap(([id, { turns, carried, moves }]) => [
          [`from:@${id} is:turn`, turns],
          [`from:@${id} is:carried`, carried],
          ...Object.entries(moves).map(([move, count]) => [`from:@${id} move:${move}`, count]),
        ]),
      ];
      for (const [text, figure] of figures) {
        const query = parseQuery(text as string, words);
        const tried = timeline.groups.flatMap((group) => [...matchGroup(timeline, group, { kind: 'person' }, query)]);
        assert.equal(tried.filter((position) => position !== undefined).length, figure, text as string);
      }
    });
    await fc.assert(property, { seed: 13, numRuns: 400 });
  });

  it('keeps to the most periods asked for', async () => {
    const property = fc.property(desks, fc.integer({ min: 1, max: 40 }), (desk, most) => {
      assert.ok(summarise(desk).periods('Asia/Kolkata', most).length <= most);
    });
    await fc.assert(property, { seed: 7, numRuns: 100 });
  });
});
