// What rows and episodes are called, wherever they are shown or written out.
import type { Episode } from '../timeline/episode.js';
import { audienceOf, isPrivate } from '../rows/privacy.js';
import { readReferralSentence, readReport } from '../rows/sentences.js';
import type { MessageView } from '../rows/types.js';
import type { Wording } from './wording.js';

/** A person's label is shown as it is, even if it spells an agent's id. */
export const authorName = (row: MessageView, words: Wording): string =>
  row.byPerson ? row.author : words.name(row.author);

/** Who speaks in a row: for a referral, the agent or desk that the host quotes. */
export function speakerName(row: MessageView, words: Wording): string {
  const quoted = readReferralSentence(row);
  return quoted ? (quoted.agentId ? words.name(quoted.agentId) : quoted.deskName) : authorName(row, words);
}

/** What a row says, for where it is quoted without its head. */
export const quoteOf = (row: MessageView): string =>
  (row.strayWords ? `${row.strayWords} ` : '') + (readReferralSentence(row)?.text || row.text);

/** `aside between a and b`, or what stands for it on a withheld row that is not private. */
export function audienceLabel(row: MessageView, words: Wording): string {
  if (!isPrivate(row)) return words.say('withheld');
  const names = [authorName(row, words), ...audienceOf(row).map((id) => words.name(id))];
  return names.length > 1
    ? words.say('asideBetween', { names: words.list(names) })
    : words.say('asideAlone', { name: names[0] });
}

export const stubLabel = (row: MessageView, words: Wording): string =>
  words.say('stub', { label: audienceLabel(row, words) });

export function outcomeLabel({ outcome, report }: Episode, words: Wording): string | undefined {
  return outcome && (report?.inferred ? words.say('inferred', { outcome: words.say(outcome) }) : words.say(outcome));
}

/** Whether an episode's first turns may be on pages that are not loaded. */
export const isPartial = (episode: Episode, hasOlder = false): boolean => hasOlder && !episode.trigger;

/** The stat row, round its `outcome`. Of a partial episode, counts are lower bounds and the duration is not known. */
export function statsOf<T>(episode: Episode, partial: boolean, outcome: T, words: Wording): (string | T | false)[] {
  const { turns, members, durationMillis, report } = episode;
  const counted = !partial || (report && readReport(report)?.turns !== undefined);
  return [
    words.say(counted ? 'turns' : 'turnsAtLeast', { count: turns }),
    words.say(partial ? 'membersAtLeast' : 'members', { count: members.length }),
    outcome,
    !partial && durationMillis !== undefined && words.duration(durationMillis),
  ];
}
