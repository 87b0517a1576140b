// Writes what tools and designers read about the package: the manifest, the design tokens and the themes.
import { cpSync, writeFileSync } from 'node:fs';
import { designTokens } from './design-tokens.js';
import { manifest } from './manifest.js';

const write = (path: string, value: object): void => writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);

cpSync('src/themes', 'dist/themes', { recursive: true });
write('dist/tokens.json', designTokens());
write('custom-elements.json', manifest());
