import type { Phrase } from '../../../model/i18n/strings.js';

export const SEARCH_FIELD_STRINGS = {
  matches: { one: '{count} match', other: '{count} matches' },
  matchingEpisodes: { one: '{count} episode', other: '{count} episodes' },
  matchOf: '{number} of {matches}',
  matchesSoFar: '{matches} so far',
  noMatch: 'No loaded row matches this search.',
  previousMatch: 'Previous match',
  nextMatch: 'Next match',
  clearSearch: 'Clear the search',
  suggestions: 'Suggestions',
  takeFix: 'Search that',
  olderNotSearched: 'Older rows are not loaded, so they were not searched.',
  searchOlder: 'Search them too',
  searchingOlder: 'Loading older rows to search them…',
  stopSearchingOlder: 'Stop',
} satisfies Record<string, Phrase>;
