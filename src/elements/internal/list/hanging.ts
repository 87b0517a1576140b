import type { Episode } from '../../../model/timeline/episode.js';
import type { Referral } from '../../../model/timeline/referrals.js';

interface Hanging {
  /** The referrals shown at a row, by its id. */
  at: Map<string, Referral[]>;
  /** For a row that is shown at another, that row's id. */
  under: Map<string, string>;
}

const known = new WeakMap<Episode, Hanging>();

/** An episode's referrals, indexed for drawing a row at a time. */
export function hangingOf(episode: Episode): Hanging {
  let hanging = known.get(episode);
  if (hanging) return hanging;
  known.set(episode, (hanging = { at: new Map(), under: new Map() }));
  for (const referral of episode.referrals) {
    const { id } = referral.at;
    hanging.at.set(id, [...(hanging.at.get(id) ?? []), referral]);
    for (const { row } of referral.lines) if (row.id !== id) hanging.under.set(row.id, id);
  }
  return hanging;
}

/** A trigger is shown in its episode's header, and a referral's rows under the row that asked. */
export const isShownElsewhere = (id: string, episode?: Episode): boolean =>
  Boolean(episode && (episode.trigger?.id === id || hangingOf(episode).under.has(id)));
