// All that the first screen does not need. It loads on first use, as one piece: a piece for each tool would cut the
// first screen's code into a dozen shared files.
import { decisionChain } from '../../model/timeline/chain.js';
import type { Episode } from '../../model/timeline/episode.js';
import { decisionRecord } from '../../model/records/record.js';
import type { Scene } from './row/scene.js';

export { SummaryFigure } from '../hive-desk-summary/summary-figure.js';
export { MapFigure } from '../hive-episode-map/map-figure.js';
export { Menus } from './menus/menus.js';
export { preview } from './menus/preview.js';
export { Search } from './search/search.js';

const chains = new WeakMap<Episode, Set<string>>();

export function chainOf(episode: Episode): Set<string> {
  if (!chains.has(episode)) chains.set(episode, decisionChain(episode));
  return chains.get(episode)!;
}

export function recordOf({ timeline, host, hasOlder }: Scene, episodeId: string): string {
  const episode = timeline.episodeOf(timeline.episodeGroup(episodeId)!, host.reader);
  return decisionRecord(episode, { ...host.words.options, viewer: host.recipient, hasOlder });
}
