// Text with its case and accents taken off.

/** A character that may fold to another, with its marks. Han, Hangul and plain Cyrillic never do, and are skipped for speed. */
const FOLDABLE = /[^\0-\x7f\u0430-\u0438\u043a-\u044f\u4e00-\u9fff\uac00-\ud7a3]\p{M}*/gu;
/** Latin, Greek and Cyrillic accents, and Hebrew and Arabic vowel points. Other scripts' marks make other letters. */
const ACCENTS = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u064b-\u065f]|[\ufe00-\ufe0f]/g;
const CLUSTER = /\P{M}\p{M}*|\p{M}+/gu;

/** What Unicode does not decompose. */
// prettier-ignore
const PLAIN: Record<string, string> = {
  ø: 'o', ł: 'l', đ: 'd', ħ: 'h', æ: 'ae', œ: 'oe', '‘': "'", '’': "'", '“': '"', '”': '"', '‐': '-', '–': '-',
};

const isAscii = (text: string): boolean => !/[^\0-\x7f]/.test(text);

function foldCluster(cluster: string): string {
  const bare = cluster.normalize('NFKD').replace(ACCENTS, '').normalize().toUpperCase().toLowerCase();
  return PLAIN[bare] ?? bare;
}

export const fold = (text: string): string =>
  isAscii(text) ? text.toLowerCase() : text.toLowerCase().replace(FOLDABLE, foldCluster);

export type Span = [start: number, end: number];

/** Folds a text, and gives a way back from a span of the result to the span of the text that it came from. */
export function foldTracing(text: string): [folded: string, trace: (span: Span) => Span] {
  if (isAscii(text)) return [fold(text), (span) => span];
  const sources: Span[] = [];
  const folded = text.replace(CLUSTER, (cluster, at: number) => {
    const part = fold(cluster);
    for (let left = part.length; left; left--) sources.push([at, at + cluster.length]);
    return part;
  });
  return [folded, ([start, end]) => [sources[start][0], sources[end - 1][1]]];
}
