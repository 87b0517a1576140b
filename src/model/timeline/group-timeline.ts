// What a caller gets of a timeline: its own rows, in episodes that share nothing with those that the elements draw.
import { PERSON, rowFor } from '../rows/privacy.js';
import { cleanRow } from '../rows/read-row.js';
import type { MessageView } from '../rows/types.js';
import type { Episode, EpisodeView } from './episode.js';
import { Timeline } from './timeline.js';

export interface LooseRow {
  kind: 'row';
  row: MessageView;
}

export type TimelineEntry = EpisodeView | LooseRow;

const views = new WeakMap<Episode, EpisodeView>();

/** The caller's row for one of a timeline's. It is a copy only if it needed cleaning. */
export const callersRow = (timeline: Timeline, id: string): MessageView =>
  rowFor(cleanRow(timeline.sourceAt(timeline.positionOf(id)!)), PERSON);

/** An episode for a caller. `own` gives the caller's row for each of ours. */
export function episodeViewOf(episode: Episode, own: (row: MessageView) => MessageView): EpisodeView {
  const {
    kind,
    id,
    trigger,
    turns,
    report,
    outcome,
    topic,
    decision,
    committer,
    startMillis,
    durationMillis,
    missing,
  } = episode;
  return {
    ...{ kind, id, turns, outcome, topic, committer, startMillis, durationMillis, missing },
    rows: episode.rows.map(own),
    trigger: trigger && own(trigger),
    turnRows: episode.turnRows.map(own),
    members: [...episode.members],
    referrals: episode.referrals.map((referral) => ({
      ...referral,
      at: own(referral.at),
      lines: referral.lines.map((line) => ({ ...line, row: own(line.row) })),
    })),
    report: report && own(report),
    result: episode.result && own(episode.result),
    waiting: episode.waiting && own(episode.waiting),
    usage: episode.usage && { ...episode.usage },
    decision: decision && { commit: own(decision.commit), statement: decision.statement && own(decision.statement) },
  };
}

/** Groups rows into episodes and loose rows, oldest first. An unchanged episode is the same object each time. */
export function groupTimeline(rows: readonly MessageView[]): TimelineEntry[] {
  const timeline = new Timeline(rows);
  return timeline.entries().map((entry) => {
    if (entry.kind === 'row') return { kind: 'row', row: callersRow(timeline, entry.row.id) };
    if (!views.has(entry))
      views.set(
        entry,
        episodeViewOf(entry, ({ id }) => callersRow(timeline, id)),
      );
    return views.get(entry)!;
  });
}
