import { join } from 'node:path';
import { run } from '../shell.js';

export const inTemp = (...path: string[]) => join(process.env.HIVE_PACKAGE_FOLDER!, ...path);
export const TARBALL = inTemp('hive-elements.tgz');

export const install = (cwd: string, ...packages: string[]) =>
  run(cwd, `npm install --prefer-offline --no-audit ${packages.map((each) => `"${each}"`).join(' ')}`);
