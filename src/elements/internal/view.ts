// All that is drawn, as one read-only value. Each update makes a new one.
import { isPartial, lacksStart } from '../../model/i18n/labels.js';
import type { Wording } from '../../model/i18n/wording.js';
import type { RecordOptions } from '../../model/records/record.js';
import type { Row } from '../../model/rows/read-row.js';
import type { Place, Viewer } from '../../model/rows/types.js';
import { episodeViewOf } from '../../model/timeline/group-timeline.js';
import type { Episode, EpisodeView } from '../../model/timeline/episode.js';
import type { Group } from '../../model/timeline/group.js';
import { readReferrals, type Referral } from '../../model/timeline/referrals.js';
import type { Timeline } from '../../model/timeline/timeline.js';
import { switchOf, type Choices, type Expand, type Switch } from './choices.js';
import type { HookName, RowHookName } from './settings.js';
import { subAgentsIn, type SubAgents } from './sub-agents.js';

type RowTemplate = (view: View, row: Row) => unknown;

export type Colours = (code: string, label: string) => (string | Node)[];

export interface Highlighter {
  /** Wraps the words searched for in `<mark>`. */
  mark<Content extends Node>(content: Content): Content;
  finds(text: string): boolean;
}

/** What a search has found so far. */
export interface Found {
  /** Oldest first. An episode is whole, and a run of loose rows has only those that match. */
  groups: readonly Group[];
  /** It has found whole episodes, which are shown closed, and no rows. */
  listsEpisodes: boolean;
  has(position: number): boolean;
  highlighter: Highlighter;
}

/** What an element says of its rows. */
export interface Options {
  hasOlder?: boolean;
  newestFirst?: boolean;
  /** A reader who can see the newest row follows it as rows come. */
  follows?: boolean;
  /** Which episodes are open until the reader says otherwise. */
  expand?: Expand;
  /** Decides for every episode, in an element whose page keeps that. */
  opensAll?: boolean;
  /** The ids of the episodes now running. */
  live?: ReadonlySet<unknown>;
  /** The rows are shown apart from their episode, so nothing may be said of it. */
  isApart?: boolean;
  found?: Found;
  /** More rows, or more matches, are on their way. */
  isArriving?: boolean;
}

export interface Inputs extends Options {
  timeline: Timeline;
  choices: Choices;
  words: Wording;
  /** Who reads the screen, who will read what is passed on, and which of them the rows are drawn for now. */
  reader: Viewer;
  recipient: Viewer;
  viewer: Viewer;
  isPrinting: boolean;
  /** The control that has just made a copy. */
  copied?: string;
  /** Whose view the rows were made for, if someone has taken asides out of them. */
  shownTo?: string;
  /** What a record needs to know, with a link that leads back to a place. */
  recordOptions(place: Place): RecordOptions;
  /** The page's address for a place. */
  href(place: Place): string | undefined;
  /** Asks the page for its content for a row, and gives the name of its slot. */
  slotFor(hook: HookName, id: string, subject: object): string | undefined;
  hasHook(hook: HookName): boolean;
  /** Each of these is here once it has loaded. `outline` is here only while the reader has that on. */
  work?: Record<'renderReasoning' | 'renderSteps' | 'renderUsage', RowTemplate> & {
    renderSubAgent(view: View, id: string): unknown;
    presentable(unfinished: string): string;
  };
  outline?: Record<'renderExcerpt' | 'renderBackToLine', RowTemplate>;
  chain?: { decisionChain(episode: Episode): Set<string> };
  /** Asks for syntax colours, and gives what makes them once that has loaded. */
  colours(): Colours | undefined;
}

/** Each question takes an id and has a small answer, so that a line is drawn again only if its own answers change. */
export interface View extends Readonly<Inputs>, SubAgents {
  readonly highlighter?: Highlighter;
  readonly latestEpisodeId?: string;
  /** The rule for episodes that the reader has not opened or closed. */
  readonly rule: Expand;
  /** A loaded row, as the viewer may see it. */
  row(id: string): Row | undefined;
  episode(episodeId: string): Episode | undefined;
  episodeIdOf(id: string): string | undefined;
  isOpen(episodeId: string): boolean;
  isLive(episodeId?: string): boolean;
  /** Whether an episode may have more turns than those loaded. */
  isPartial(episodeId: string): boolean;
  isOn(what: Switch, id: string, byDefault?: boolean): boolean;
  isMarked(id?: string): boolean;
  isMatch(id: string): boolean;
  /** Whether a row is outside the chain behind its episode's decision, while the reader asks to see that. */
  isDimmed(id: string): boolean;
  /** Whether a row is the report of an episode with a decision. */
  reportsDecision(id: string): boolean;
  /** From 1. It is undefined for a row that is no turn, and in an episode that is not whole. */
  turnNumber(id: string): number | undefined;
  /** When a row's episode began, if its start is here. */
  startOf(id: string): number | undefined;
  /** The referrals that are shown at a row. */
  referralsAt(id: string): readonly Referral[] | undefined;
  /** The name of the slot with the page's own content for a row. */
  slot(hook: RowHookName, id: string): string | undefined;
  footSlot(episodeId: string): string | undefined;
  /** Whether a row is shown as one line. */
  isBrief(id: string): boolean;
  hasCopied(control: string): boolean;
}

const chains = new WeakMap<Episode, Set<string>>();

const forHooks = new WeakMap<Episode, EpisodeView>();

function chainOf(episode: Episode, { decisionChain }: NonNullable<Inputs['chain']>): Set<string> {
  if (!chains.has(episode)) chains.set(episode, decisionChain(episode));
  return chains.get(episode)!;
}

export function viewOf(inputs: Inputs): View {
  const { timeline, choices, viewer, isPrinting, copied } = inputs;
  // Paper gets every row. Marks on it would tell what a stub holds.
  const found = isPrinting ? undefined : inputs.found;
  const rule = choices.expand ?? (found ? (found.listsEpisodes ? 'none' : 'all') : (inputs.expand ?? 'latest'));
  const latestEpisodeId = timeline.groups.findLast(({ episodeId }) => episodeId !== undefined)?.episodeId;
  const episodeAround = (id: string): Episode | undefined => {
    const episodeId = view.episodeIdOf(id);
    return episodeId === undefined ? undefined : view.episode(episodeId);
  };

  // A row that is shown under another has no fold of its own.
  const isUnfolded = (id: string): boolean | undefined =>
    isPrinting || episodeAround(id)?.shownUnder.has(id) || switchOf(choices, 'sub-agent', id);

  const view: View = {
    ...inputs,
    ...subAgentsIn(timeline, isUnfolded, found && ((id) => view.isMatch(id))),
    found,
    highlighter: found?.highlighter,
    latestEpisodeId,
    rule,
    row(id) {
      const position = timeline.positionOf(id);
      return position === undefined ? undefined : timeline.rowAt(position, viewer);
    },
    episode(episodeId) {
      const group = timeline.episodeGroup(episodeId);
      return group && timeline.episodeOf(group, viewer);
    },
    episodeIdOf(id) {
      const position = inputs.isApart ? undefined : timeline.positionOf(id);
      return position === undefined ? undefined : timeline.groupAt(position).episodeId;
    },
    isOpen: (id) =>
      isPrinting ||
      (inputs.opensAll ?? view.isOn('open', id, rule === 'latest' ? id === latestEpisodeId : rule === 'all')),
    isLive: (id) => id !== undefined && Boolean(inputs.live?.has(id)) && !view.episode(id)?.outcome,
    isPartial: (id) => isPartial(view.episode(id)!, inputs.hasOlder),
    isOn: (what, id, byDefault = false) => switchOf(choices, what, id) ?? byDefault,
    isMarked: (id) => !isPrinting && id !== undefined && id === choices.marked,
    isMatch: (id) => Boolean(found?.has(timeline.positionOf(id) ?? -1)),
    isDimmed(id) {
      const episode = episodeAround(id);
      if (!episode?.decision || !inputs.chain || !view.isOn('why', episode.id)) return false;
      return !chainOf(episode, inputs.chain).has(id) && id !== episode.report?.id;
    },
    reportsDecision(id) {
      const episode = episodeAround(id);
      return Boolean(episode?.decision) && episode!.report?.id === id;
    },
    turnNumber(id) {
      const episode = episodeAround(id);
      return episode && !view.isPartial(episode.id) ? episode.turnNumbers.get(id) : undefined;
    },
    startOf(id) {
      const episode = episodeAround(id);
      return episode && !lacksStart(episode, inputs.hasOlder) ? episode.startMillis : undefined;
    },
    referralsAt(id) {
      const [episode, row] = [episodeAround(id), view.row(id)];
      const referrals = episode ? episode.referralsAt.get(id) : row && readReferrals([row], () => false);
      return referrals?.length ? referrals : undefined;
    },
    slot(hook, id) {
      const position = timeline.positionOf(id);
      return position === undefined || !inputs.hasHook(hook)
        ? undefined
        : inputs.slotFor(hook, id, timeline.messageAt(position, viewer));
    },
    footSlot(id) {
      const episode = view.episode(id)!;
      if (!forHooks.has(episode))
        forHooks.set(
          episode,
          episodeViewOf(episode, (row) => timeline.messageAt(timeline.positionOf(row.id)!, viewer)),
        );
      return inputs.slotFor('renderEpisodeFooter', id, forHooks.get(episode)!);
    },
    isBrief: (id) => Boolean(inputs.outline) && !view.isOn('in-full', id, view.isMatch(id)),
    hasCopied: (control) => control === copied,
  };
  return view;
}
