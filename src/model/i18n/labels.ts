// What rows and episodes are called, wherever they are shown or written out.
import { showControls } from '../../text/controls.js';
import { plainText } from '../../text/plain.js';
import type { Episode } from '../timeline/episode.js';
import { audienceOf, isPrivate } from '../rows/privacy.js';
import type { Row } from '../rows/read-row.js';
import type { Viewer } from '../rows/types.js';
import type { Wording } from './wording.js';
import { usageLabels } from './usage-labels.js';

/** A person's label is shown as it is, even if it spells an agent's id. */
export const authorName = (row: Row, words: Wording): string => (row.byPerson ? row.author : words.name(row.author));

/** Who speaks in a row: for a referral, the agent or desk that the host quotes. */
export function speakerName(row: Row, words: Wording): string {
  const quoted = row.relayed;
  return quoted ? (quoted.agentId ? words.name(quoted.agentId) : quoted.deskName) : authorName(row, words);
}

/** What a row says, without the host's sentence round the words that it passes on. */
export const wordsOf = (row: Row): string => row.relayed?.text ?? row.text;

/** What a row says, for where it is quoted without its head. */
export const quoteOf = (row: Row): string => (row.strayWords ? `${row.strayWords} ` : '') + (wordsOf(row) || row.text);

/** More than two lines can show. */
export const EXCERPT_LENGTH = 400;

/** The start of some markdown on one line, as it is displayed. */
export function excerptOf(markdown: string, length = EXCERPT_LENGTH): string {
  const start = markdown.slice(0, 2 * EXCERPT_LENGTH);
  const line = plainText(start).replace(/\s+/g, ' ').trim();
  if (line.length <= length && start === markdown) return line;
  return `${line.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** An episode's question on one line, or what stands for it. */
export function titleOf({ id, trigger }: Episode, words: Wording, length?: number): string {
  const title =
    trigger && (trigger.elided || !wordsOf(trigger) ? lineOf(trigger, words) : excerptOf(wordsOf(trigger), length));
  return showControls(title || words.say('untitled', { id }));
}

/** A row on one line: the start of its words or, with none, what it brought or did. */
export function lineOf(row: Row, words: Wording, text = quoteOf(row)): string {
  if (row.elided) return showControls(stubLabel(row, words));
  const things = row.attachments?.length
    ? row.attachments.map(({ name }) => name)
    : (row.steps ?? []).map(({ label }) => label);
  return excerptOf(text) || showControls(words.list([...new Set(things)]).slice(0, EXCERPT_LENGTH));
}

/** `aside between a and b`, or what stands for it on a withheld row that is not private. */
export function audienceLabel(row: Row, words: Wording): string {
  if (!isPrivate(row)) return words.say('withheld');
  const names = [authorName(row, words), ...audienceOf(row).map((id) => words.name(id))];
  return names.length > 1
    ? words.say('asideBetween', { names: words.list(names) })
    : words.say('asideAlone', { name: names[0] });
}

/** Whose view a screen is. `shownTo` is the agent that a server made the rows for, or empty for the public. */
export function readerName(reader: Viewer, shownTo: string | undefined, words: Wording): string {
  if (reader.kind === 'agent') return words.name(reader.id);
  return typeof shownTo !== 'string' ? words.say('operator') : shownTo ? words.name(shownTo) : words.say('public');
}

export const stubLabel = (row: Row, words: Wording): string => words.say('stub', { label: audienceLabel(row, words) });

export function outcomeLabel({ outcome, report }: Episode, words: Wording): string | undefined {
  return outcome && (report?.inferred ? words.say('inferred', { outcome: words.say(outcome) }) : words.say(outcome));
}

/** Whether an episode's first rows are absent, or may be on pages that are not loaded. */
export const lacksStart = (episode: Episode, hasOlder = false): boolean =>
  episode.missing === 'start' || (hasOlder && !episode.trigger);

/** Whether an episode may have more turns than those at hand. */
export const isPartial = (episode: Episode, hasOlder = false): boolean =>
  Boolean(episode.missing) || lacksStart(episode, hasOlder);

/** The sentence that says what an episode lacks. */
export function missingLabel(episode: Episode, hasOlder: boolean | undefined, words: Wording): string | undefined {
  if (lacksStart(episode, hasOlder)) return words.say(hasOlder ? 'earlierMissing' : 'startMissing');
  if (episode.rows.some((row) => row.gapBefore)) return words.say('gapNear');
  return episode.missing && words.say('turnsMissing');
}

/** The stat row, round its `outcome`. Of a partial episode, counts are lower bounds, and a duration needs its trigger. */
export function statsOf<T>(episode: Episode, partial: boolean, outcome: T, words: Wording): (string | T | false)[] {
  const { turns, members, durationMillis, report, trigger } = episode;
  const counted = !partial || report?.ending?.turns !== undefined;
  return [
    (counted || turns > 0) && words.say(counted ? 'turns' : 'turnsAtLeast', { count: turns }),
    (!partial || members.length > 0) && words.say(partial ? 'membersAtLeast' : 'members', { count: members.length }),
    outcome,
    (!partial || Boolean(trigger)) && durationMillis !== undefined && words.duration(durationMillis),
    ...usageLabels(episode.usage, words, partial || episode.rows.some(({ elided }) => elided)),
  ];
}
