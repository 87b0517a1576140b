// What an episode can do beyond showing itself. It loads on first use.
import { decisionChain } from '../../model/chain.js';
import type { Episode } from '../../model/episode.js';
import { decisionRecord } from '../../model/record.js';
import type { Scene } from '../row/scene.js';

export { preview } from './preview.js';

const chains = new WeakMap<Episode, Set<string>>();

export function chainOf(episode: Episode): Set<string> {
  if (!chains.has(episode)) chains.set(episode, decisionChain(episode));
  return chains.get(episode)!;
}

export function recordOf({ timeline, host }: Scene, episodeId: string): string {
  const episode = timeline.episodeOf(timeline.episodeGroup(episodeId)!, host.reader);
  return decisionRecord(episode, { ...host.words.options, viewer: host.recipient });
}
