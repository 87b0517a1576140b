// What a desk is, and how one is named.
import { deskKey } from '../../model/timeline/referrals.js';
import { isObject, readId, type Fields } from '../../model/rows/read-row.js';
import type { Directory, Profile } from '../../model/rows/types.js';
import { idsIn, stringIn } from '../json.js';
import { participantsOf } from './private-chats.js';

/** An item of a host's `/desks`. */
export interface DeskInfo {
  id: string;
  name: string;
  description?: string;
  members: string[];
  hive?: { enabled?: boolean };
}

/** Desks as a host lists them, or by id as the elements take them. */
export type Desks = readonly (Pick<DeskInfo, 'id'> & Partial<DeskInfo>)[] | Directory;

/** The id of the General line, which only late hosts list, as `general`. */
export const GENERAL = 'main';

export const isGeneral = (chat: string | undefined): boolean => !chat || /^(main|general)$/i.test(chat);

/** Whether a desk deliberates: `hive.enabled` where it is given, else two or more members. */
export const isHiveDesk = (desk: { members?: readonly unknown[]; hive?: { enabled?: boolean } | null }): boolean =>
  desk.hive?.enabled ?? (desk.members?.length ?? 0) >= 2;

export function listDesks(desks: Desks): DeskInfo[] {
  if (Array.isArray(desks)) return desks.map((desk) => ({ name: desk.id, members: [], ...desk }));
  const entries = desks instanceof Map ? [...desks] : Object.entries(desks);
  return entries.map(([id, { name }]) => ({ id, name, members: [] }));
}

/** The desk that a chat names: by its id, else by its name, in any case. */
export function deskCalled<T extends Pick<DeskInfo, 'id' | 'name'>>(desks: readonly T[], chat: string): T | undefined {
  const wanted = chat.toLowerCase();
  const isIt = ({ id }: T): boolean => id.toLowerCase() === wanted || (isGeneral(id) && isGeneral(chat));
  return desks.find(isIt) ?? desks.find(({ name }) => name.toLowerCase() === wanted);
}

/** The desk that one of the host's sentences means: they add " desk" to a name as they please. */
export const deskMeant = (desks: readonly DeskInfo[], said: string): DeskInfo | undefined =>
  desks.find(({ id, name }) => [name, id].some((each) => deskKey(each) === deskKey(said)));

/** One spelling for each chat, whichever of its names is given. */
export function chatKey(desks: readonly DeskInfo[], chat: string | undefined): string {
  const [agent, ...others] = participantsOf(chat) ?? [];
  // A person's chat with an agent is `dm:a` or plain `a`, unless that is a desk.
  const name = agent && !others.length && !deskCalled(desks, agent) && !isGeneral(agent) ? agent : chat;
  return (deskCalled(desks, name ?? '')?.id ?? (isGeneral(name) ? GENERAL : name!)).toLowerCase();
}

/** An item of `/desks`, or a desk of a company's manifest. */
export const readDesk = ({ id, name, description, members, hive, routing }: Fields): DeskInfo => ({
  id: readId(id) ?? '',
  name: stringIn(name) ?? readId(id) ?? '',
  ...(typeof description === 'string' && { description }),
  members: idsIn(members),
  ...(isObject(hive) ? { hive } : isObject(routing) && { hive: { enabled: true } }),
});

/** An item of `/team`, or an agent of a company's manifest. */
export const readMember = ({ id, name, role }: Fields): [string, Profile] => [
  String(id),
  { name: stringIn(name) ?? stringIn(role) ?? String(id) },
];
