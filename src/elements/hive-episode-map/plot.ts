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
  kind?: 'desk' | 'sub-agent';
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
  kind: 'cite' | 'dissent' | 'aside' | 'referral' | 'handoff' | 'sub-agent';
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
  const laneOf = (key: string, name: string, kind?: Lane['kind']): number => {
    if (!lanes.has(key)) lanes.set(key, { name, kind, at: lanes.size });
    return lanes.get(key)!.at;
  };
  const agentLane = (id: string, within?: string): number =>
    within ? laneOf(`>${id}`, words.name(id), 'sub-agent') : laneOf(`@${id}`, words.name(id));
  const markOf = new Map<string, Mark>();
  const add = (row: MessageView, lane: number, kind: Mark['kind']): Mark => {
    marks.push({ row, lane, kind, column: marks.length });
    return markOf.set(row.id, marks.at(-1)!).get(row.id)!;
  };

  for (const id of episode.members) agentLane(id);
  for (const row of episode.rows) {
    if (isShownElsewhere(row.id, episode) || row.unreadable) continue;
    const referrals = episode.referralsAt.get(row.id) ?? [];
    const failed = row.failedTurn?.agentId;
    const speaks = failed || (!row.byHost && referrals[0]?.lines[0].row !== row);
    const lane =
      speaks &&
      (row.byPerson ? laneOf(`!${row.author}`, authorName(row, words)) : agentLane(failed ?? row.author, row.within));
    const from = typeof lane === 'number' ? add(row, lane, failed ? 'failure' : 'turn') : undefined;
    if (from)
      links.push(
        ...audienceOf(row).map((id): Link => ({
          from,
          to: { column: from.column, lane: agentLane(id) },
          kind: 'aside',
        })),
      );
    for (const id of row.hiveMove === 'handoff' && from ? (row.to ?? []) : []) {
      const to = { column: from!.column, lane: agentLane(id, row.within) };
      if (to.lane !== from!.lane) links.push({ from: from!, to, kind: 'handoff' });
    }
    for (const referral of referrals) {
      const desk = words.deskName(referral);
      const to = add(
        referral.lines.at(-1)!.row,
        laneOf(`#${desk}`, desk, 'desk'),
        isAnswered(referral) ? 'answer' : 'no-answer',
      );
      for (const line of referral.lines) markOf.set(line.row.id, to);
      if (from) links.push({ from, to, kind: 'referral' });
    }
  }
  const started = new Set<string>();
  for (const from of marks) {
    // A sub-agent is joined to the row that started it once, by its first mark.
    const [parent, run] = [markOf.get(from.row.within ?? ''), `${from.row.within} ${from.lane}`];
    if (parent && parent !== from && !started.has(run)) links.push({ from, to: parent, kind: 'sub-agent' });
    started.add(run);
    for (const id of new Set(linksOf(from.row))) {
      const to = markOf.get(id);
      const opposes = isDissent(from.row) && id === from.row.target;
      if (to && to !== from) links.push({ from, to, kind: opposes ? 'dissent' : 'cite' });
    }
  }
  return { lanes: [...lanes.values()], marks, links };
}
