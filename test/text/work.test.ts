import * as fc from 'fast-check';
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { jsonLinesOf } from '../../src/text/json.js';
import { plainText } from '../../src/text/plain.js';
import { presentable } from '../../src/text/unfinished.js';

it('no start of a text shows half-typed markup, and the whole of it loses nothing', () => {
  const text = [
    '## The plan',
    'Send **van two**, *not* ~~van one~~, with `relay_7` and [the log](https://example.com/log). ***Now.***',
    '- first **item**\n- second',
    '| van | when |\n|---|---|\n| two | nine |',
    '```js\nconst van = 2;\n```',
    '> Quoted.',
  ].join('\n\n');
  for (let length = 0; length <= text.length; length++) {
    assert.doesNotMatch(plainText(presentable(text.slice(0, length))), /[*`~#|[\]>]|https|--/, text.slice(0, length));
  }
  assert.equal(plainText(presentable(text)), plainText(text));
});

it('marks that are only characters stay while a text streams', () => {
  for (const text of ['2 * 3 is 6', 'use snake_case here', 'a [b] c', '```\n**not bold'])
    assert.equal(presentable(text), text);
});

it('JSON keeps every digit and repeated key, and loses its escapes', () => {
  const lines = jsonLinesOf(JSON.stringify('{"n":7310044821956730113,"n":1.10,"s":"a\\n\\"b\\": \\u00e9","e":{ }}'))!;
  assert.deepEqual(
    lines.map(({ key, text }) => `${key ?? ''}=${text}`),
    ['={', 'n=7310044821956730113', 'n=1.10', 's=a\n"b": é', 'e={ }', '=}'],
  );
  for (const text of ["{'a': 1}", '{"a": 1', '12', '[INFO] started']) assert.equal(jsonLinesOf(text), undefined);
});

it('any JSON can be built again from its lines', async () => {
  const property = fc.property(fc.jsonValue(), (value) => {
    const lines = jsonLinesOf(JSON.stringify([value], null, 1))!;
    const written = lines.map(({ key, kind, text }, at) => {
      const comma = at && kind !== 'close' && lines[at - 1].kind !== 'open' ? ',' : '';
      return (
        comma + (key === undefined ? '' : `${JSON.stringify(key)}:`) + (kind === 'string' ? JSON.stringify(text) : text)
      );
    });
    assert.equal(written.join(''), JSON.stringify([value]));
  });
  await fc.assert(property, { seed: 14, numRuns: 500 });
});

it('displayed maths keeps its marks across a blank line, and in an environment', () => {
  const align = String.raw`\begin{align} \hat{y}_i &= \sum_{j} w_{ij} \end{align}`;
  for (const text of ['$$\n a_i *b*\n- c_j\n\n+ d\\_e\n$$', align, `So ${align}.`]) assert.equal(plainText(text), text);
});
