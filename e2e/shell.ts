// Runs commands as a user would, from a shell of their own.
import { exec } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';

export const CHECKOUT = resolve(import.meta.dirname, '..');

/** A user's shell has none of the settings that `npm run` and the tests hand down from this checkout. */
export const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|config_(local_)?prefix)|FORCE_COLOR|HIVE_BASELINES|PLAYWRIGHT_JSON|TEST_)/.test(name),
  ),
);

/** Gives all that a command printed, and throws that if it fails. */
export async function run(cwd: string, command: string, env = {}) {
  const { stdout, stderr } = await promisify(exec)(command, { cwd, env: { ...userEnv, ...env } }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout + stderr;
}
