// Files for a test, and what the command makes of them.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { after } from 'node:test';
import { fileURLToPath } from 'node:url';
import { projectDesk } from '../../src/cli/commands.js';
import { PERSON } from './opencompany.js';

export const folder = mkdtempSync(join(tmpdir(), 'hive-files-'));
after(() => rmSync(folder, { recursive: true }));

export function fileOf(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** One of the invented histories that each show one hard case. */
export const historyPath = (name) => fileURLToPath(new URL(`../fixtures/histories/${name}`, import.meta.url));

export const linesOf = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');

/** What `hive-elements project` prints, and what it warns of. */
export async function projected(file, { viewer = PERSON as any, desk = undefined as string | undefined } = {}) {
  const warnings: string[] = [];
  let text = '';
  const output = new Writable({ write: (chunk, _, done) => ((text += chunk), done()) });
  await projectDesk({ file, desk, viewer, reporter: { warn: (line) => warnings.push(line) } }, output);
  return { text, rows: JSON.parse(text), warnings: warnings.join('\n') };
}
