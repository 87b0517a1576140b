// `npm run tokens`: writes the table of tokens into the page on theming.
import { readFileSync, writeFileSync } from 'node:fs';
import { tokenTable } from './design-tokens.js';

const PAGE = 'docs/theming.md';

writeFileSync(PAGE, readFileSync(PAGE, 'utf8').replace(/^\| Token .*(\n\|.*)*/m, tokenTable));
