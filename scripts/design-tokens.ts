// The table of tokens in the forms that leave the source: the W3C design-tokens file and the docs' table.
import { TOKEN_NOTES } from '../src/elements/internal/theme/token-notes.js';
import { TOKENS, type Token } from '../src/elements/internal/theme/tokens.js';

const defaultOf = ({ value, follows }: Token): string =>
  follows ? `var(--hive-${follows})` : typeof value === 'string' ? value : `light-dark(${value.join(', ')})`;

/** As a custom elements manifest lists them. */
export const cssProperties = Object.entries(TOKENS).map(([name, token]) => ({
  name: `--hive-${name}`,
  default: defaultOf(token),
  description: TOKEN_NOTES[name],
}));

export const tokenTable = [
  '| Token | Default | For |',
  '|---|---|---|',
  ...cssProperties.map((token) => `| \`${token.name}\` | \`${token.default}\` | ${token.description} |`),
].join('\n');

const colour = (hex: string) => ({
  colorSpace: 'srgb',
  components: hex.match(/\w\w/g)!.map((pair) => Number((parseInt(pair, 16) / 255).toFixed(4))),
  hex,
});

function measure(value: string) {
  // The format has no max(), so a size with a floor gives its first value.
  const [, size, unit] = /([\d.]+)(px|rem)\b/.exec(value) ?? [];
  return unit
    ? { $type: 'dimension', $value: { value: Number(size), unit } }
    : { $type: 'fontFamily', $value: value.split(', ') };
}

/** The Design Tokens Format. It has no light and dark values, so each scheme is a group. */
export function designTokens() {
  const groups: Record<string, Record<string, object>> = { light: {}, dark: {}, base: {} };
  for (const [name, { value, follows }] of Object.entries(TOKENS)) {
    const about = { $description: TOKEN_NOTES[name], $extensions: { 'hive-elements': { css: `--hive-${name}` } } };
    if (typeof value !== 'string') {
      ['light', 'dark'].forEach((scheme, at) => {
        const $value = follows ? `{${scheme}.${follows}}` : colour(value[at]);
        groups[scheme][name] = { $type: 'color', $value, ...about };
      });
    } else if (value !== 'inherit') groups.base[name] = { ...measure(value), ...about };
  }
  return groups;
}
