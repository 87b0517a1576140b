import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { Episode, MessageView } from '../../src/model/index.js';
import { episodeOf, episodeRows, idsOf, onlyEpisode, settled } from './rows.js';

const FAILED = "@cy's turn did not finish: timeout";

describe('the trigger', () => {
  it("is the row with the episode's id, even one that names no episode", () => {
    const [first, ...rest] = episodeRows([['ann', 'A']]);
    assert.equal(onlyEpisode([{ id: first.id, author: 'bob', text: 'Q' }, ...rest]).trigger?.text, 'Q');
  });

  it('is else the first row, if a person or another desk asked it', () => {
    const opened = (first: object) => onlyEpisode([{ id: '1', text: 'Q', episodeId: 'e', ...first }]).trigger?.id;
    assert.equal(opened({ author: 'me', byPerson: true }), '1');
    assert.equal(opened({ author: 'hive-referral', text: '@ann on #Sales asks: Why?' }), '1');
    assert.equal(opened({ author: 'ann' }), undefined);
  });
});

describe('turns and members', () => {
  it("are members' rows and failed turns, and nothing else", () => {
    const { turnRows, turns, members, outcome } = episodeOf(
      ['bob', 'A'],
      ['ann', 'B', { audience: ['bob'] }],
      ['dee', 'C', { hiveMove: 'aside' }],
      ['eve', 'D', { byPerson: true }],
      ['fay', 'E', { referral: { role: 'answer' } }],
      ['system', 'F'],
      ['hive-failure', FAILED],
      ['hive-report', FAILED],
      ['bob', 'G'],
    );
    assert.deepEqual(
      [idsOf(turnRows), turns, members, outcome],
      [['2', '3', '8', '9', '10'], 5, ['bob', 'ann'], undefined],
    );
  });

  it("include a member's move that carries the outcome", () => {
    const { turns, members } = episodeOf(
      ['ann', 'A', { hiveMove: 'propose' }],
      ['bob', 'B', { hiveMove: 'commit', outcome: 'committed' }],
    );
    assert.deepEqual([turns, members], [2, ['ann', 'bob']]);
  });

  it('follow `turn` where a row has it', () => {
    const { turnRows } = episodeOf(['ann', 'A', { turn: false }], ['bob', 'B', { hiveMove: 'aside', turn: true }]);
    assert.deepEqual(idsOf(turnRows), ['3']);
  });

  it('are as many as the report says', () => assert.equal(episodeOf(['ann', 'A'], settled('a', 7)).turns, 7));
});

describe('the duration', () => {
  const lasting = (...times: number[]) =>
    onlyEpisode(times.map((atMillis, id) => ({ id, author: 'a', text: '', episodeId: 'e', atMillis }))).durationMillis;

  it('runs from the first time to the last', () => assert.equal(lasting(0, 1000, 9000, 4000, NaN), 3000));

  it('is not guessed', () => {
    assert.deepEqual([lasting(5), lasting(9, 5), lasting(5, 9e16)], [undefined, undefined, undefined]);
  });
});

describe('the outcome', () => {
  for (const [text, outcome, turns] of [
    ['The desk settled on #a after 1 turn (backed by the room). 1 question went unanswered.', 'committed', 1],
    ['The desk settled after 4 turns (#a, backed by ann): The desk deadlocked', 'committed', 4],
    ['The desk deadlocked after 6 turns: #a and #b carried together and nobody broke the tie.', 'deadlocked', 6],
    ['The desk spent its 12-turn budget without reaching a decision.', 'exhausted', 12],
    ['Nobody on the desk had anything to add, so the room did not open.', 'deferred', 0],
    ['Finished in 2 turns: ann reported the work done.', 'completed', 2],
    ['Failed: the model was down.', 'failed', 1],
    ['It is not true that the desk deadlocked after 6 turns.', 'closed', 1],
  ] as const) {
    it(`of "${text}" is ${outcome}`, () => {
      const episode = episodeOf(['ann', 'A'], ['hive-report', text]);
      assert.deepEqual([episode.outcome, episode.turns], [outcome, turns]);
    });
  }

  it("is the last report's, its field before its sentence", () => {
    assert.equal(episodeOf(settled('a'), ['hive-report', settled('a')[1], { outcome: 'failed' }]).outcome, 'failed');
    assert.equal(episodeOf(['host', 'Done', { outcome: 'completed' }], ['hive-report', FAILED]).outcome, 'completed');
  });

  it("comes from no commit, and from nobody who borrows the host's words or name", () => {
    const [, sentence] = settled('a');
    const episode = episodeOf(['ann', sentence, { hiveMove: 'commit' }], ['hive-report', sentence, { byPerson: true }]);
    assert.deepEqual([episode.outcome, episode.committer], [undefined, undefined]);
  });
});

describe('the decision', () => {
  const commit = (author: string, fields: Partial<MessageView> = {}): Parameters<typeof episodeOf>[0] => [
    author,
    'Go',
    { hiveMove: 'commit', ...fields },
  ];

  it('is the last commit on the settled topic before the report', () => {
    const on = (author: string, topic: string) => commit(author, { topic });
    assert.equal(
      episodeOf(on('ann', 'a'), on('bob', 'a'), on('cy', 'b'), settled('a'), on('dee', 'a')).committer,
      'bob',
    );
  });

  it('may be a commit with no topic', () => assert.equal(episodeOf(commit('ann'), settled('a')).committer, 'ann'));

  it('is not named where topics differ and the report names none', () => {
    const ended = (topic: string) =>
      episodeOf(commit('ann', { topic: 'a' }), commit('bob', { topic }), ['hive-report', 'Committed.']).committer;
    assert.deepEqual([ended('a'), ended('b')], ['bob', undefined]);
  });

  it('is not named where a later commit is elided', () => {
    assert.equal(
      episodeOf(commit('ann', { topic: 'a' }), commit('bob', { elided: true }), settled('a')).decision,
      undefined,
    );
  });

  const propose = (text: string, topic: string): ReturnType<typeof commit> => [
    'ann',
    text,
    { hiveMove: 'propose', topic },
  ];
  const support = (cite: string): ReturnType<typeof commit> => ['dee', 'Yes', { hiveMove: 'support', cites: [cite] }];

  it('is no commit that leads to the loser, and is one that names the winner before one that names nothing', () => {
    const sides = [propose('Repair', 'a'), propose('Replace', 'b'), support('3')];
    for (const links of [{ cites: ['3'] }, { target: '3' }, { cites: ['4'] }, { cites: ['2', '3'] }, {}]) {
      assert.equal(
        episodeOf(...sides, commit('bob', { topic: 'a' }), commit('cy', links), settled('a')).committer,
        'bob',
      );
    }
    assert.equal(episodeOf(...sides, commit('cy', { cites: ['4'] }), settled('a')).decision, undefined);
    assert.equal(episodeOf(...sides, commit('cy', { cites: ['4'] }), settled('b')).committer, 'cy');
  });

  it('is found through the punctuation after a topic', () => {
    const committer = (topic: string, named: string) => episodeOf(commit('ann', { topic }), settled(named)).committer;
    for (const topic of ['north.', 'north,', 'north:', 'north)!', 'north。']) {
      assert.deepEqual([committer(topic, 'north'), committer('north', topic)], ['ann', 'ann']);
    }
    assert.deepEqual([committer('c++', 'c'), committer('c#', 'c'), committer('v1.2', 'v1')], Array(3).fill(undefined));
  });

  it('without words is the proposal that it leads to, else the last on its topic', () => {
    const stated = (cites: string[]) =>
      episodeOf(
        ...['Van 1', 'Van 2', 'Van 3'].map((text) => propose(text, 'a')),
        support('2'),
        commit('bob', { text: '', topic: 'a', cites }),
        propose('Van 4', 'a'),
        settled('a'),
      ).decision?.statement?.text;
    assert.deepEqual([['3'], ['5'], ['5', '3'], []].map(stated), ['Van 2', 'Van 1', 'Van 2', 'Van 3']);
  });

  it("takes its proposal's words when it has none", () => {
    const proposal = (topic: string): ReturnType<typeof commit> => ['bob', topic, { hiveMove: 'propose', topic }];
    const { decision } = episodeOf(proposal('b'), proposal('a'), commit('ann', { text: '' }), settled('a'));
    assert.equal(decision?.statement?.text, 'a');
  });
});

describe('referrals', () => {
  const ANSWER = '@dee on the Sales desk answered the question: Yes';
  /** Each referral as the row that it is shown at, then its rows' roles. */
  const shapeOf = ({ referrals }: Episode): string[] =>
    referrals.map(({ at, lines }) => `${at.id}: ${lines.map(({ row, role }) => `${row.id} ${role}`).join(', ')}`);

  for (const [text, role, deskName, said] of [
    [ANSWER, 'answer', 'Sales desk', 'Yes'],
    ['@dee on the Sales desk desk did not answer the question.', 'no-answer', 'Sales desk', ''],
    ['the Sales desk answered the question: Yes', 'answer', 'Sales desk', 'Yes'],
    ['the Sales desk did not answer the question.', 'no-answer', 'Sales desk', ''],
    ['@dee on #Sales answered: Yes', 'answer', 'Sales', 'Yes'],
    [
      '@dee on #Sales answered: (the desk closed without an answer: X)',
      'no-answer',
      'Sales',
      '(the desk closed without an answer: X)',
    ],
  ]) {
    it(`reads "${text}"`, () => {
      const [referral] = episodeOf(['hive-referral', text]).referrals;
      assert.deepEqual([referral.lines[0].role, referral.deskName, referral.lines[0].text], [role, deskName, said]);
    });
  }

  for (const [where, turns, expected] of [
    ['the turn that mentions the desk', ['@#sales?', '@#legal?'], '2'],
    ['the turn that mentions the agent', ['@eve?', '@dee?'], '3'],
    ['the only turn with a mention', ['@#commercial?', 'Mail a@b.org'], '2'],
    ['nothing, if two turns fit', ['@#sales?', '@dee?'], '4'],
  ] as const) {
    it(`hangs an answer under ${where}`, () => {
      const episode = episodeOf(['ann', turns[0]], ['bob', turns[1]], ['hive-referral', ANSWER]);
      assert.deepEqual(shapeOf(episode), [`${expected}: 4 answer`]);
    });
  }

  it('follows `under` before any mention', () => {
    const referral = { role: 'answer', under: '3' } as const;
    assert.deepEqual(shapeOf(episodeOf(['ann', '@#sales?'], ['bob', 'B'], ['hive-referral', ANSWER, { referral }])), [
      '3: 4 answer',
    ]);
  });

  it('passes over a turn that has its answer, and the note of a failed turn', () => {
    const episode = episodeOf(
      ['ann', '@#commercial?'],
      ['hive-referral', ANSWER],
      ['bob', '@#commercial?'],
      ['hive-failure', FAILED],
      ['hive-referral', ANSWER],
    );
    assert.deepEqual(shapeOf(episode), ['2: 3 answer', '4: 6 answer']);
  });

  it("gives an answer to the turn that asked its desk, not to another desk's open question", () => {
    const question = { referral: { role: 'question', deskId: 'legal' } } as const;
    const episode = episodeOf(
      ['ann', '@#sales?'],
      ['bob', 'B'],
      ['bob', 'Legal?', question],
      ['hive-referral', ANSWER],
    );
    assert.deepEqual(shapeOf(episode), ['3: 4 question', '2: 5 answer']);
  });

  it("keeps two desks' answers to one turn apart", () => {
    const from = (deskName: string) => ({ referral: { role: 'answer', under: '2', deskName } }) as const;
    assert.equal(episodeOf(['ann', 'A'], ['dee', 'B', from('Sales')], ['eve', 'C', from('Legal')]).referrals.length, 2);
  });

  it('takes any other row of the host for a question, and the next public row for its answer', () => {
    const episode = episodeOf(
      ['ann', 'A'],
      ['hive-referral', 'Price?'],
      ['bob', 'B', { hiveMove: 'aside' }],
      ['dee', '5'],
    );
    assert.deepEqual([shapeOf(episode), episode.members], [['2: 3 question, 5 answer'], ['ann']]);
  });

  it('takes no report for an answer', () => {
    assert.deepEqual(shapeOf(episodeOf(['ann', 'A'], ['hive-referral', 'Price?'], settled('a'))), ['2: 3 question']);
  });
});
