// Rows for the model's tests.
import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { groupTimeline, MOVE_KINDS, type Episode, type MessageView } from '../../src/model/index.js';

type Draft = [author: string, text: string, fields?: Partial<MessageView>];

/** An episode whose trigger has the id `first`, and whose other rows count on from it. */
export const episodeRows = (drafts: Draft[], first = 1): MessageView[] =>
  [['operator', 'What now?', { byPerson: true }] as Draft, ...drafts].map(([author, text, fields], index) => ({
    id: String(first + index),
    author,
    text,
    episodeId: String(first),
    ...fields,
  }));

export function onlyEpisode(rows: unknown[]): Episode {
  const entries = groupTimeline(rows as MessageView[]);
  assert.equal(entries.length, 1);
  assert.equal(entries[0].kind, 'episode');
  return entries[0];
}

export const episodeOf = (...drafts: Draft[]): Episode => onlyEpisode(episodeRows(drafts));

export const settled = (topic: string, turns = 3): Draft => [
  'hive-report',
  `The desk settled on #${topic} after ${turns} turns (backed by ann).`,
];

export const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);

const id = fc.oneof(fc.nat(25).map(String), fc.constantFrom('x', '07', '1e1', '3:aside:0'));

/** Short desks that are dense in repeated ids, interleaved episodes, reports, referrals and asides. */
export const desks: fc.Arbitrary<MessageView[]> = fc.array(
  fc
    .record(
      {
        id,
        author: fc.constantFrom('ann', 'bob', 'hive-report', 'hive-referral', 'hive-failure', 'system'),
        text: fc.constantFrom(
          '',
          'Words',
          'Ask @#sales',
          '@bob quietly',
          settled('a')[1],
          "@ann's turn did not finish: late",
          '@cy on the Sales desk answered the question: Yes',
          'the Sales desk did not answer the question.',
          '@cy on #Sales asks: Why?',
        ),
        episodeId: fc.constantFrom('1', '2', '3', 'x'),
        hiveMove: fc.constantFrom(...MOVE_KINDS),
        topic: fc.constantFrom('a', 'b'),
        cites: fc.array(id, { maxLength: 2 }),
        audience: fc.subarray(['ann', 'bob']),
        status: fc.constantFrom('waiting', 'failed', 'streaming', undefined, undefined),
        byPerson: fc.constantFrom(true, false, false, false),
        atMillis: fc.integer({ min: 1e12, max: 2e12 }),
      },
      { requiredKeys: ['id', 'author', 'text'], noNullPrototype: true },
    )
    .chain((row) =>
      fc
        .option(
          fc.record({ role: fc.constantFrom('question', 'answer', 'no-answer'), under: id }, { noNullPrototype: true }),
          { freq: 2 },
        )
        .map((referral) => (referral && row.topic === 'b' ? { ...row, referral } : row)),
    ),
  { maxLength: 30, size: 'max' },
);

const move = fc.record(
  {
    author: fc.constantFrom('ann', 'bob', 'cy'),
    text: fc.constantFrom('', 'Words', 'Ask @#sales'),
    hiveMove: fc.constantFrom(...MOVE_KINDS, 'propose', 'support', 'commit', 'commit', 'commit'),
    topic: fc.constantFrom('a', 'b', 'a.', undefined, undefined),
    back: fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 2 }),
  },
  { requiredKeys: ['author', 'text', 'back'] },
);

const interjection = fc.constantFrom(
  { author: 'Dana', text: 'And the cost?', byPerson: true },
  { author: 'hive-failure', text: "@ann's turn did not finish: late" },
  { author: 'hive-referral', text: '@cy on the Sales desk answered the question: Yes' },
);

const ending = fc.constantFrom(
  [],
  [{ author: 'hive-report', text: settled('a', 2)[1] }],
  [{ author: 'hive-report', text: 'The desk deadlocked after 2 turns: #a and #b carried together.' }],
  [{ author: 'host', text: 'Done', outcome: 'committed' }],
  [{ author: 'host', text: 'Done', outcome: 'committed', topic: 'a' }],
);

/** Whole histories as a host would write them: ids rise, each episode has its trigger, and cites lead back. */
export const meetings: fc.Arbitrary<MessageView[]> = fc
  .array(fc.tuple(fc.array(fc.oneof(move, move, move, move, interjection), { maxLength: 18, size: 'max' }), ending), {
    minLength: 1,
    maxLength: 2,
  })
  .map((plans) => {
    const rows: MessageView[] = [];
    for (const [turns, end] of plans) {
      const episodeId = String(rows.length + 1);
      for (const draft of [{ author: 'Dana', text: 'What now?', byPerson: true }, ...turns, ...end]) {
        const { back = [], ...fields } = draft as MessageView & { back?: number[] };
        const at = rows.length + 1;
        const cites = back.filter((steps) => steps < at).map((steps) => String(at - steps));
        rows.push({ ...fields, id: String(at), episodeId, cites, atMillis: at * 1000 });
      }
    }
    return rows;
  });
