// Text made to slow a parser, at the greatest length that is parsed. Linear work on it takes a fraction of a second,
// and quadratic work runs into the test's timeout. It is here because each engine has its own regular expressions.
import { expect } from '@open-wc/testing';
import { search } from '../../src/model/index.js';
import { project } from '../../src/sources/opencompany/index.js';
import { MAX_MARKDOWN_LENGTH } from '../../src/text/lex.js';
import { mount, part } from './helpers.js';

// prettier-ignore
const UNITS = [
  '*', '*a ', '**a*', '_a ', '~~a ', '[', '[a](', '![', '[a](b "', '>', '> ', '>\n', '`', '` ``', '```\n', '\\', '<', '|',
  '|a\n|-\n', '- ', '- a\n  ', '1. ', ' ', '\n', '#', '@a ', '^1 ', '!a\n', 'a.', 'http://a(', 'a@', '\u001b[', '\u0301',
  '1\n', '- 1\n', '*1* ',
];
const texts = [
  ...UNITS.map((unit) => [JSON.stringify(unit), unit.repeat((MAX_MARKDOWN_LENGTH - 20) / unit.length)]),
  ['deep lists', Array.from({ length: 300 }, (_, depth) => `${'  '.repeat(depth)}- a\n`).join('')],
];

describe('a long run does not hang markdown, the move grammar or the search', () => {
  for (const [name, run] of texts) {
    it(name, async () => {
      // One wide character changes how an engine stores the whole string.
      const text = `${run}\n\n注END`;
      const element = await mount(
        'hive-message',
        { message: { id: '1', author: 'ada', text } },
        { box: 'display: none' },
      );
      expect(part(element, 'body').textContent).to.contain('注END');

      const history = [
        { id: '1', channel: 'ada', text: `!aside ${text}` },
        { id: '2', channel: 'hive-report', text: `The desk settled on #${text}` },
      ];
      const rows = project(history, { viewer: { kind: 'person' } });
      expect(rows[0].hiveMove).to.equal('aside');
      expect(search(rows, '注end')).to.have.length(2);
      expect(search(rows, `absent ${run}`)).to.have.length(0);
    });
  }
});
