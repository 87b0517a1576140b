import type { Episode } from '../timeline/episode.js';
import { wordsOf } from '../i18n/labels.js';
import { PERSON } from '../rows/privacy.js';
import type { Row } from '../rows/read-row.js';
import { callersRow } from '../timeline/group-timeline.js';
import type { Group } from '../timeline/group.js';
import { Timeline } from '../timeline/timeline.js';
import type { MessageView, Viewer } from '../rows/types.js';
import { Wording, type WordingOptions } from '../i18n/wording.js';
import { parseQuery, type Query } from './query.js';
import { meetsTerms } from './terms.js';

const stepsText = ({ steps }: MessageView): string =>
  steps?.flatMap(({ label, detail, result, failure }) => [label, detail, result, failure]).join('\n') ?? '';

/** What a row shows besides its markdown. */
const otherText = (row: Row): string => (row.strayWords ? `${row.strayWords}\n` : '') + stepsText(row);

/** `row` is as the viewer may see it, so a stub has no text to match. */
function matches(row: Row, episode: () => Episode | undefined, { filters, terms }: Query): boolean {
  if (!filters.every((passes) => passes(row, episode))) return false;
  return !terms.length || meetsTerms(terms, wordsOf(row), otherText(row));
}

/** Tries a group's rows, newest first. For each it yields its position or, so that a caller can stop for breath, undefined. */
export function* matchGroup(
  timeline: Timeline,
  group: Group,
  viewer: Viewer,
  query: Query,
): Generator<number | undefined> {
  let read: Episode | undefined;
  const episode = (): Episode | undefined =>
    group.episodeId === undefined ? undefined : (read ??= timeline.episodeOf(group, viewer));
  for (let at = group.positions.length - 1; at >= 0; at--) {
    const position = group.positions[at];
    yield matches(timeline.rowAt(position, viewer), episode, query) ? position : undefined;
  }
}

/** The rows that match a query, in the order given. The options give `from:` its names and dates their time zone. */
export function search(rows: readonly MessageView[], query: string, options?: WordingOptions): MessageView[] {
  const timeline = new Timeline(rows);
  const parsed = parseQuery(String(query ?? ''), new Wording(options));
  const found: number[] = [];
  for (const group of timeline.groups) {
    for (const position of matchGroup(timeline, group, PERSON, parsed))
      if (position !== undefined) found.push(position);
  }
  return found.sort((a, b) => a - b).map((position) => callersRow(timeline, timeline.idAt(position)));
}
