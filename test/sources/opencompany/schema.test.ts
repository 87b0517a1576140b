import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { MOVE_KINDS, OUTCOME_KINDS } from '../../../src/model/index.js';
import { knownFields } from '../../../src/model/rows/read-row.js';
import { project } from '../../../src/sources/opencompany/index.js';
import { messagesOf } from '../../../src/samples/index.js';
import { agent, fixture, PERSON } from '../../support/opencompany.js';

const read = (name) => JSON.parse(readFileSync(new URL(`../../../schema/${name}`, import.meta.url), 'utf8'));
const schema = read('message-view.schema.json');
const validate = new Ajv2020().compile(schema);
const assertValid = (row) => assert.ok(validate(row), JSON.stringify([row, validate.errors]));

for (const { name, rows, expected, ...options } of read('conformance.json')) {
  test(`conformance: ${name}`, () => {
    // A host that sends the fields itself chooses its own `extra`.
    assert.deepEqual(project(rows, options).map(knownFields), expected);
    expected.forEach(assertValid);
  });
}

test('the schema lists the model’s moves and outcomes, and every field that the projection makes', () => {
  assert.deepEqual([schema.properties.hiveMove.enum, schema.properties.outcome.enum], [MOVE_KINDS, OUTCOME_KINDS]);
  for (const viewer of [PERSON, agent('outsider')]) {
    const histories = ['b', 'c', 'd'].flatMap((format) => fixture(`history-${format}.json`));
    for (const row of [...messagesOf('ops', viewer), ...project([...histories, null], { viewer, live: [] })]) {
      assertValid(row);
      assert.deepEqual(
        Object.keys(row).filter((key) => !(key in schema.properties)),
        [],
      );
    }
  }
});

test('the schema refuses an elided row that keeps any of its words', () => {
  const stub = { id: '1', author: 'a', text: '', elided: true };
  assert.deepEqual(
    [stub, { ...stub, text: 'x' }, { ...stub, cueText: 'x' }].map((row) => validate(row)),
    [true, false, false],
  );
});
