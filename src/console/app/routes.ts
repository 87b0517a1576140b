// The console's addresses: #/chat/{desk} and #/desks/{desk}/transcript, each with ?at=, ?q= and ?as=.

export interface Route {
  view: 'chat' | 'transcript';
  desk: string;
  /** The row or episode to show. */
  at?: string;
  /** The search. */
  q?: string;
  /** The agent to read as. */
  as?: string;
}

const PATH = /^#\/(?:chat\/([^/?]+)|desks\/([^/?]+)\/transcript)\/?(?:\?(.*))?$/s;
const PARAMETERS = ['at', 'q', 'as'] as const;

export const isHome = (hash: string): boolean => /^#?\/?$/.test(hash);

/** Undefined for an address that is none of ours. */
export function readRoute(hash: string): Route | undefined {
  const [, chat, transcript, query] = PATH.exec(hash) ?? [];
  if (!chat && !transcript) return undefined;
  const given = new URLSearchParams(query);
  try {
    const route: Route = { view: chat ? 'chat' : 'transcript', desk: decodeURIComponent(chat ?? transcript) };
    for (const name of PARAMETERS) route[name] = given.get(name) ?? undefined;
    return route;
  } catch {
    return undefined;
  }
}

export function hashOf(route: Route): string {
  const desk = encodeURIComponent(route.desk);
  const query = String(new URLSearchParams(PARAMETERS.flatMap((name) => (route[name] ? [[name, route[name]]] : []))));
  return (route.view === 'chat' ? `#/chat/${desk}` : `#/desks/${desk}/transcript`) + (query && `?${query}`);
}
