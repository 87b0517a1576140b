// Text made to slow a parser. Each reader is given ten times the longest text that is ever parsed, which costs linear
// work about a second. Quadratic work that would freeze a page for one second takes a hundred here, and fails as a hang.
// It runs in a browser because each engine has its own regular expressions.
import { expect } from '@open-wc/testing';
import { search } from '../../src/model/index.js';
import { project } from '../../src/sources/opencompany/index.js';
import { blocksOf } from '../../src/text/blocks.js';
import { inlineTokens } from '../../src/text/inline.js';
import { MAX_MARKDOWN_LENGTH } from '../../src/text/lex.js';
import { textOf } from '../../src/text/tokens.js';
import { mount, part } from './helpers.js';

// prettier-ignore
const UNITS = [
  '*', '*a ', '**a*', '_a ', '~~a ', '[', '[a](', '![', '[a](b "', '>', '> ', '>\n', '`', '` ``', '```\n', '\\', '<', '|',
  '|a\n|-\n', '- ', '- a\n  ', '1. ', ' ', '\n', '#', '@a ', '^1 ', '!a\n', 'a.', 'http://a(', 'a@', '\u001b[', '\u0301',
  '1\n', '- 1\n', '*1* ', '---\n', '# a\n', '> a\n\n',
];
const HANG_MILLIS = 30_000;
/** WebKit gives up on a pattern that repeats some 150,000 times, as a paragraph's would at ten times the limit. */
const BLOCKS_SCALE = navigator.vendor.startsWith('Apple') ? 2 : 10;
/** One wide character changes how an engine stores the whole string. */
const END = '\n\n注END';

/** For each kind of text, a function that makes about so many characters of it. */
const KINDS = {
  ...Object.fromEntries(UNITS.map((unit) => [JSON.stringify(unit), (length) => unit.repeat(length / unit.length)])),
  'deep lists': (length) =>
    Array.from({ length: Math.sqrt(length) - 5 }, (_, depth) => `${'  '.repeat(depth)}- a\n`).join(''),
  'a wide table of short lines': (length) =>
    `${'|a'.repeat(length / 6)}\n${'|-'.repeat(length / 6)}\n${'b\n'.repeat(length / 6)}`,
};

/** The last block, or the lexer's word that the text is too much for it. A stack overflow is neither. */
function endOfBlocks(text) {
  try {
    return blocksOf(text).at(-1).raw;
  } catch ({ message }) {
    return message;
  }
}

describe('a long run', function () {
  this.timeout(HANG_MILLIS);

  for (const [name, make] of Object.entries(KINDS)) {
    it(`of ${name} does not hang markdown, the move grammar or the search`, () => {
      const run = make(MAX_MARKDOWN_LENGTH * 10);
      const text = run + END;
      expect(endOfBlocks(make(MAX_MARKDOWN_LENGTH * BLOCKS_SCALE) + END)).to.match(/注END$|^The \w+ is /);
      expect(textOf(inlineTokens(text)).slice(-4)).to.equal('注END');

      const history = [
        { id: '1', channel: 'ada', text: `!aside ${text}` },
        { id: '2', channel: 'hive-report', text: `The desk settled on #${text}` },
      ];
      const rows = project(history, { viewer: { kind: 'person' } });
      expect(rows[0].hiveMove).to.equal('aside');
      expect(search(rows, '注end')).to.have.length(2);
      expect(search(rows, `absent ${run}`)).to.have.length(0);
    });

    it(`of ${name} is drawn to its end`, async () => {
      const message = { id: '1', author: 'ada', text: make(MAX_MARKDOWN_LENGTH - 20) + END };
      const body = part(await mount('hive-message', { message }), 'body');
      expect(body.textContent).to.contain('注END');
      expect(body.offsetHeight).to.be.above(0);
    });
  }
});
