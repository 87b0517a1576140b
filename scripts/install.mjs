// Installs the packages in a fresh clone, or after the lockfile has changed. It needs none itself.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

export const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

export function install() {
  if (changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json') - 2000) return;
  console.error('Installing packages…');
  execSync('npm ci --include=dev --ignore-scripts --loglevel=error', { stdio: ['ignore', 2, 2] });
}

if (process.argv[1] === import.meta.filename) install();
