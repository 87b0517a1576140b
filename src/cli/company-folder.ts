// An OpenCompany company's folder. It also holds secrets, so only the journal and three files of names are read.
import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import type { Fields } from '../model/rows/read-row.js';
import type { Profile } from '../model/rows/types.js';
import { objectsIn, stringIn } from '../sources/json.js';
import { readDesk, readMember, type DeskInfo } from '../sources/opencompany/desks.js';
import { fieldsOf } from '../sources/opencompany/spelling.js';
import { explain, UserError } from './user-error.js';

const JOURNAL = 'events.jsonl';

export interface Names {
  title?: string;
  desks?: DeskInfo[];
  /** Agents by id. */
  members?: Record<string, Profile>;
  /** People's names by user id. */
  people?: Record<string, string>;
}

/** The file that a path means: itself, a company's journal, or that of a data folder's only company. */
export async function fileAt(path: string): Promise<string> {
  const failed = explain(`read ${path}`);
  if (!(await stat(path).catch(failed)).isDirectory()) return path;
  if (existsSync(join(path, JOURNAL))) return join(path, JOURNAL);
  const parent = existsSync(join(path, 'companies')) ? join(path, 'companies') : path;
  const folders = (await readdir(parent).catch(failed)).map((name) => join(parent, name));
  const companies = folders.filter((folder) => existsSync(join(folder, JOURNAL)));
  if (companies.length === 1) return join(companies[0], JOURNAL);
  const cause = companies.length
    ? `it has several companies. Name one of: ${companies.join(', ')}`
    : `it is a folder with no ${JOURNAL}. For a host on SQLite or MongoDB, write one with "opencompany export"`;
  throw new UserError(`Cannot read ${path}: ${cause}.`);
}

const personOf = ({ id, displayName, email }: Fields): [string, string] => [
  `${id}`,
  stringIn(displayName) ?? stringIn(stringIn(email)?.split('@')[0]) ?? 'someone',
];

/** The names that stand beside a company's journal. A file of them that cannot be read costs only its names. */
export async function namesBeside(file: string, warn: (message: string) => void): Promise<Names> {
  if (basename(file) !== JOURNAL) return {};
  const read = async (name: string, parse: (text: string) => unknown): Promise<unknown> => {
    const path = join(dirname(file), name);
    try {
      return existsSync(path) ? parse(new TextDecoder().decode(await readFile(path))) : undefined;
    } catch {
      // A parser's message quotes the file, which may hold addresses.
      return warn(`${path} cannot be read, so its names are not shown.`);
    }
  };
  const manifest = fieldsOf(await read('company.toml', parseToml));
  const meta = fieldsOf(await read('meta.json', JSON.parse));
  const both = (...lists: unknown[]): Fields[] => lists.flatMap(objectsIn).filter(({ id }) => stringIn(id));
  const desks = new Map(both(manifest.group_chat, meta.overlay_desks).map((desk) => [desk.id, readDesk(desk)]));
  return {
    title: stringIn(fieldsOf(manifest.company).name),
    desks: [...desks.values()],
    members: Object.fromEntries(both(manifest.agent, meta.overlay_agents).map(readMember)),
    people: Object.fromEntries(both(await read('users.json', JSON.parse)).map(personOf)),
  };
}
