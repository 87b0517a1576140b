import type { Phrase } from '../i18n/strings.js';

export const SEARCH_STRINGS = {
  searchNoOperator: '“{word}:” is not a filter, so it is searched as text.',
  searchBadValue: '“{operator}:” takes one of {values}.',
  searchBadTime: '“{operator}:” takes a date such as 2026-01-15, today, yesterday, or a span such as 7d.',
  searchUnknownValue: 'No loaded row has {filter}.',
  searchBrackets: 'OR joins only the two parts next to it, so this bracket is searched as text.',
  searchDidYouMean: 'Did you mean {fix}?',
  'search-move': 'rows of one move',
  'search-from': 'rows by one member',
  'search-outcome': 'episodes that ended so',
  'search-topic': 'rows on one topic',
  'search-is': 'turns, asides, referrals, failed turns',
  'search-before': 'rows before a date',
  'search-after': 'rows from a date on',
} satisfies Record<string, Phrase>;
