/** One word, phrase or filter of a query, as typed. */
export interface Clause {
  start: number;
  end: number;
  negated: boolean;
  /** The word before a colon, in lower case. It need not be an operator. */
  key?: string;
  /** What follows the key, without its quotes. */
  value: string;
  /** It is the bare word `OR`, which joins its neighbours. */
  isOr?: boolean;
}

const CLAUSE = /(?=\S)(-(?=\S))?(?:([a-z]+):)?(?:["“„]([^"“”]*)["“”]?|(\S*))/gi;

/** Brackets round alternatives only repeat how they are read, so they count as spaces. So does `AND`. */
const ALTERNATIVES = /(?<!\S)\(((?:"[^"]*"|[^\s"()])+(?: +OR +(?:"[^"]*"|[^\s"()])+)+)\)(?!\S)/g;
const AND = /"[^"]*"|(?<=\S\s+)AND(?=\s)/g;

const plainly = (text: string): string =>
  text.replace(ALTERNATIVES, ' $1 ').replace(AND, (found) => (found === 'AND' ? '   ' : found));

export const clausesOf = (text: string): Clause[] =>
  Array.from(plainly(text).matchAll(CLAUSE), ({ index, 0: whole, 1: minus, 2: key, 3: phrase, 4: word }) => ({
    start: index,
    end: index + whole.length,
    negated: Boolean(minus),
    key: key?.toLowerCase(),
    value: phrase ?? word,
    isOr: whole === 'OR',
  }));

/** A filter as it must be typed. */
export const filterText = (operator: string, value: string): string =>
  `${operator}:${/\s/.test(value) ? `"${value}"` : value}`;

/** The query with one clause replaced, its minus kept. */
export const withClause = (text: string, { start, end, negated }: Clause, replacement: string): string =>
  text.slice(0, start + Number(negated)) + replacement + text.slice(end);
