import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { showControls } from '../../src/text/controls.js';
import { lex, MAX_MARKDOWN_LENGTH } from '../../src/text/lex.js';
import { plainText } from '../../src/text/plain.js';
import type { Token } from '../../src/text/tokens.js';

/** Tokens as `tag(children)`, with a link's address in braces. */
const outline = (tokens: Token[]): string =>
  tokens
    .map((token) => {
      if (typeof token === 'string') return token;
      const href = token.attributes?.href;
      return `${token.tag}${href ? `{${href}}` : ''}(${outline(token.children)})`;
    })
    .join('');

describe('text that only looks like markup', () => {
  for (const text of [
    '__init__.py, __main__ and __größe__ in pkg/__pycache__/ or obj.__dict__',
    '_foo_.py and /_old_/ and snake_case_name',
    'a*b*c, 2**n + 3**m, (a)*(b)*(c), x[0]*y[1]*2, 5%*3 and 6%*2',
    '(a)*-1 + (b)*-2',
    'f(*args, **kwargs) and g(*a, **k)',
    'COUNT(*), [*], {*}, "*" or "*", f(*, a) and f(b, *)',
    '*.ts and src/*, then *.js and lib/*',
    '**/node_modules/** and **/*.test.* and a/**/b/**/c',
    '*_test.go and test_*',
    'match .*foo.* or /* this */ or */5 * * * *',
    '~a~ and ~/x ~/y and a ~~~ b ~~~ c',
    'C:\\logs\\*.txt, D:\\a\\_b\\_c, .\\_build, %TEMP%\\_x, \\\\nas\\_old',
    '\\[a\\] \\# \\\\ \\< \\. \\~',
    '>> not a quote',
    '- ',
    '*',
    '#',
    '007. Bond',
    '[x] done',
    '[a](www.example.com) [b](../_c_/d) [c](data:text/html,https://example.com) ![d](p.png)',
    '<ftp://example.com> git@example.com:org/repo',
    'a   b\tc',
  ]) {
    it(text, () => assert.equal(outline(lex(text)), `p(${text.trimEnd()})`));
  }
});

describe('markup', () => {
  for (const [text, expected] of [
    ['***a*** **a *b*** ***a** b*', 'p(em(strong(a)) strong(a em(b)) em(strong(a) b))'],
    [
      '**yes**/**no** **.env** **/etc/hosts** **src/**',
      'p(strong(yes)/strong(no) strong(.env) strong(/etc/hosts) strong(src/))',
    ],
    ['**lint src/*.ts, COUNT(*) and 2**8**', 'p(strong(lint src/*.ts, COUNT(*) and 2**8))'],
    ['**__init__.py** and **C:\\app\\_x**', 'p(strong(__init__.py) and strong(C:\\app\\_x))'],
    ['请**「注意」**这里，**참고:**이것', 'p(请strong(「注意」)这里，strong(참고:)이것)'],
    ['“_word_” —**so.**— **⚠️**', 'p(“em(word)” —strong(so.)— strong(⚠️))'],
    ['<b>_a_</b> \\_b\\_ \\`c\\` \\|', 'p(<b>em(a)</b> _b_ `c` |)'],
    ['``a ` b`` `C:\\` `', 'p(code(a ` b) code(C:\\) `)'],
    ['a\n<div>\n+ b\n>c\n  d', 'p(abr()<div>br()+ bbr()>cbr()  d)'],
    ['> >12\n> - + 3\n> - 42.', 'blockquote(p(>12)ul(li(p(+ 3))li(p(42.))))'],
    ['*a*/*b*', 'p(em(a)/*b*)'],
    ['* * *\n- - -', 'hr()hr()'],
    ['- [x] a\n- [ ] b', 'ul(li(p(input()a))li(p(input()b)))'],
    ['```c:\\_x\n+ a\n[b]\n```', 'figure(figcaption(c:\\_x)pre(code(+ a\n[b])))'],
    ['a|b\n-|-\n`c|d`|e\\|f\ng|h|i', 'table(thead(tr(th(a)th(b)))tbody(tr(td(code(c|d))td(e|f))tr(td(g)td(h)td(i))))'],
    ['(**https://a.org/x_(y)**).', 'p((strong(a{https://a.org/x_(y)}(https://a.org/x_(y)))).)'],
    ['www.a.org，a_b@c.org.', 'p(a{http://www.a.org}(www.a.org)，a{mailto:a_b@c.org}(a_b@c.org).)'],
    ['<https://a.org>', 'p(a{https://a.org}(https://a.org))'],
    ['[a.org](https://a.org/)', 'p(a{https://a.org/}(a.org))'],
    ['[bank.com](https://b.org)', 'p(bank.com (a{https://b.org}(https://b.org)))'],
    ['[\u200b](https://b.org)', 'p(\u200b (a{https://b.org}(https://b.org)))'],
  ]) {
    it(JSON.stringify(text), () => assert.equal(outline(lex(text)), expected));
  }
});

describe('plainText', () => {
  it('gives a line for each block, with the numbers and ticks that show', () => {
    const text = '# A **b**\n\n3. c\n7. [x] d\n\n|e|f|\n|-|-|\n|g|h|';
    assert.equal(plainText(text), 'A b\n3. c\n7. ☑ d\ne\tf\ng\th');
  });

  it('spells out controls, and drops only colour codes', () => {
    assert.equal(showControls('\x1b[1;31ma\x1b[0m\x1b[2J\0\u2066\t\n'), 'aU+001B[2JU+0000U+2066\t\n');
  });

  for (const [name, text] of Object.entries({
    'too long': '**a** '.repeat(MAX_MARKDOWN_LENGTH / 5),
    'quoted too deep': `${'> '.repeat(5000)}a`,
    'a quote broken on every other line': '> - a\nb\n'.repeat(1000),
    'a table with far more cells than characters': `${'|a'.repeat(4000)}\n${'|-'.repeat(4000)}${'\nb'.repeat(4000)}`,
    'a table that one long line makes so': `a|b\n-|-\n${'|c'.repeat(4000)}${'\nd'.repeat(4000)}`,
    'listed too deep': Array.from({ length: 100 }, (_, depth) => `${'  '.repeat(depth)}- a`).join('\n'),
  })) {
    it(`is the source of a text that is ${name}`, () => assert.equal(plainText(text), text));
  }
});

describe('any text', () => {
  const MARKS = [
    '*',
    '**',
    '_',
    '__',
    '~~',
    '`',
    '```',
    '~~~',
    '\\',
    '[',
    ']',
    '](',
    '![',
    '(',
    ')',
    '<',
    '>',
    '|',
    '"',
  ];
  const LINES = [
    '\n',
    '\n',
    '\n\n',
    '\n> ',
    '\n> > ',
    '\n- ',
    '\n  - ',
    '\n1. ',
    '\n# ',
    '\n    ',
    '\n|-|-|\n',
    '\n---\n',
  ];
  const WORDS = [
    ' ',
    ' ',
    '\t',
    'a',
    'b c',
    'é',
    '注',
    '😀',
    '+',
    '=',
    '&amp;',
    '$',
    '/',
    '42',
    '<i>',
    'https://e.org',
    '@',
  ];
  const texts = fc
    .array(fc.constantFrom(...MARKS, ...LINES, ...WORDS), { size: 'medium' })
    .map((bits) => bits.join(''));
  const content = (text: string): string => text.replace(/[\s*_~`\\[\]()<>|"!#:.-]/g, '');

  /** Everything that a reader can get at, in the order written. */
  const reachable = (token: Token): string => {
    if (typeof token === 'string') return token;
    const { value = '', href = '', title = '' } = token.attributes ?? {};
    return value + token.children.map(reachable).join('') + href + title;
  };

  it('loses no character that is not markup, and keeps their order', async () => {
    const property = fc.property(texts, (text) => {
      const shown = lex(text).map(reachable).join('');
      assert.ok(!shown.includes('\x01'));
      let at = 0;
      for (const character of content(text)) assert.ok((at = shown.indexOf(character, at) + 1), `lost ${character}`);
    });
    await fc.assert(property, { seed: 1, numRuns: +(process.env.RUNS ?? 5000) });
  });

  it('shows no character twice', async () => {
    const property = fc.property(texts, (text) => content(plainText(text)).length <= content(text).length);
    await fc.assert(property, { seed: 2, numRuns: +(process.env.RUNS ?? 5000) });
  });
});

describe('maths', () => {
  for (const text of [
    String.raw`$$ \hat{y}_i = \sum_{j} w_{ij} $$`,
    String.raw`$a^*$ and $b^*$, $ \hat{y}_i $ and $ w_{ij} $, $\{a\}_n$ or $x_{i}$th`,
    String.raw`\(a^*\) and \(b^*\), \( \hat{y}_i + \sum_{j} \)`,
    String.raw`\[ \|x\|_2 \\[2pt] + \sum_{j} a\_b \]`,
    '$$\n\\hat{y}_i\n- \\sum_{j} w\n  * 2\n$$',
    '\\[\nx^* =\n- y^*\n\\]',
  ]) {
    it(text, () => assert.equal(plainText(text), text));
  }

  for (const [text, expected] of [
    ['$5 and **$6**', 'p($5 and strong($6))'],
    ['**$5** to **$6**, *5$* or *6$*', 'p(strong($5) to strong($6), em(5$) or em(6$))'],
    ['$HOME and **$PATH** and *${x}*', 'p($HOME and strong($PATH) and em(${x}))'],
    ['$5 for `a$` and **$a^*$**', 'p($5 for code(a$) and strong($a^*$))'],
    ['| a |\n|-|\n| $|x|_1$ |', 'table(thead(tr(th(a)))tbody(tr(td($|x|_1$))))'],
  ]) {
    it(`leaves the markup of ${text}`, () => assert.equal(outline(lex(text)), expected));
  }
});

it('a lone carriage return ends a line, in markdown and in plain text', () => {
  for (const show of [plainText, showControls]) assert.equal(show('left: 9\r8\r7'), 'left: 9\n8\n7');
});
