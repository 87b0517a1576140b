export { filterText } from './clauses.js';
export { matchGroup, search } from './match.js';
export type { Vocabulary } from './operators.js';
export { parseQuery, type Hint, type Query } from './query.js';
export { SEARCH_STRINGS } from './strings.js';
export { suggest, type Suggestion } from './suggest.js';
export { findTerms, type Term } from './terms.js';
