// Where each mark and line of an episode's map goes. No DOM.
import { isDissent } from '../../model/timeline/chain.js';
import { linksOf } from '../../model/timeline/decision.js';
import { isShownElsewhere, type Episode } from '../../model/timeline/episode.js';
import { authorName } from '../../model/i18n/labels.js';
import { audienceOf } from '../../model/rows/privacy.js';
import { isAnswered } from '../../model/timeline/referrals.js';
import type { MessageView } from '../../model/rows/types.js';
import type { Wording } from '../../model/i18n/wording.js';

export interface Lane {
  name: string;
  isDesk: boolean;
}

export interface Point {
  column: number;
  lane: number;
}

export interface Mark extends Point {
  row: MessageView;
  kind: 'turn' | 'failure' | 'answer' | 'no-answer';
}

export interface Link {
  from: Mark;
  to: Point;
  kind: 'cite' | 'dissent' | 'aside' | 'referral';
}

export interface Plot {
  lanes: Lane[];
  /** A column each, in order. */
  marks: Mark[];
  links: Link[];
}

export function plotOf(episode: Episode, words: Wording): Plot {
  const [marks, links] = [[] as Mark[], [] as Link[]];
  const lanes = new Map<string, Lane & { at: number }>();
  const laneOf = (key: string, name: string, isDesk = false): number => {
    if (!lanes.has(key)) lanes.set(key, { name, isDesk, at: lanes.size });
    return lanes.get(key)!.at;
  };
  const agentLane = (id: string): number => laneOf(`@${id}`, words.name(id));
  const markOf = new Map<string, Mark>();
  const add = (row: MessageView, lane: number, kind: Mark['kind']): Mark => {
    marks.push({ row, lane, kind, column: marks.length });
    return markOf.set(row.id, marks.at(-1)!).get(row.id)!;
  };

  episode.members.forEach(agentLane);
  for (const row of episode.rows) {
    if (isShownElsewhere(row.id, episode) || row.unreadable) continue;
    const referrals = episode.referralsAt.get(row.id) ?? [];
    const failed = row.failedTurn?.agentId;
    const speaks = failed || (!row.byHost && referrals[0]?.lines[0].row !== row);
    const lane =
      speaks && (row.byPerson ? laneOf(`!${row.author}`, authorName(row, words)) : agentLane(failed ?? row.author));
    const from = typeof lane === 'number' ? add(row, lane, failed ? 'failure' : 'turn') : undefined;
    if (from)
      links.push(
        ...audienceOf(row).map((id): Link => ({
          from,
          to: { column: from.column, lane: agentLane(id) },
          kind: 'aside',
        })),
      );
    for (const referral of referrals) {
      const desk = words.deskName(referral);
      const to = add(
        referral.lines.at(-1)!.row,
        laneOf(`#${desk}`, desk, true),
        isAnswered(referral) ? 'answer' : 'no-answer',
      );
      for (const line of referral.lines) markOf.set(line.row.id, to);
      if (from) links.push({ from, to, kind: 'referral' });
    }
  }
  for (const from of marks) {
    for (const id of new Set(linksOf(from.row))) {
      const to = markOf.get(id);
      const opposes = isDissent(from.row) && id === from.row.target;
      if (to && to !== from) links.push({ from, to, kind: opposes ? 'dissent' : 'cite' });
    }
  }
  return { lanes: [...lanes.values()], marks, links };
}
