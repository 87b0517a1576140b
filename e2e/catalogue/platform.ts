// Which baselines this machine's pixels may be compared with.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromiumPath } from '../../scripts/browser.mjs';
import { CHECKOUT } from '../shell.js';

/** Linux distributions draw text with their own libraries. */
function system(): string {
  if (!existsSync('/etc/os-release')) return process.platform;
  const release = readFileSync('/etc/os-release', 'utf8');
  return ['ID', 'VERSION_ID']
    .flatMap((key) => new RegExp(`^${key}="?([^"\n]+)`, 'm').exec(release)?.[1] ?? [])
    .join('-');
}

function chromiumMajor(): string {
  // On Windows, --version opens a window and prints nothing.
  if (process.platform === 'win32') return 'any';
  return /(\d+)\.\d/.exec(execFileSync(chromiumPath()!, ['--version'], { encoding: 'utf8', stdio: 'pipe' }))![1];
}

/** Workers inherit these two, so each is worked out once. */
export const platform = (process.env.HIVE_PLATFORM ??= `${system()}-${process.arch}-chromium-${chromiumMajor()}`);
const isAccepting = process.argv.some((word) => /^(-u|--update-snapshots)/.test(word));

export const ACCEPTED = 'e2e/visual/baselines';
const own = join(CHECKOUT, ACCEPTED, platform);
const redrawn = join(CHECKOUT, 'node_modules/.cache/hive-baselines', platform);

export const baselines = (process.env.HIVE_BASELINES ??= existsSync(own) || isAccepting ? own : redrawn);
/** The accepted pictures are another platform's, so this one must draw its own from the commit that accepted them. */
export const isRedrawn = baselines === redrawn;
