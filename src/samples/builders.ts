// Rows and episodes for stories and tests. They keep no state, so the same call always gives the same rows.
import type { Outcome } from '../model/rows/moves.js';
import { REPORT_AUTHOR } from '../model/rows/sentences.js';
import type { MessageView } from '../model/rows/types.js';

const START = Date.UTC(2026, 2, 12, 9);
const ROW_MILLIS = 20_000;

/** One row. What is not given is filled in. */
export const buildRow = (fields: Partial<MessageView> = {}): MessageView => ({
  id: 'row',
  author: 'route_planner',
  text: 'Send van 2 to the hospital first.',
  atMillis: START,
  ...fields,
});

export interface EpisodePlan {
  /** The episode's id, and its trigger's. Its other rows are `{id}.1`, `{id}.2` and so on. */
  id?: string;
  /** What the person asked. */
  title?: string;
  /** When it opens. Its rows are twenty seconds apart. */
  atMillis?: number;
  /** The rows after the trigger. In `cites` and `target`, the number 2 names the second of them. */
  turns?: (Partial<Omit<MessageView, 'cites' | 'target'>> & { cites?: number[]; target?: number })[];
  /** Ends the episode with a report. */
  outcome?: Outcome;
}

/** The rows of one episode, oldest first. Join several to make a desk. */
export function buildEpisode(plan: EpisodePlan = {}): MessageView[] {
  const { id = 'episode', title = 'Which stop comes first?', atMillis = START, turns = [], outcome } = plan;
  const idOf = (number: number): string => (number ? (turns[number - 1]?.id ?? `${id}.${number}`) : id);
  const rows: Partial<MessageView>[] = [
    { author: 'Dana', byPerson: true, text: title },
    ...turns.map(({ cites, target, ...fields }) => ({
      ...fields,
      ...(cites && { cites: cites.map(idOf) }),
      ...(target !== undefined && { target: idOf(target) }),
    })),
    ...(outcome ? [{ author: REPORT_AUTHOR, text: `The episode ended: ${outcome}.`, outcome }] : []),
  ];
  return rows.map((fields, number) =>
    buildRow({ id: idOf(number), episodeId: id, atMillis: atMillis + number * ROW_MILLIS, ...fields }),
  );
}
