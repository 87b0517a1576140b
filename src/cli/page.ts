// A desk as one HTML file that works offline.
import { createHash } from 'node:crypto';
import type { MessageView, Profile } from '../model/rows/types.js';

export interface PageData {
  title: string;
  /** Already elided, and holding known fields only. */
  messages: MessageView[];
  members: Record<string, Profile>;
  desks: Record<string, Profile>;
  /** The agent that the rows were elided for, or '' for the public. */
  shownTo?: string;
}

const STYLE = `
:root { color-scheme: light dark; font-family: system-ui, sans-serif; }
body { max-width: 62rem; margin: 0 auto; padding: 1.5rem 1rem; background: light-dark(#f6f7f9, #0e1013); }
h1 { font-size: 1.25rem; }
`;

const START = `
const data = JSON.parse(document.getElementById('rows').textContent);
await customElements.whenDefined('hive-transcript');
Object.assign(document.querySelector('hive-transcript'), data);
`;

const escapeHtml = (text: string): string => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * Script text that cannot end its element or open a comment. In minified code these stand only in strings and
 * patterns, where the escape means the same. Line ends are as the HTML parser leaves them, or the hash would differ.
 */
const inlinable = (code: string): string =>
  code
    .replace(/<\/(?=script)/gi, '<\\/')
    .replaceAll('<!--', '<!\\x2d-')
    .replace(/\r\n?/g, '\n');

const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** `elements` is the text of the module that registers the elements. */
export function pageOf({ title, ...data }: PageData, elements: string): string {
  const script = inlinable(elements);
  const policy = `default-src 'none'; img-src data:; script-src ${hashOf(script)} ${hashOf(START)}; style-src ${hashOf(STYLE)}; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<style>${STYLE}</style>
<main>
<h1>${escapeHtml(title)}</h1>
<hive-transcript></hive-transcript>
<noscript>This transcript needs JavaScript.</noscript>
</main>
<script type="application/json" id="rows">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script type="module">${script}</script>
<script type="module">${START}</script>
</html>
`;
}
