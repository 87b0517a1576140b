import { isSameTopic, linksOf } from './decision.js';
import type { EpisodeView } from './episode.js';
import type { MessageView } from '../rows/types.js';

export const isDissent = ({ hiveMove }: MessageView): boolean => hiveMove === 'object' || hiveMove === 'refute';

/** The rows that were written before the episode's report. */
const deliberationOf = ({ rows, report }: EpisodeView): MessageView[] => rows.slice(0, rows.lastIndexOf(report!) + 1);

/** The proposals that a committed episode settled on: those of its topic, else those that its commit leads to. */
export function carriedProposals(episode: EpisodeView): MessageView[] {
  if (episode.outcome !== 'committed') return [];
  const rows = deliberationOf(episode);
  const proposals = rows.filter((row) => row.hiveMove === 'propose');
  const onTopic = proposals.filter(({ topic }) => isSameTopic(topic, episode.topic));
  if (onTopic.length || !episode.decision) return onTopic;
  const cited = new Set(linksOf(episode.decision.commit));
  const supports = rows.filter((row) => row.hiveMove === 'support' && cited.has(row.id));
  for (const id of supports.flatMap(linksOf)) cited.add(id);
  return proposals.filter(({ id, topic }) => cited.has(id) && !(topic && episode.topic));
}

/** The ids of some rows and of all that they rest on, however indirectly. A referral's row rests on the one before it. */
function withGrounds(start: MessageView[], { rows, referrals }: EpisodeView): Set<string> {
  const grounds = new Map(rows.map((row) => [row.id, [...linksOf(row)]]));
  for (const { at, lines } of referrals) {
    lines.forEach(({ row }, index) => grounds.get(row.id)?.push((lines[index - 1]?.row ?? at).id));
  }
  const found = new Set(start.map(({ id }) => id));
  // A set's iterator also visits what is added on the way.
  for (const id of found) for (const ground of grounds.get(id) ?? []) found.add(ground);
  return found;
}

/**
 * The ids of the rows behind a decision: the proposal, its supports, the commit, the objections, and what those rest on.
 * It follows only what the rows say, and is empty for an episode that is not committed.
 */
export function decisionChain(episode: EpisodeView): Set<string> {
  if (episode.outcome !== 'committed') return new Set();
  const rows = deliberationOf(episode);
  const proposals = carriedProposals(episode);
  const backing = new Set(proposals.map(({ id }) => id));
  const isAbout = (row: MessageView): boolean =>
    row.topic && episode.topic
      ? isSameTopic(row.topic, episode.topic)
      : (row.target ? [row.target] : linksOf(row)).some((id) => backing.has(id));

  const supports = rows.filter((row) => row.hiveMove === 'support' && isAbout(row));
  const backers = [...proposals, ...supports, ...(episode.decision ? [episode.decision.commit] : [])];
  for (const { id } of backers) backing.add(id);
  const objects = (row: MessageView): boolean => isDissent(row) && (isAbout(row) || backing.has(row.target ?? ''));
  const chain = withGrounds(
    rows.filter((row) => backing.has(row.id) || objects(row)),
    episode,
  );
  return new Set(rows.map(({ id }) => id).filter((id) => chain.has(id)));
}
