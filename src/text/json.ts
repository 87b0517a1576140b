// JSON laid out a value to a line. It works on the text, so every digit and every repeated key is kept.

export interface JsonLine {
  depth: number;
  key?: string;
  /** A string without its quotes and escapes, or else what was written: a number, a word or a bracket. */
  text: string;
  kind: 'string' | 'literal' | 'open' | 'close';
  /** On an opening line: the index of its closing one, and how many values are between. */
  end?: number;
  count?: number;
}

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|\[\s*\]|\{\s*\}|[{}[\]:]|[^\s"{}[\],:]+/g;

/** Undefined for a text that is no JSON list or object. One that is in a JSON string, as some libraries save it, counts. */
export function jsonLinesOf(text: string): JsonLine[] | undefined {
  if (!/^\s*"?\s*[[{]/.test(text)) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'string' ? jsonLinesOf(value) : layOut(text.match(TOKEN)!);
  } catch {
    return undefined;
  }
}

function layOut(tokens: string[]): JsonLine[] {
  const [lines, open] = [[] as JsonLine[], [] as JsonLine[]];
  for (const [at, token] of tokens.entries()) {
    if (token === ':' || tokens[at + 1] === ':') continue;
    if (token === '}' || token === ']') {
      open.pop()!.end = lines.length;
      lines.push({ depth: open.length, text: token, kind: 'close' });
      continue;
    }
    const kind = token === '{' || token === '[' ? 'open' : token[0] === '"' ? 'string' : 'literal';
    const key = tokens[at - 1] === ':' ? JSON.parse(tokens[at - 2]) : undefined;
    const line: JsonLine = {
      depth: open.length,
      key,
      text: kind === 'string' ? JSON.parse(token) : token,
      kind,
      count: 0,
    };
    if (open.length) open.at(-1)!.count!++;
    if (kind === 'open') open.push(line);
    lines.push(line);
  }
  return lines;
}
