// Rows as an OpenCompany host sends them, and small helpers for the tests that read them.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { groupTimeline } from '../../src/model/index.js';

export const PERSON = { kind: 'person' } as const;
export const agent = (id) => ({ kind: 'agent', id }) as const;

export const fixturePath = (name) => fileURLToPath(new URL(`../fixtures/opencompany/${name}`, import.meta.url));
export const fixtureText = (name) => readFileSync(fixturePath(name), 'utf8');
export const fixture = (name) => JSON.parse(fixtureText(name));

/** A person's history row. */
export const asks = (id, text = 'Well?', more = {}) => ({
  id: `${id}`,
  channel: 'operator',
  author: 'Dana',
  text,
  byPerson: true,
  ...more,
});

/** An agent's history row, in the thread of `parent`. */
export const says = (id, parent, speaker, text, more = {}) => ({
  id: `${id}`,
  channel: speaker,
  author: speaker,
  text,
  ...(parent !== undefined && { parentId: `${parent}` }),
  ...more,
});

/** A line of a journal. */
export const record = (seq, event, at_millis = 1_700_000_000_000) =>
  `${JSON.stringify({ seq, company: 'acme', event, at_millis })}\n`;
export const message = (text, more = {}) => ({ kind: 'OperatorMessage', text, chat: 'ops', ...more });
export const reply = (parent, agent_id, text, more = {}) => ({
  kind: 'AgentReply',
  chat_id: 'ops',
  agent_id,
  text,
  parent,
  ...more,
});

export const ids = (rows) => rows.map(({ id }) => id);
export const episodesOf = (rows): any[] => groupTimeline(rows).filter(({ kind }) => kind === 'episode');

/** Waits until `holds` gives something true. */
export async function until(holds, millis = 8000) {
  const deadline = Date.now() + millis;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Timed out waiting until ${holds}`);
    await sleep(4);
  }
}
