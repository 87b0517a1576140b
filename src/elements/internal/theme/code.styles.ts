import { unsafeCSS } from 'lit';
import { token, TOKENS } from './tokens.js';

const names = Object.keys(TOKENS).filter((name) => name.startsWith('code-'));

/** A class for each `--hive-code-*` token. */
export const codeStyles = unsafeCSS(names.map((name) => `.${name}{color:${token(name)}}`).join(''));
