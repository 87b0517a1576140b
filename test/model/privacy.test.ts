import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { elide, type MessageView, type Viewer } from '../../src/model/index.js';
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
    ['an aside that mentions an agent', { hiveMove: 'aside', text: 'Hush, @cy.' }, 'person ann cy'],
    ['an aside in another spelling', { hiveMove: 'Aside ', text: 'Hush, @cy.' }, 'person ann cy'],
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
