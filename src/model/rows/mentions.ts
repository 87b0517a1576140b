/** `@agent` or `@#desk`, but not the middle of an e-mail address. */
const MENTION = /@(?<![\p{L}\p{N}_@]@)#?[\p{L}\p{N}_]+(?:[-.][\p{L}\p{N}_]+)*/gu;
const LEADING_MENTIONS = /^\s*(?:!aside\s+(?:[#>^@]\S*\s*){1,100}|(?:@\S+\s*){1,100})/;

/** The agents and desks that a text mentions, each once. A desk keeps its `#`. */
export function mentionsIn(text: string): string[] {
  const found = text.includes('@') ? text.match(MENTION) : null;
  return found ? (found.length > 1 ? [...new Set(found)] : found).map((mention) => mention.slice(1)) : [];
}

const agentsIn = (text: string): string[] => mentionsIn(text).filter((mention) => !mention.startsWith('#'));

/** The agents that an aside addresses: its leading mentions, else those later in the text. */
export function addresseesOf(text: string): string[] {
  const leading = agentsIn(LEADING_MENTIONS.exec(text)?.[0] ?? '');
  return leading.length ? leading : agentsIn(text);
}
