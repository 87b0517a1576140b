import * as fc from 'fast-check';
import { marked } from 'marked';
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  decisionChain,
  decisionRecord,
  deskRecord,
  exportRows,
  groupTimeline,
  isPrivate,
  type Episode,
} from '../../src/model/index.js';
import { messages } from '../../src/samples/index.js';
import { desks, episodeOf, episodeRows, meetings, onlyEpisode, settled } from './rows.js';

const rows = episodeRows([
  ['ann', 'Send **van 2**.', { hiveMove: 'propose', topic: 'van' }],
  ['bob', 'Wait a day.', { hiveMove: 'propose', topic: 'wait' }],
  ['bob', 'The relay tripped.', { hiveMove: 'evidence', steps: [{ label: 'read_log', result: 'E-41' }] }],
  ['cy', 'Rain is due.', { hiveMove: 'evidence' }],
  ['bob', 'The spare is old.', { hiveMove: 'aside', audience: ['ann'] }],
  ['cy', 'No dairy on board.', { hiveMove: 'object', target: '2' }],
  ['ann', 'Too slow.', { hiveMove: 'object', target: '3' }],
  ['cy', 'What is the penalty, @#sales?', { hiveMove: 'question' }],
  ['hive-referral', '@dee on the Sales desk answered the question: None before ten.'],
  ['bob', 'It is quick.', { hiveMove: 'support', topic: 'van', cites: ['4'] }],
  ['cy', 'Cheaper.', { hiveMove: 'support', topic: 'wait', cites: ['5'] }],
  ['ann', 'Divert van 2.', { hiveMove: 'commit', topic: 'van', cites: ['11'] }],
  settled('van', 10),
]);

describe('decisionChain', () => {
  it('holds the proposal, its supports, the commit, what they cite and the objections', () => {
    assert.deepEqual([...decisionChain(onlyEpisode(rows))], ['2', '4', '7', '11', '13']);
  });

  it('follows cites where rows have no topics', () => {
    const episode = episodeOf(
      ['ann', 'A', { hiveMove: 'propose' }],
      ['bob', 'B', { hiveMove: 'propose' }],
      ['cy', 'Yes', { hiveMove: 'support', target: '3' }],
      ['cy', 'Go', { hiveMove: 'commit', cites: ['4'], outcome: 'committed' }],
    );
    assert.deepEqual([...decisionChain(episode)], ['3', '4', '5']);
  });

  it("holds a referral's answer that a row of the chain cites, and the turn that asked", () => {
    const episode = episodeOf(
      ['ann', 'Penalty, @#sales?', { hiveMove: 'question' }],
      ['hive-referral', '@dee on the Sales desk answered the question: None.'],
      ['ann', 'No penalty.', { hiveMove: 'evidence', cites: ['3'] }],
      ['bob', 'Rain is due.', { hiveMove: 'evidence' }],
      ['bob', 'Go', { hiveMove: 'commit', cites: ['4'], outcome: 'committed' }],
    );
    assert.deepEqual([...decisionChain(episode)], ['2', '3', '4', '6']);
  });

  it('is empty without a decision', () => assert.equal(decisionChain(onlyEpisode(rows.slice(0, -1))).size, 0));
});

describe('decisionRecord', () => {
  const record = decisionRecord(onlyEpisode(rows), { lang: 'en', members: { ann: { name: 'Ann Lee' } } });
  const section = (name: string): string => record.split(`## ${name}\n`)[1].split('\n## ')[0];

  it('has the question, decision, committer, evidence, dissent and referrals', () => {
    assert.match(record, /^# What now\?\n\n10 turns · 3 members · committed\n/);
    assert.match(section('Decision'), /> Divert van 2\.\n\nCommitted by Ann Lee/);
    assert.match(section('Evidence'), /turn 3 · bears on the decision\n\n> The relay[^]*turn 4\n\n> Rain/);
    assert.match(section('Dissent'), /cites turn 1[^]*No dairy/);
    assert.match(section('Referrals'), /Referred to Sales desk[^]*the penalty[^]*\*\*dee\*\*\n\n> None before ten/);
  });

  it('takes rows as well as an episode', () => assert.equal(decisionRecord(rows), decisionRecord(onlyEpisode(rows))));

  it('has asides as stubs unless the viewer may read them', () => {
    assert.match(section('Asides'), /aside between bob and Ann Lee/);
    assert.doesNotMatch(record, /spare/);
    assert.match(decisionRecord(rows, { viewer: { kind: 'agent', id: 'ann' } }), /spare/);
  });

  it('leaks nothing through the title or the decision', () => {
    const secret = episodeRows([['ann', 'Secret', { hiveMove: 'commit', audience: ['bob'] }], settled('a')]);
    secret[0] = { ...secret[0], text: 'Secret', audience: ['ann'] };
    assert.doesNotMatch(decisionRecord(onlyEpisode(secret)), /Secret|Committed by/);
  });
});

describe('a fair record', () => {
  const episodesOf = (desk) => groupTimeline(desk).filter((entry): entry is Episode => entry.kind === 'episode');
  const bylinesOf = (record: string) => record.split('\n').filter((line) => /^(\*\*|Committed by)/.test(line));

  function assertCitesResolve(record: string, absent: (id: string) => boolean): void {
    const facts = bylinesOf(record).flatMap((line) => line.split(' · '));
    for (const cites of facts.filter((fact) => fact.startsWith('cites '))) {
      for (const [place, id, note] of cites.matchAll(/(?:turn|row) (\d+)( \(not in this record\))?/g)) {
        assert.ok(note ? absent(id) : facts.includes(place), place);
      }
    }
  }

  it('has each turn or counts it as left out, and each cite leads to one of its rows', async () => {
    const property = fc.property(meetings, fc.nat(8), fc.boolean(), (history, from, withMoves) => {
      const desk = history.slice(from).map((row) => ({
        ...row,
        text: row.text && `${row.text} mark${row.id}x`,
        hiveMove: withMoves ? row.hiveMove : undefined,
      }));
      const absent = (id: string) => Number(id) <= from;
      const options = { viewer: { kind: 'person' }, lang: 'en', deskRows: desk } as const;
      assertCitesResolve(deskRecord(desk, options), absent);
      for (const episode of episodesOf(desk)) {
        const record = decisionRecord(episode, options);
        // A row may have no words, but each has a time of its own.
        const written = bylinesOf(record).join('\n');
        const isWritten = ({ id, text, atMillis }) =>
          written.includes(`12:00:${String(atMillis / 1000).padStart(2, '0')}`) &&
          (!text || record.includes(`mark${id}x`));
        const leftOut = episode.rows.filter((row) => !isWritten(row as never));
        assert.equal(leftOut.length, Number(/(\d+) earlier turns? (?:is|are) left out/.exec(record)?.[1] ?? 0));
        assert.ok(leftOut.every((row) => !row.hiveMove && episode.turnRows.includes(row)));
        assertCitesResolve(record, (id) => absent(id) || !episode.rows.some(({ cites }) => cites?.includes(id)));
      }
    });
    await fc.assert(property, { seed: 21, numRuns: 300 });
  });

  it("has each side of the sample's deadlock, and the defer that blocked it", () => {
    const episode = episodesOf(messages).find(({ trigger }) => trigger?.text.includes('six campus machines'))!;
    const record = decisionRecord(episode, { deskRows: messages });
    const moves = (move: string) => episode.rows.filter(({ hiveMove }) => hiveMove === move);
    assert.deepEqual([moves('support').length, moves('defer').length], [2, 1]);
    for (const { text } of episode.turnRows) assert.ok(record.includes(text.split('\n')[0]), text);
    assertCitesResolve(record, () => false);
  });

  it('names its desk and links back', () => {
    const options = { desk: 'ops', desks: { ops: { name: 'Operations' } }, link: 'https://example.com/#/ops?at=1' };
    assert.ok(decisionRecord(rows, options).includes('\nDesk: Operations · <https://example.com/#/ops?at=1>\n'));
    assert.ok(deskRecord(rows, options).startsWith('# Operations\n\n<https://example.com/#/ops?at=1>\n'));
  });

  it('quotes a private row of another episode as a stub', () => {
    const deskRows = [{ id: 'z', author: 'bob', text: 'Secret', audience: ['ann'] }];
    const record = decisionRecord(episodeRows([['ann', 'A', { cites: ['z'] }]]), { deskRows });
    assert.match(record, /cites row z\n[^]*\*\*bob\*\* · row z\n\n> .*aside between/);
    assert.doesNotMatch(record, /Secret/);
  });

  it("of a long run with no moves has each member's last turn", () => {
    const run = episodeRows(Array.from({ length: 20 }, (_, at) => [at % 2 ? 'bob' : 'ann', `Offer ${at + 1}`]));
    assert.match(
      decisionRecord(run),
      /18 earlier turns are left out\.\n\n.*turn 19\n\n> Offer 19\n\n.*turn 20\n\n> Offer 20\n$/,
    );
  });
});

it('a record keeps maths, and the figures that carriage returns part', () => {
  const text = '$a^*$ and $b^*$ 9\r8';
  const html = marked.parse(
    deskRecord([{ id: '1', author: 'ann', text, steps: [{ label: 'left: 9\r8\r7' }] }]),
  ) as string;
  assert.ok(html.includes('$a^*$ and $b^*$ 9<br>8') && html.includes('left: 9\n8\n7'));
});

describe('deskRecord', () => {
  it('has every row, with its steps', () => {
    const record = deskRecord([...rows, { id: 'z', author: 'cy', text: 'Lunch?' }], { title: 'Ops' });
    assert.match(record, /^# Ops\n\n## What now\?[^]*read_log\nE-41[^]*## Outside any episode[^]*Lunch\?/);
    assert.equal(record.match(/^> /gm)!.length, rows.length + 1);
  });

  it('writes each public row once, and no private one', async () => {
    const property = fc.property(desks, (desk) => {
      const marked = [...new Map(desk.map((row) => [row.id, row])).values()].map((row, at) => ({
        ...row,
        text: `${row.text} mark${at}x`,
      }));
      const [whole, ticket] = [deskRecord(marked), decisionRecord(marked)];
      const seen = exportRows(marked);
      marked.forEach((row, at) => {
        assert.equal(whole.match(new RegExp(`^>.*mark${at}x`, 'gm'))?.length, seen[at].elided ? undefined : 1);
        if (isPrivate(row)) assert.ok(!(whole + ticket + JSON.stringify(exportRows(marked))).includes(`mark${at}x`));
      });
    });
    await fc.assert(property, { seed: 3, numRuns: 300 });
  });

  it("keeps rows' text from becoming headings, HTML, images or open fences", async () => {
    const bits = [
      '\n',
      '\n\n',
      '\r',
      ' ',
      '\t',
      '    ',
      'a',
      '# ',
      '- ',
      '1. ',
      '> ',
      '```',
      '~~~',
      '`',
      '\\',
      '|',
      '**',
    ];
    const live = ['===', '---', '\n|-|\n', '<img src=x>', '</script>', '![a](https://e.org)', '!', 'ftp://e', '[a]: b'];
    const texts = fc.array(fc.constantFrom(...bits, ...live), { size: 'medium' }).map((each) => each.join(''));
    const property = fc.property(texts, (text) => {
      const desk = episodeRows([
        [text, text, { topic: text, steps: [{ label: text }] }],
        ['end', 'End'],
      ]);
      const html = marked.parse(deskRecord([{ ...desk[0], text }, ...desk.slice(1)], { title: `T${text}` })) as string;
      assert.deepEqual(html.match(/<(?:h\d|img|\/script)/g), ['<h1', '<h2']);
      assert.match(html, /<strong>end<\/strong>.*\n<blockquote>\n<p>End<\/p>\n<\/blockquote>\n$/);
    });
    await fc.assert(property, { seed: 4, numRuns: +(process.env.RUNS ?? 1000) });
  });
});

describe('exportRows', () => {
  it('leaves foreign fields behind, and reads back in the same', () => {
    const exported = exportRows(rows.map((row) => ({ ...row, token: 'hush' })));
    const json = JSON.stringify(exported);
    assert.doesNotMatch(json, /hush|spare/);
    assert.equal(deskRecord(JSON.parse(json)), deskRecord(rows));
  });
});

it('keeps the links, titles and strikes of headings and cells', () => {
  const text =
    '## See **[the log](https://example.com/7 "old")**\n\n| a | b |\n|-|-|\n| [report](https://example.com/42) | ~~40~~ `x\\|y` |';
  const html = marked.parse(deskRecord([{ id: '1', author: 'ann', text }])) as string;
  assert.match(html, /<strong>See the log \(<a href="https:\/\/example.com\/7">.*old”<\/strong>/);
  assert.match(html, /<td>report \(<a href="https:\/\/example.com\/42">/);
  assert.match(html, /<td><del>40<\/del> <code>x\|y<\/code><\/td>/);
});

describe('in another renderer, a record', () => {
  const rendered = (text: string) => marked.parse(deskRecord([{ id: '1', author: 'ann', text }])) as string;

  it('keeps the numbers that a list was given', () => {
    const numbers = [...rendered('1. a\n2. b\n5. c\n5. d\n6. e').matchAll(/<ol(?: start="(\d+)")?>|<li>/g)];
    assert.equal(numbers.map(([tag, start = 1]) => (tag === '<li>' ? '.' : start)).join(''), '1..5.5..');
  });

  it('shows an address that is no link as it was written', () => {
    assert.ok(rendered('See ftp://a.example/a_*b').includes('<p>See ftp://a.example/a_*b</p>'));
  });

  it('shows no stars round bold Chinese', () => {
    assert.ok(rendered('**注意：**请重试').includes('<strong>注意</strong>：请重试'));
  });
});

it('a record keeps a line’s indent', () => {
  assert.ok(deskRecord([{ id: '1', author: 'ann', text: 'name  qty\n        7' }]).includes('>         7'));
});

it('records keep the stray words of a marker', () => {
  const stray = episodeRows([
    ['ann', 'of the vans go.', { hiveMove: 'commit', topic: 'van', strayWords: '>50%' }],
    settled('van', 1),
  ]);
  assert.match(deskRecord(stray), /#van · >50% ·/);
  assert.match(decisionRecord(stray), />50% of the vans go/);
});
