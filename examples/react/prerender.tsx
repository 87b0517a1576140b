// Renders the built page on the server, in Node with no DOM.
import { readFileSync, writeFileSync } from 'node:fs';
import { renderToString } from 'react-dom/server';
import { Desk } from './Desk.js';

const page = readFileSync('dist/react/index.html', 'utf8');
const rendered = page.replace('<div id="root">', (start) => start + renderToString(<Desk />));
writeFileSync('dist/react/prerendered.html', rendered);
