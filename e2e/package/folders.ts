import { exec } from 'node:child_process';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

export const CHECKOUT = resolve(import.meta.dirname, '../..');
export const inTemp = (...path: string[]) => join(process.env.HIVE_PACKAGE_FOLDER!, ...path);
export const TARBALL = inTemp('hive-elements.tgz');

/** A user's shell has none of the settings that `npm run` hands down from this checkout. */
export const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_(local_)?prefix)|FORCE_COLOR)/.test(name),
  ),
);

/** Gives all that a command printed, and throws that if it fails. */
export async function run(cwd: string, command: string, env = {}) {
  const { stdout, stderr } = await promisify(exec)(command, { cwd, env: { ...userEnv, ...env } }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout + stderr;
}

export const install = (cwd: string, ...packages: string[]) =>
  run(cwd, `npm install --prefer-offline --no-audit ${packages.map((each) => `"${each}"`).join(' ')}`);
