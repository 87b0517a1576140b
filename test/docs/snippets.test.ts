// The guides show only code that e2e/package builds and runs.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const unindented = (text) => text.replace(/^ +/gm, '');

for (const guide of ['docs/embedding.md', 'docs/opencompany-console.md']) {
  test(`each snippet in ${guide} is part of the example named above it`, () => {
    const snippets = [...readFileSync(guide, 'utf8').matchAll(/(.*)\n\n```\w+\n([^]*?)\n```/g)];
    assert.ok(snippets.length > 5);
    for (const [, above, code] of snippets) {
      const path = /\(\.\.\/(examples\/.+)\)$/.exec(above)?.[1];
      assert.ok(path, `No example is named above:\n${code}`);
      assert.ok(unindented(readFileSync(path, 'utf8')).includes(unindented(code)), `${path} does not hold:\n${code}`);
    }
  });
}
