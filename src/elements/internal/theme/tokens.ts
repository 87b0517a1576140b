// The one table of design tokens. The CSS, the docs and the W3C tokens file all come from it.
import { MOVE_KINDS, OUTCOME_KINDS, type HiveMoveKind } from '../../../model/rows/moves.js';
import { MOVE_LOOKS, OUTCOME_LOOKS } from './looks.js';

export interface Token {
  /** Its default: one value, or a light and a dark colour. */
  value: string | readonly [light: string, dark: string];
  /** The token that it follows until it is set itself. */
  follows?: string;
}

const colourOf = (move: HiveMoveKind): Token['value'] => [MOVE_LOOKS[move].light, MOVE_LOOKS[move].dark];

const following = (move: HiveMoveKind): Token => ({ value: colourOf(move), follows: `move-${move}` });

/** By name, without the `--hive-` before it. */
export const TOKENS: Readonly<Record<string, Token>> = {
  'color-surface': { value: ['#ffffff', '#16181d'] },
  'color-sunken': { value: ['#f5f6f8', '#0e1013'] },
  'color-text': { value: ['#1a1d23', '#e8eaee'] },
  'color-muted': { value: ['#5b6472', '#9aa3b2'] },
  'color-border': { value: ['#e0e3e9', '#2b2f38'] },
  'color-focus': { value: colourOf('propose') },
  'color-live': following('propose'),
  'color-waiting': following('evidence'),
  'color-match': { value: ['#fde68a', '#5c4708'] },
  ...Object.fromEntries(
    MOVE_KINDS.map((move) => [
      `move-${move}`,
      MOVE_LOOKS[move].follows ? following(MOVE_LOOKS[move].follows) : { value: colourOf(move) },
    ]),
  ),
  ...Object.fromEntries(
    OUTCOME_KINDS.map((outcome) => [`outcome-${outcome}`, following(OUTCOME_LOOKS[outcome].colourOf)]),
  ),
  'code-keyword': following('question'),
  'code-string': following('support'),
  'code-number': following('evidence'),
  'code-name': following('propose'),
  'code-comment': following('defer'),
  'code-removed': following('refute'),
  'font-family': { value: 'inherit' },
  'font-mono': { value: 'ui-monospace, SFMono-Regular, Menlo, Consolas, monospace' },
  'font-size': { value: 'max(0.875rem, 14px)' },
  space: { value: '8px' },
  radius: { value: '10px' },
};

/** The CSS that reads a token. Tokens are never set, so a page may set them anywhere above an element. */
export function token(name: string, value = TOKENS[name].value): string {
  const { follows } = TOKENS[name];
  const fallback = follows ? token(follows) : typeof value === 'string' ? value : `light-dark(${value.join()})`;
  return `var(--hive-${name},${fallback})`;
}
