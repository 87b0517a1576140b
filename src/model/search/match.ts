import type { Episode } from '../timeline/episode.js';
import { PERSON } from '../rows/privacy.js';
import { callersRow } from '../timeline/group-timeline.js';
import type { Group } from '../timeline/group.js';
import { Timeline } from '../timeline/timeline.js';
import type { MessageView, Viewer } from '../rows/types.js';
import { Wording, type WordingOptions } from '../i18n/wording.js';
import { parseQuery, type Query } from './query.js';
import { subjectOf, type Subject } from './subject.js';

/**
 * Tries a group's rows, newest first. For each it yields its position or, so that a caller can stop for breath, undefined.
 * An episode that is asked about as a whole yields its first position.
 */
export function* matchGroup(
  timeline: Timeline,
  group: Group,
  viewer: Viewer,
  query: Query,
): Generator<number | undefined> {
  const { episodeId, positions } = group;
  const episode = (): Episode | undefined => (episodeId === undefined ? undefined : timeline.episodeOf(group, viewer));
  const subjectAt = (position: number): Subject => subjectOf(timeline.rowAt(position, viewer), episode, query.words);
  const matches = (subject: Subject): boolean => query.tests.every((test) => test(subject));
  if (query.listsEpisodes) {
    const whole = episode();
    yield whole && matches({ ...subjectAt(positions[0]), atMillis: whole.startMillis }) ? positions[0] : undefined;
  } else for (const position of positions.toReversed()) yield matches(subjectAt(position)) ? position : undefined;
}

/** The rows that match a query, in the order given. The options give `from:` its names and dates their time zone. */
export function search(rows: readonly MessageView[], query: string, options?: WordingOptions): MessageView[] {
  const timeline = new Timeline(rows);
  const parsed = parseQuery(String(query ?? ''), new Wording(options));
  const found = timeline.groups.flatMap((group) => {
    const positions = [...matchGroup(timeline, group, PERSON, parsed)].filter((position) => position !== undefined);
    return parsed.listsEpisodes && positions.length ? group.positions : positions;
  });
  return found.sort((a, b) => a - b).map((position) => callersRow(timeline, timeline.idAt(position)));
}
