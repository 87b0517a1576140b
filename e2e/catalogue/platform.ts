// Which baselines this machine's pixels may be compared with.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromiumPath } from '../../scripts/browser.mjs';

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

/** Workers inherit it, so the browser is asked once. */
export const platform = (process.env.HIVE_BASELINES ??= `${system()}-${process.arch}-chromium-${chromiumMajor()}`);
export const baselines = join(import.meta.dirname, '../visual/baselines', platform);

export const NOT_COMPARED = `Pixels were NOT compared: there are no baselines for ${platform}. To make them: npm run test:visual -- --update-snapshots`;
