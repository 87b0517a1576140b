/** `@agent` or `@#desk`, but not the middle of an e-mail address. */
export const MENTION = /@(?<![\p{L}\p{N}_@]@)#?[\p{L}\p{N}_]+(?:[-.][\p{L}\p{N}_]+)*/gu;
/** A word that is a mention and no more. Punctuation after it ends a list of them. */
export const ADDRESSEE = /^@([\p{L}\p{N}_]+(?:[-.][\p{L}\p{N}_]+)*)([,:;.!?])?$/u;

/** The agents and desks that a text mentions, each once. A desk keeps its `#`. */
export function mentionsIn(text: string): string[] {
  const found = text.includes('@') ? text.match(MENTION) : null;
  return found ? (found.length > 1 ? [...new Set(found)] : found).map((mention) => mention.slice(1)) : [];
}

/** The agents that an aside addresses: the whole mentions that its first line opens with. One named later is only talked about. */
export function addresseesOf(text: string): string[] {
  const addressees = new Set<string>();
  const marker = /^\s*!aside(?!\S)/.exec(text)?.[0] ?? '';
  for (const [word] of text.slice(marker.length).matchAll(/\S+|[\n\r]/g)) {
    if (marker && /^[#>^]/.test(word)) continue;
    const [, id, last] = ADDRESSEE.exec(word) ?? [];
    if (id) addressees.add(id);
    if (!id || last) break;
  }
  return [...addressees];
}
