// What each token is for. Apart from the table of tokens, so that no page pays for the words.
import { MOVES, type Outcome } from '../../../model/rows/moves.js';

const moves = Object.fromEntries(Object.entries(MOVES).map(([move, { meaning }]) => [`move-${move}`, meaning]));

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
  'color-match': 'Behind the words that a search found.',
  ...moves,
  ...outcomes,
  'font-family': 'Text. The default is the page’s font.',
  'font-mono': 'Code, topics and tool steps.',
  'font-size': 'Body text. Other sizes are in proportion.',
  space: 'The unit of all padding and gaps.',
  radius: 'A card’s corners. Smaller boxes take a share of it.',
};
