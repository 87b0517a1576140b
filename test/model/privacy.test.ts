import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { elide, exportRows, type MessageView, type Viewer } from '../../src/model/index.js';
import { Timeline } from '../../src/model/timeline/timeline.js';
import { desks, episodeRows, idsOf, onlyEpisode } from './rows.js';

const agent = (id: string): Viewer => ({ kind: 'agent', id });
const VIEWERS: Record<string, Viewer> = {
  person: { kind: 'person' },
  ann: agent('ann'),
  bob: agent('bob'),
  cy: agent('cy'),
  public: { kind: 'public' },
};

describe('who may read', () => {
  for (const [what, fields, readers] of [
    ['a row with an empty audience', { audience: [] }, 'person ann bob cy public'],
    ['a row with an audience', { audience: ['bob'] }, 'person ann bob'],
    ['an aside that opens with an agent', { hiveMove: 'aside', text: '@cy @bob, @eve hush' }, 'person ann bob cy'],
    ['an aside that mentions an agent later', { hiveMove: 'aside', text: 'Do not tell @cy' }, 'person ann'],
    ['an aside about an agent', { hiveMove: 'aside', text: "@bob @cy's plan is bad" }, 'person ann bob'],
    ['an aside whose addressees end at a colon', { hiveMove: 'aside', text: '@bob: @cy is wrong' }, 'person ann bob'],
    ['an aside spelled as its marker', { hiveMove: '!aside' }, 'person ann'],
    ['an aside under a key in capitals', { HIVE_MOVE: ['ASIDE'] }, 'person ann'],
    ['a row with an Audience', { audience: [], Audience: ['bob'] }, 'person ann bob'],
    ['a row with an Audience that cannot be read', { Audience: [{}] }, 'person ann'],
    ['a row that says in text that it is not elided', { elided: 'false' }, 'person ann bob cy public'],
    ['an aside in another spelling', { hiveMove: 'Aside ', text: '@cy Hush.' }, 'person ann cy'],
    ['an aside that mentions nobody', { hiveMove: 'aside', text: 'Mail x@cy' }, 'person ann'],
    [
      'an aside with an audience and a mention',
      { hiveMove: 'aside', text: '@cy', audience: ['bob'] },
      'person ann bob',
    ],
    ["an aside in the server's spelling", { hive_move: 'aside', audience: null }, 'person ann'],
    ['an aside with a null in the other spelling', { hive_move: 'aside', hiveMove: null }, 'person ann'],
    ["a person's row signed with an agent's id", { byPerson: true, audience: ['bob'] }, 'person bob'],
    ['a row that came elided', { elided: true }, ''],
    ['a row whose audience cannot be read', { audience: [{}] }, ''],
  ] as const) {
    it(what, () => {
      const row = { id: '1', author: 'ann', text: 'Hush', ...fields } as MessageView;
      const names = Object.keys(VIEWERS).filter((name) => elide([row], VIEWERS[name])[0].text);
      assert.equal(names.join(' '), readers);
    });
  }
});

describe('the answer to a private question', () => {
  const audience = ['bob'];
  const answer = ['hive-referral', '@lee on the Legal desk answered the question: SECRET'];
  for (const [how, drafts] of Object.entries<any>({
    'a turn': [['ann', '@#legal May we?', { audience }], answer],
    'an aside': [['ann', '@bob @#legal May we?', { hiveMove: 'aside' }], answer],
    'a turn that spells the desk otherwise': [['ann', '@#law May we?', { audience }], answer],
    'one of two turns': [['ann', '@#legal May we?', { audience }], ['cy', '@#legal Must we?'], answer],
    'the row that it names': [
      ['ann', 'May we?', { audience }],
      ['lee', 'SECRET', { referral: { role: 'answer', under: '2' } }],
    ],
    'the host': [
      ['hive-referral', '@#legal May we?', { audience }],
      ['lee', 'SECRET'],
    ],
  })) {
    it(`is closed, and still an answer, when asked by ${how}`, () => {
      const rows = episodeRows(drafts);
      const timeline = new Timeline(rows);
      for (const [name, viewer] of Object.entries(VIEWERS)) {
        const last = rows.length - 1;
        const views = [elide(rows, viewer), exportRows(rows, viewer), timeline.rowAt(last, viewer)];
        for (const seen of [...views, timeline.messageAt(last, viewer), timeline.entries(viewer)]) {
          const reads = ['person', 'bob'].includes(name) || (name === 'ann' && how !== 'the host');
          assert.equal(JSON.stringify(seen).includes('SECRET'), reads, name);
        }
        const { referrals, turns } = onlyEpisode(elide(rows, viewer));
        assert.deepEqual([referrals.at(-1)!.lines.at(-1)!.role, turns], ['answer', onlyEpisode(rows).turns]);
      }
    });
  }

  it('is closed when its question is on an older page, and leaves open the answer to a public one', () => {
    const rows = episodeRows([
      ['ann', '@#legal May we?', { audience }],
      ['cy', '@#sales How many?'],
      answer as any,
      ['hive-referral', '@sam on the Sales desk answered the question: Ten'],
    ]);
    assert.deepEqual(idsOf(elide(rows, VIEWERS.cy).filter((row) => row.elided)), ['2', '4']);
    assert.doesNotMatch(JSON.stringify(elide(rows.slice(2), VIEWERS.cy)), /SECRET/);
  });
});

describe('elide', () => {
  it('has no default viewer', () => {
    for (const viewer of [undefined, {}, { kind: 'agent' }])
      assert.throws(() => elide([], viewer as Viewer), TypeError);
  });

  it('keeps only what a stub may hold', () => {
    const kept = {
      id: '1',
      author: 'ann',
      byPerson: false,
      atMillis: 5,
      episodeId: 'e',
      turn: true,
      audience: ['bob'],
    };
    const secret = {
      text: 'x',
      cueText: 'x',
      topic: 'x',
      target: 'x',
      cites: ['x'],
      steps: [{ label: 'x' }],
      own: 'x',
    };
    assert.deepEqual(elide([{ ...kept, ...secret, hiveMove: 'support' }], VIEWERS.public), [
      { ...kept, hiveMove: 'support', text: '', elided: true },
    ]);
  });

  it('leaves every viewer the same turns', () => {
    const audience = ['bob'];
    const rows = episodeRows([
      ['ann', 'A', { audience }],
      ['dee', 'B', { audience, referral: { role: 'answer' } }],
      ['hive-report', "@cy's turn did not finish: late", { audience }],
      ['host', 'Done', { audience, outcome: 'completed' }],
    ]);
    for (const viewer of Object.values(VIEWERS)) {
      assert.deepEqual(idsOf(onlyEpisode(elide(rows, viewer)).turnRows), ['2', '4']);
    }
  });

  it('gives the same objects each time, and a later viewer cannot undo it', async () => {
    const property = fc.property(desks, fc.constantFrom(...Object.values(VIEWERS)), (desk, viewer) => {
      const once = elide(desk, viewer);
      for (const again of [elide(desk, viewer), elide(once, viewer), elide(once, VIEWERS.person)]) {
        assert.ok(again.every((row, index) => row === once[index]));
      }
    });
    await fc.assert(property, { seed: 8, numRuns: 300 });
  });
});
