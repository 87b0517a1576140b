// What each token is for. Apart from the table of tokens, so that no page pays for the words.
import type { HiveMoveKind, Outcome } from '../../../model/rows/moves.js';

const moves: Record<`move-${HiveMoveKind}`, string> = {
  'move-propose': 'Puts an option on the table.',
  'move-evidence': 'Brings a fact that bears on an option.',
  'move-support': 'Backs an option.',
  'move-commit': 'States what the desk will do.',
  'move-question': 'Asks the desk, or another desk.',
  'move-defer': 'Passes, or leaves it to someone better placed.',
  'move-aside': 'Speaks privately to a narrower audience.',
  'move-object': 'Argues against an option.',
  'move-refute': 'Shows that a claim is wrong.',
  'move-handoff': 'Gives the work to someone else.',
  'move-done': 'This member has finished its part.',
  'move-result': 'The episode’s answer.',
  'move-unknown': 'A move that is not in this list.',
};

const outcomes: Record<`outcome-${Outcome}`, string> = {
  'outcome-committed': 'The desk settled on one option.',
  'outcome-deadlocked': 'Rival options stayed level. A person must choose.',
  'outcome-exhausted': 'The budget of turns ran out first.',
  'outcome-deferred': 'Nobody had anything to add.',
  'outcome-completed': 'The work was done, with nothing to decide.',
  'outcome-failed': 'The episode broke off.',
  'outcome-closed': 'It ended in some other way.',
};

export const TOKEN_NOTES: Readonly<Record<string, string>> = {
  'color-surface': 'Cards, controls and menus.',
  'color-sunken': 'Code, tool steps and referrals.',
  'color-text': 'Text.',
  'color-muted': 'Times, counts and other second-rank text.',
  'color-border': 'Outlines and rules.',
  'color-focus': 'Focus rings, links and the row that a link led to.',
  'color-live': 'A running episode.',
  'color-waiting': 'What waits for a person.',
  'color-match': 'Behind the words that a search found.',
  ...moves,
  ...outcomes,
  'code-keyword': 'Keywords in code.',
  'code-string': 'Strings in code and JSON, and a diff’s added lines.',
  'code-number': 'Numbers and constants in code and JSON.',
  'code-name': 'Functions, types and JSON’s keys.',
  'code-comment': 'Comments in code.',
  'code-removed': 'A diff’s removed lines.',
  'font-family': 'Text. The default is the page’s font.',
  'font-mono': 'Code, topics and tool steps.',
  'font-size': 'Body text. Other sizes are in proportion.',
  space: 'The unit of all padding and gaps.',
  radius: 'A card’s corners. Smaller boxes take a share of it.',
};
