// Syntax colours for code. The highlighter gives tokens, so no HTML is parsed.
import bash from '@speed-highlight/core/languages/bash.js';
import c from '@speed-highlight/core/languages/c.js';
import css from '@speed-highlight/core/languages/css.js';
import diff from '@speed-highlight/core/languages/diff.js';
import go from '@speed-highlight/core/languages/go.js';
import html from '@speed-highlight/core/languages/html.js';
import java from '@speed-highlight/core/languages/java.js';
import js from '@speed-highlight/core/languages/js.js';
import json from '@speed-highlight/core/languages/json.js';
import py from '@speed-highlight/core/languages/py.js';
import rs from '@speed-highlight/core/languages/rs.js';
import sql from '@speed-highlight/core/languages/sql.js';
import toml from '@speed-highlight/core/languages/toml.js';
import ts from '@speed-highlight/core/languages/ts.js';
import xml from '@speed-highlight/core/languages/xml.js';
import yaml from '@speed-highlight/core/languages/yaml.js';
import { tokenizeWith, type ShjLanguageData, type ShjToken } from '@speed-highlight/core/tokenize';

export { codeStyles as styles } from '../theme/code.styles.js';

const languages = {
  ...{ bash, c, css, diff, go, html, java, js, json, py, rs, sql, toml, ts, xml, yaml },
  ...{ sh: bash, shell: bash, zsh: bash, cpp: c, 'c++': c, patch: diff, golang: go, javascript: js, jsx: js },
  ...{ jsonl: json, python: py, rust: rs, typescript: ts, tsx: ts, svg: xml, yml: yaml },
} as Record<string, ShjLanguageData>;

/** Each kind of token, and the `--hive-code-*` token that colours it. */
// prettier-ignore
const COLOURS: Partial<Record<ShjToken, string>> = {
  kwd: 'keyword', section: 'keyword', str: 'string', insert: 'string', num: 'number', bool: 'number',
  func: 'name', class: 'name', type: 'name', var: 'name', cmnt: 'comment', deleted: 'removed',
};

/** Longer code, or a longer line, could keep the highlighter's patterns busy. */
const MOST_LENGTH = 100_000;
const LONG_LINE = /^.{2000}/m;

/** `label` is what follows the fence. Code in a language that is not known stays as it is. */
export function coloured(code: string, label: string): (string | Node)[] {
  const name = label.split(/\s/, 1)[0].toLowerCase();
  if (!Object.hasOwn(languages, name) || code.length > MOST_LENGTH || LONG_LINE.test(code)) return [code];
  const pieces: (string | Node)[] = [];
  const add = (textContent: string, kind?: ShjToken): void => {
    const colour = kind && COLOURS[kind];
    if (!textContent) return;
    pieces.push(
      colour
        ? Object.assign(document.createElement('span'), { className: `code-${colour}`, textContent })
        : textContent,
    );
  };
  tokenizeWith(code, name, add, { languages });
  return pieces;
}
