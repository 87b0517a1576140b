// Runs the tests that need no browser: all but those of the elements. Arguments go to Node's test runner.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

const files = readdirSync('test', { recursive: true })
  .filter((path) => path.endsWith('.test.ts') && !path.startsWith('elements'))
  .map((path) => `test/${path}`);
const args = ['--import', 'tsx', '--test', ...process.argv.slice(2), ...files];
process.exit(spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1);
