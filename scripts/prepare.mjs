// Builds for `npm pack` and for an install from git. In a fresh clone, `npm pack` has installed nothing.
import { existsSync } from 'node:fs';
import { install } from './install.mjs';

if (!existsSync('node_modules')) install();
await import('./build.mjs');
