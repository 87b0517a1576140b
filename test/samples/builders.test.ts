import assert from 'node:assert/strict';
import { test } from 'node:test';
import { groupTimeline, OUTCOME_KINDS, type Episode } from '../../src/model/index.js';
import { buildEpisode } from '../../src/samples/index.js';

test('a built episode reads back as it was planned', () => {
  const rows = buildEpisode({
    id: 'a',
    outcome: 'committed',
    turns: [
      { id: 'plan', author: 'ada', hiveMove: 'propose' },
      { author: 'bo', hiveMove: 'object', target: 1 },
      { author: 'bo', hiveMove: 'commit', cites: [1, 2] },
    ],
  });
  const [{ id, turns, members, committer, durationMillis, decision }] = groupTimeline(rows) as Episode[];
  assert.deepEqual([id, turns, members, committer, durationMillis], ['a', 3, ['ada', 'bo'], 'bo', 80_000]);
  assert.deepEqual(decision?.commit.cites, ['plan', 'a.2']);
  assert.equal(rows[2].target, 'plan');
});

test('built episodes join into a desk, with any outcome or none', () => {
  const outcomes = [...OUTCOME_KINDS, undefined];
  const desk = groupTimeline(outcomes.flatMap((outcome) => buildEpisode({ id: String(outcome), outcome })));
  assert.deepEqual(
    desk.map((entry) => (entry as Episode).outcome),
    outcomes,
  );
});
