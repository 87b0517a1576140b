import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { isPartial, missingLabel, statsOf } from '../../src/model/i18n/labels.js';
import { Wording } from '../../src/model/i18n/wording.js';
import { decisionRecord, deskRecord, type MessageView } from '../../src/model/index.js';
import type { Episode } from '../../src/model/timeline/episode.js';
import { Timeline } from '../../src/model/timeline/timeline.js';
import { messages } from '../../src/samples/index.js';
import { episodeRows, meetings, settled } from './rows.js';

const words = new Wording({ lang: 'en' });
const episodesOf = (rows: MessageView[]) => new Timeline(rows).entries().filter((entry) => entry.kind === 'episode');
const stats = (episode: Episode) => statsOf(episode, isPartial(episode), false, words).filter(Boolean) as string[];
const headerOf = (episode: Episode, hasOlder = false) => [...stats(episode), missingLabel(episode, hasOlder, words)];

const whole = episodeRows([['ann', 'A'], ['bob', 'B'], ['cy', 'C'], settled('a', 3)]).map((row, at) => ({
  ...row,
  atMillis: 1000 * (at + 1),
}));

describe('a part of an episode', () => {
  it('says that its start is missing, or not loaded yet where there are older pages', () => {
    const [episode] = episodesOf(whole.slice(3));
    assert.deepEqual(headerOf(episode), ['3 turns', '1+ members', 'Earlier turns are missing.']);
    assert.equal(headerOf(episode, true).at(-1), 'Earlier turns are not loaded yet.');
  });

  it('has lower bounds across a gap, and under a report that counts more', () => {
    const [gapped] = episodesOf([whole[0], { ...whole[3], gapBefore: true }]);
    assert.deepEqual(stats(gapped), ['1+ turns', '1+ members', '3s']);
    const [short] = episodesOf(whole.toSpliced(1, 1));
    assert.deepEqual(headerOf(short), ['3 turns', '2+ members', '4s', 'Some turns are missing.']);
  });

  it('states no guess in a record', () => {
    for (const write of [decisionRecord, deskRecord]) {
      const record = write(whole.slice(2), { lang: 'en' });
      assert.match(record, /^3 turns · 2\+ members · committed\n\nEarlier turns are missing\.$/m);
      assert.doesNotMatch(record, /turn \d/);
    }
  });

  it('names no committer whom an absent row could displace, whatever its id', () => {
    const commit = { id: 'x', episodeId: 'run', author: 'cy', text: 'Go', hiveMove: 'commit' } as const;
    const report = { id: 'y', episodeId: 'run', author: 'host', text: '', outcome: 'committed', topic: 'a' } as const;
    const counting = { ...report, author: 'hive-report', text: settled('a', 5)[1] };
    for (const write of [decisionRecord, deskRecord]) {
      assert.match(write([commit, report]), /Committed by cy/);
      assert.doesNotMatch(write([commit, report], { hasOlder: true }) + write([commit, counting]), /Committed by/);
      assert.match(write([{ ...commit, topic: 'a' }, report], { hasOlder: true }), /Committed by cy/);
    }
  });

  it('is not what a whole run with no trigger is taken for', () => {
    const run = (episodeId: string, ...ids: string[]) => ids.map((id) => ({ id, episodeId, author: id, text: 'A' }));
    for (const rows of [
      run('run-1', '2', '3'),
      run('e1', 'm2', 'm3'),
      run('7', '1', '2'),
      run('1', 'a', 'b'),
      [...run('1', '1', '2'), ...run('2', '3', '4')],
    ]) {
      assert.deepEqual(headerOf(episodesOf(rows).at(-1)!), ['2 turns', '2 members', undefined]);
      assert.match(deskRecord(rows), /turn 2\n\n> A\n$/);
    }
  });
});

function assertSuffixesAgree(rows: MessageView[]): void {
  const wholes = new Map(episodesOf(rows).map((episode) => [episode.id, episode]));
  for (let from = 1; from < rows.length; from++) {
    for (const part of episodesOf(rows.slice(from))) {
      const all = wholes.get(part.id)!;
      for (const stat of stats(part)) assert.ok(stat.includes('+') || stats(all).includes(stat), stat);
      if (!isPartial(part)) assert.deepEqual(part.turnNumbers, all.turnNumbers);
      const facts = ({ trigger, outcome, topic, decision }: Episode) => [
        trigger,
        outcome,
        topic,
        decision?.commit,
        decision?.statement,
      ];
      facts(part).forEach((fact, at) => assert.equal(fact, fact && facts(all)[at]));
    }
  }
}

describe('no suffix differs from the whole in an exact figure, an outcome or a decision', () => {
  it('of any history', () => fc.assert(fc.property(meetings, assertSuffixesAgree), { seed: 13, numRuns: 500 }));
  it('of the sample', () => assertSuffixesAgree(messages));
});
