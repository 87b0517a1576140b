import assert from 'node:assert/strict';
import { test } from 'node:test';
import { groupTimeline, type Episode } from '../../src/model/index.js';
import { journal, liveScript, messagesOf } from '../../src/samples/index.js';

const rows = messagesOf('installs', { kind: 'person' });

test('the Installs desk has two results, and a job that waits for a person', () => {
  const episodes = groupTimeline(rows) as Episode[];
  assert.deepEqual(
    episodes.map(({ outcome, rows }) => [outcome, rows.findLast((row) => row.hiveMove)!.hiveMove]),
    [
      ['completed', 'result'],
      ['completed', 'result'],
      [undefined, 'handoff'],
    ],
  );
  assert.equal(rows.find(({ status }) => status === 'waiting')?.author, 'parts_buyer');
});

test('its sub-agent, files and usage come through the journal', () => {
  const starters = rows.flatMap(({ within }) => rows.find(({ id }) => id === within)?.author ?? []);
  assert.deepEqual(starters, ['site_surveyor', 'site_surveyor']);
  const files = rows.flatMap(({ attachments = [] }) => attachments);
  assert.deepEqual(
    files.map(({ name }) => name),
    ['park-floor-plans.pdf', 'park-survey.md', 'door-counts.png'],
  );
  assert.equal(Buffer.from(files[2].url!.split(',')[1], 'base64').length, files[2].size);
  assert.ok(rows.filter(({ hiveMove }) => hiveMove).every(({ model, usage }) => model && usage?.costUsd));
});

test('its private ask is closed to the desk’s lead', () => {
  const seenBy = (id) => JSON.stringify(messagesOf('installs', { kind: 'agent', id }));
  assert.match(seenBy('site_surveyor'), /half offered/);
  assert.doesNotMatch(seenBy('install_lead'), /half offered|slim/);
});

test('its records keep the journal in order of number and time', () => {
  const records = [...journal, ...liveScript];
  assert.ok(
    records.every(({ seq, at_millis }, at) => seq === at + 1 && at_millis >= (records[at - 1]?.at_millis ?? 0)),
  );
});
