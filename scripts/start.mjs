// `npm start`: installs and builds if it must, then runs `hive-elements serve` with the same arguments.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { changedAt, install } from './install.mjs';

install();
const sources = ['package-lock.json', ...readdirSync('src', { recursive: true }).map((path) => `src/${path}`)];
if (sources.some((path) => changedAt(path) > changedAt('dist/cli.js'))) {
  execFileSync(process.execPath, ['scripts/build.mjs', '--quick'], { stdio: ['ignore', 2, 2] });
}

// npm runs this in the package's folder, but a FILE is named from where the user stands.
process.chdir(process.env.INIT_CWD ?? '.');
process.argv.splice(2, 0, 'serve');
await import('../dist/cli.js');
