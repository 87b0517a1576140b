import { project } from 'hive-elements/opencompany';
import type { ChatMessage } from './existing.js';

/** Cites and links name rows by the host's ids: `104`, not `h104`. */
export const hostId = (id: string) => id.replace(/^h/, '');

const toHostRow = ({ id, parentId, from, at, ...rest }: ChatMessage) => ({
  ...rest,
  id: hostId(id),
  parentId: parentId && hostId(parentId),
  author: rest.channel ?? from,
  byPerson: rest.byPerson ?? from === 'you',
  atMillis: at,
});

export const toViews = (messages: ChatMessage[]) => project(messages.map(toHostRow), { viewer: { kind: 'person' } });
