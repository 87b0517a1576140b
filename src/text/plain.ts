import { lex } from './lex.js';
import { textOf } from './tokens.js';

/** An agent's markdown as it is displayed, without its marks: for search, titles and previews. */
export const plainText = (source: string): string => textOf(lex(source));
