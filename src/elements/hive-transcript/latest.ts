import type { Timeline } from '../../model/timeline/timeline.js';
import type { List } from '../internal/list/list.js';
import type { Presenter } from '../internal/presenter.js';

const latestGroupOf = (timeline: Timeline): string | undefined => {
  const group = timeline.groups.at(-1);
  return group && (group.episodeId ?? timeline.idAt(group.positions[0]));
};

/** What changes for the reader when a new episode becomes the latest. Call it between new rows and their view. */
export function followLatest(presenter: Presenter, list: List): void {
  const { view: before, timeline, choices } = presenter;
  if (latestGroupOf(timeline) === latestGroupOf(before.timeline)) return;
  const { place, beforeSearch } = choices;
  // The episode that was the latest is not closed under the reader's eyes.
  const id = before.latestEpisodeId;
  const inUse = [...list.visible, ...(place && 'key' in place ? [place.key] : [])];
  const isBeingRead = beforeSearch || inUse.some((key) => list.outline.groupOf(key)?.episodeId === id);
  if (id !== undefined && before.expand === 'latest' && isBeingRead) presenter.choose({ type: 'keep-open', id });
  // Newest first, the live edge has moved to the top.
  if (before.newestFirst && (place?.at === 'newest' || place?.at === 'start')) presenter.choose({ type: 'move' });
}
