import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { gistOf } from '../../src/model/i18n/gist.js';
import { statsOf } from '../../src/model/i18n/labels.js';
import { Wording } from '../../src/model/i18n/wording.js';
import {
  decisionRecord,
  deskRecord,
  elide,
  exportRows,
  groupTimeline,
  search,
  summarise,
} from '../../src/model/index.js';
import { nest } from '../../src/model/timeline/nesting.js';
import { Timeline } from '../../src/model/timeline/timeline.js';
import { APPROVAL, asked, run } from '../fixtures/work.js';
import { idsOf, onlyEpisode } from './rows.js';

const words = new Wording({ lang: 'en-GB', timeZone: 'UTC' });
const read = (rows, viewer: any = { kind: 'person' }): any => new Timeline(rows).entries(viewer)[0];

describe('a run that works', () => {
  it('has its sub-agents’ usage, but not their turns, result or ending', () => {
    const episode = onlyEpisode(run);
    assert.deepEqual(
      [idsOf(episode.turnRows), episode.members],
      [
        ['hand', 'tools', 'file', 'done', 'result'],
        ['ana', 'bo'],
      ],
    );
    assert.deepEqual(
      statsOf(read(run), false, false, words).slice(-2),
      ['4.5k tokens', 'US$0.016'].map((each) => each.replace('k', words.roughly(1000).slice(-1))),
    );
    const unfinished = onlyEpisode(run.slice(0, -1));
    assert.deepEqual([unfinished.outcome, unfinished.result], [undefined, undefined]);
  });

  it('marks a total that some rows are missing from, and prices nothing', () => {
    const tokens = { usage: { inputTokens: 5 } };
    assert.equal(statsOf(read(asked('a', tokens)), false, false, words).at(-1), '5 tokens');
    assert.equal(statsOf(read(asked('a', tokens, { usage: { costUsd: 2 } })), false, false, words).at(-1), 'US$2.00+');
    const hidden = read(asked('a', tokens, { ...tokens, audience: ['cy'] }), { kind: 'public' });
    assert.equal(statsOf(hidden, false, false, words).at(-1), '5+ tokens');
  });

  it('keeps a sub-agent’s row that names no episode with the row that it is under', () => {
    const rows = run.map(({ episodeId, ...row }) => (row.within ? row : { ...row, episodeId }));
    assert.equal(onlyEpisode(rows).rows.length, run.length);
  });

  it('gives a stub none of the new fields but its place, and an export no extra', () => {
    const row = {
      ...run[2],
      audience: ['ana'],
      to: ['cy'],
      within: 'hand',
      deskId: 'ops',
      status: 'waiting',
      attachments: [{ name: 'x' }],
      hiveMove: 'amend',
    };
    const [stub] = elide([row], { kind: 'public' });
    assert.deepEqual(
      Object.keys(stub).sort(),
      'atMillis audience author deskId elided episodeId hiveMove id text within'.split(' '),
    );
    const exported = JSON.parse(JSON.stringify(exportRows(run)));
    assert.doesNotMatch(JSON.stringify(exported), /SECRET-EXTRA/);
    assert.deepEqual(
      exported,
      run
        .map((each) => ({ ...each, text: each.text ?? '', extra: undefined }))
        .map((each) => JSON.parse(JSON.stringify(each))),
    );
  });

  it('needs a text only on a row with nothing else', () => {
    const [entry]: any = groupTimeline([{ id: '1', author: 'a', steps: [] } as any]);
    assert.equal(entry.row.unreadable.cause, 'it has no text');
  });

  it('is searched as it is shown', () => {
    const found = (query) => idsOf(search(run, query, { desks: { commercial: { name: 'Sales' } } }));
    assert.deepEqual(['café', '"blocked by policy"', 'route-plan', 'sales', 'roadworks', 'SECRET'].map(found), [
      ['tools'],
      ['tools'],
      ['file'],
      ['hand'],
      ['deep'],
      [],
    ]);
  });
});

describe('the gist', () => {
  const report = (text) => ({ author: 'hive-report', text });
  const propose = (topic, text) => ({ hiveMove: 'propose', topic, text });
  const waits = { status: 'waiting', steps: [APPROVAL] };
  for (const [rows, expected] of [
    [
      [
        { hiveMove: 'result', text: 'Draft.' },
        { hiveMove: 'commit', text: '**Go**', outcome: 'committed' },
      ],
      /^Committed by bo\|Go$/,
    ],
    [[waits, { hiveMove: 'result', attachments: [{ name: 'plan.md' }] }], /^Result from bo\|plan.md$/],
    [[{ status: 'failed' }, waits], /^bo has been waiting for a person since .*10:02\|Pay £240 to the depot$/],
    [[waits, { text: 'Paid.', outcome: 'completed', hiveMove: 'done' }], /^Last said by bo\|Paid.$/],
    [
      [
        { status: 'failed', text: 'Timed out.' },
        { author: 'hive-report', outcome: 'failed', text: 'It failed.' },
      ],
      /^Why it failed\|Timed out.$/,
    ],
    [[{ author: 'hive-report', outcome: 'failed' }], /^No reason was given\|$/],
    [[{ status: 'failed', text: 'Timed out.' }, { text: 'Again.' }], /^Last said by bo\|Again.$/],
    [
      [
        propose('a', 'Mend'),
        propose('c', 'Wait'),
        propose('b', 'Buy'),
        report('The desk deadlocked after 3 turns: #a and #b carried together and nobody broke the tie.'),
      ],
      /^Rival options\|Mend ↔ Buy$/,
    ],
    [
      [{ text: 'Open.' }, { text: 'Secret.', audience: ['cy'] }, { status: 'streaming', text: 'Hal' }],
      /^Last said by bo\|Open.$/,
    ],
    [[], /^No reply yet\|$/],
  ] as [object[], RegExp][]) {
    it(expected.source, () => {
      const { byline, text } = gistOf(read(asked('a', ...rows)), words);
      assert.match(`${byline}|${text}`, expected);
    });
  }

  it('says nothing of a result that the viewer may not read', () => {
    const episode = read(asked('a', { hiveMove: 'result', audience: ['cy'], text: 'Secret.' }), { kind: 'public' });
    assert.equal(gistOf(episode, words).text, '[aside between bo and cy]');
  });
});

it('any parents, even missing or in circles, give each row one place, straight after its own', async () => {
  const property = fc.property(fc.array(fc.option(fc.nat(15)), { maxLength: 12 }), (parents) => {
    const {
      order,
      depths,
      parents: found,
    } = nest(parents.map((parent, at) => ({ id: `${at}`, within: parent?.toString() })));
    assert.deepEqual(
      order.toSorted((a, b) => a - b),
      [...parents.keys()],
    );
    for (const [at, index] of order.entries()) {
      const depth = depths.get(`${index}`) ?? 0;
      const above = order.slice(0, at).findLast((each) => (depths.get(`${each}`) ?? 0) < depth);
      assert.equal(found.get(`${index}`), above?.toString());
      if (above !== undefined) assert.equal(above, parents[index]);
    }
  });
  await fc.assert(property, { seed: 14, numRuns: 500 });
});

it('a bare commit is for the proposal that the report quotes', () => {
  const decided = (quote) => {
    const proposals = ['Van 1', 'Van 12', 'Van 2'].map((text) => ({ hiveMove: 'propose', topic: 'a', text }));
    const report = { author: 'hive-report', text: `The desk settled after 4 turns (#a, backed by bo): ${quote}` };
    return onlyEpisode(asked('a', ...proposals, { hiveMove: 'commit', topic: 'a' }, report)).decision!.statement?.text;
  };
  assert.deepEqual(['Van 1', 'Van 12 1 turn did not finish.', 'A lorry'].map(decided), ['Van 1', 'Van 12', undefined]);
});

it('a record of a run has its result first, and its hand-offs, files, failed steps and sub-agents', () => {
  const record = decisionRecord(run, { lang: 'en-GB' });
  assert.deepEqual(record.match(/^## .*/gm), ['## Question', '## Result', '## Discussion', '## Sub-agents']);
  for (const said of [
    'hands off · to bo',
    'Attached: route-plan.md',
    'Send mail failed: blocked by policy',
    'sub-agent of turn 2',
  ])
    assert.ok(record.includes(said), said);
  for (const { text } of run.filter((row) => row.text && row.id !== 'tools'))
    assert.ok(record.includes(text.slice(-10)), text);
  assert.doesNotMatch(record + deskRecord(run), /SECRET-EXTRA|base64/);
  assert.match(
    decisionRecord(asked('a', { status: 'waiting', steps: [APPROVAL] })),
    /waiting for a person since .*: Pay £240/,
  );
});

it('a page’s own move is counted, found and written by its name', () => {
  const [rows, options] = [
    asked('a', { hiveMove: 'amend', text: 'Ten.' }, { hiveMove: 'shrug', text: 'Eh.' }),
    { moves: { amend: { label: 'amends' } } },
  ];
  assert.deepEqual(summarise(rows, options).members.get('bo')!.moves, { amend: 1, unknown: 1 });
  assert.deepEqual(
    ['move:amend', 'move:amends', 'move:unknown'].map((query) => idsOf(search(rows, query, options))),
    [['a.0'], ['a.0'], ['a.1']],
  );
  assert.match(deskRecord(exportRows(rows), options), /bo\*\* · amends/);
});

it('a summary totals what a desk and each member used', () => {
  const { usage, members } = summarise(run);
  assert.deepEqual([usage!.inputTokens, members.get('scout')!.usage!.outputTokens], [4100, 10]);
});

it('a sub-agent is as private as the row that started it', () => {
  const rows = asked(
    'q',
    { id: 'ask', author: 'ana', audience: ['bo'] },
    { id: 'child', author: 'scout', within: 'ask' },
    { id: 'grandchild', author: 'camera', within: 'child' },
    { id: 'told', author: 'scout', within: 'ask', audience: ['eve'] },
  );
  const stubsFor = (id) => elide(rows, { kind: 'agent', id }).flatMap((row) => (row.elided ? row.id : []));
  assert.deepEqual(stubsFor('bo'), ['told']);
  assert.deepEqual(stubsFor('eve'), ['ask', 'child', 'grandchild']);
  assert.deepEqual(stubsFor('scout'), ['ask', 'grandchild']);
});
