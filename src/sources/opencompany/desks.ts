// What a desk is, and how one is named.
import { deskKey } from '../../model/timeline/referrals.js';
import type { Directory } from '../../model/rows/types.js';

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
export const chatKey = (desks: readonly DeskInfo[], chat: string | undefined): string =>
  (deskCalled(desks, chat ?? '')?.id ?? (isGeneral(chat) ? GENERAL : chat!)).toLowerCase();
