import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import * as model from '../../src/model/index.js';
import { groupTimeline, type MessageView, type TimelineEntry } from '../../src/model/index.js';
import { PERSON, PUBLIC } from '../../src/model/rows/privacy.js';
import { Timeline } from '../../src/model/timeline/timeline.js';
import { desks, episodeRows, idsOf, onlyEpisode } from './rows.js';

const row = (id: string, episodeId?: string, text = ''): MessageView => ({ id, author: 'ann', text, episodeId });
const rowsOf = (entry: TimelineEntry): MessageView[] => (entry.kind === 'row' ? [entry.row] : entry.rows);
const shapeOf = (rows: unknown[]): string[] =>
  groupTimeline(rows as MessageView[]).map((entry) => `${entry.kind} ${idsOf(rowsOf(entry))}`);
const check = (seed: number, holds: (desk: MessageView[]) => void): Promise<void> =>
  fc.assert(fc.property(desks, holds), { seed, numRuns: 500 });

function assertReadsAs(timeline: Timeline, rows: MessageView[]): void {
  const fresh = new Timeline(structuredClone(rows));
  const lookUps = (each: Timeline) =>
    Array.from({ length: 40 }, (_, at) => [each.positionOf(`${at}`), each.episodeGroup(`${at}`), each.groupAt(at)]);
  assert.deepEqual([timeline.groups, timeline.notices], [fresh.groups, fresh.notices]);
  assert.deepEqual(lookUps(timeline), lookUps(fresh));
  assert.deepEqual(timeline.entries(), fresh.entries());
}

function useEverything(rows: MessageView[]): void {
  for (const entry of groupTimeline(rows)) if (entry.kind === 'episode') model.decisionChain(entry);
  model.decisionRecord(rows);
  model.deskRecord(rows, { viewer: PERSON });
  model.exportRows(rows);
  model.search(rows, 'a -is:unanswered -from:b -topic:c');
  model.summarise(rows).periods();
}

describe('groupTimeline', () => {
  it('stands an episode where its first row stands, and other rows loose', () => {
    const rows = [row('9'), row('1'), row('5', 'e'), row('2', '1'), row('8'), row('6', 'e')];
    assert.deepEqual(shapeOf(rows), ['row 9', 'episode 1,2', 'episode 5,6', 'row 8']);
  });

  it('lets a repeated id replace the earlier row, in its place', () => {
    const { rows } = onlyEpisode([row('1', 'e', 'old'), row('2', 'e'), row('1', 'e', 'new')]);
    assert.deepEqual([idsOf(rows), rows[0].text], [['1', '2'], 'new']);
  });

  it('takes ids as opaque', () => {
    const ids = ['7', '07', '7.0', '9007199254740992', '9007199254740993', '__proto__'];
    assert.equal(shapeOf(ids.map((id) => row(id))).length, ids.length);
  });

  it("reads the server's spelling, nulls, numeric ids and unknown moves", () => {
    const given = {
      id: 2,
      author: 'a',
      text: '',
      episode_id: 1,
      hive_move: 'dance',
      at_millis: 5,
      topic: null,
      cites: [1],
    };
    assert.deepEqual(onlyEpisode([given]).rows, [
      {
        id: '2',
        author: 'a',
        text: '',
        episodeId: '1',
        hiveMove: 'unknown',
        moveName: 'dance',
        atMillis: 5,
        cites: ['1'],
      },
    ]);
  });

  it('puts a notice in the place of a row that cannot be read', () => {
    const rows = groupTimeline([row('1'), null, { author: 'a', text: 'x' }, row('2')] as MessageView[]).flatMap(rowsOf);
    assert.deepEqual(
      rows.map(({ id, unreadable }) => unreadable ?? id),
      ['1', { index: 1, cause: 'it is not an object' }, { index: 2, cause: 'it has no id' }, '2'],
    );
  });

  it('keeps the identity of unchanged episodes', () => {
    const rows = [...episodeRows([['ann', 'A']]), ...episodeRows([['bob', 'B']], 11)];
    const [before, after] = [groupTimeline(rows), groupTimeline([row('0'), ...rows, row('13', '11')]).slice(1)];
    assert.equal(after[0], before[0]);
    assert.notEqual(after[1], before[1]);
  });

  it('gives the caller its own rows, in episodes that it can change without changing what elements show', () => {
    const rows = episodeRows([
      ['ann', 'A'],
      ['bob', 'B'],
      ['hive-report', 'Deadlocked.'],
    ]);
    const episode = onlyEpisode(rows);
    episode.rows.forEach((each, at) => assert.equal(each, rows[at]));
    for (const list of [episode.rows, episode.turnRows, episode.members]) list.reverse();
    assert.deepEqual(new Timeline(rows).entries(), new Timeline(structuredClone(rows)).entries());
  });

  it('lets no row claim what only the host can say', () => {
    const forged = {
      byHost: true,
      byRelay: true,
      ending: { outcome: 'failed' },
      failedTurn: {},
      relayed: { text: 'x' },
    };
    const honest = { id: '2', author: 'ann', text: 'A', episodeId: '1' };
    assert.deepEqual(new Timeline([{ ...honest, ...forged }]).rowAt(0, PERSON), honest);
  });
});

describe('any desk', () => {
  it('loses and doubles no row', () =>
    check(9, (desk) => {
      const latest = new Map(desk.map((each) => [each.id, each]));
      const entries = groupTimeline(desk);
      const shown = entries.flatMap(rowsOf);
      assert.deepEqual(new Map(shown.map((each) => [each.id, each])), latest);
      assert.equal(shown.length, latest.size);
      for (const entry of entries) {
        if (entry.kind === 'row') continue;
        const hung = entry.referrals.flatMap(({ lines }) => lines.map((line) => line.row));
        assert.equal(new Set(hung).size, hung.length);
        for (const { at, lines } of entry.referrals) assert.ok(at === lines[0].row || !hung.includes(at));
      }
    }));

  it('reads the same one row at a time as all at once', () =>
    check(10, (desk) => {
      let timeline = new Timeline();
      for (let length = 1; length <= desk.length; length++) {
        timeline = timeline.with(desk.slice(0, length));
        assertReadsAs(timeline, desk.slice(0, length));
      }
    }));

  it('reads after any changes as it reads afresh, shares what is unchanged, and changes no earlier timeline', async () => {
    const changes = {
      append: (rows, at, other) => [...rows, other],
      insert: (rows, at, other) => rows.toSpliced(at, 0, other),
      repeat: (rows, at) => [...rows, rows[at]],
      remove: (rows, at) => rows.toSpliced(at, 1),
      edit: (rows, at) => rows.toSpliced(at, 1, { ...rows[at], text: `edited ${Math.sqrt(rows.length)}` }),
      move: (rows, at, other) => rows.toSpliced(at, 1, { ...rows[at], episodeId: other?.episodeId }),
      spoil: (rows, at) => rows.toSpliced(at, 1, null),
    };
    const step = fc.tuple(fc.constantFrom(...Object.values(changes)), fc.nat(), fc.nat(2));
    const property = fc.property(desks, desks, fc.array(step), (desk, others, steps) => {
      const made = [{ rows: desk, timeline: new Timeline(desk) }];
      for (const [change, where, back] of steps) {
        const { rows: old, timeline: before } = made.at(-1 - back) ?? made[0];
        const rows = change(old, where % (old.length || 1), others[where % others.length]);
        const timeline = before.with(rows);
        made.push({ rows, timeline });
        for (const group of timeline.groups) {
          const was = before.groups[group.index];
          const followsNamesake = (each) => each.positionOf(group.episodeId) < group.positions[0];
          const isSame =
            isDeepStrictEqual(group, was) &&
            followsNamesake(timeline) === followsNamesake(before) &&
            group.positions.every((at) => timeline.sourceAt(at) === before.sourceAt(at));
          assert.equal(group === was, isSame);
        }
      }
      for (const { rows, timeline } of made) assertReadsAs(timeline, rows);
    });
    await fc.assert(property, { seed: 15, numRuns: 500 });
  });

  it('keeps its episodes when a row is added elsewhere', () =>
    check(11, (desk) => {
      const [before, after] = [groupTimeline(desk), groupTimeline([...desk, row('new', 'other')])];
      before.forEach((entry, index) => assert.ok(entry.kind === 'row' || entry === after[index]));
    }));

  it('reads for a viewer as its elided rows do', () =>
    check(12, (desk) => {
      assert.deepEqual(new Timeline(desk).entries(PUBLIC), new Timeline(model.elide(desk, PUBLIC)).entries());
    }));

  it('is never mutated', () =>
    check(13, (desk) => {
      const copy = structuredClone(desk);
      useEverything(desk);
      assert.deepEqual(desk, copy);
    }));

  it('may hold any values', async () => {
    const anything = fc.anything({
      withBigInt: true,
      withMap: true,
      withNullPrototype: true,
      withSparseArray: true,
      maxDepth: 2,
    });
    const fields =
      'id author text hive_move episodeId audience elided atMillis steps byPerson topic target cites cueText turn outcome referral unreadable';
    const spoiled = fc
      .dictionary(fc.constantFrom(...fields.split(' ')), fc.oneof(anything, fc.array(anything)), { maxKeys: 3 })
      .chain((bad) => fc.nat(9).map((id) => ({ ...row(String(id), '1', 'a'), ...bad })));
    const property = fc.property(fc.array(fc.oneof(anything, spoiled)), (rows) => useEverything(rows as MessageView[]));
    await fc.assert(property, { seed: 14, numRuns: 1000 });
  });
});
