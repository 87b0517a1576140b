// Runs the tests that need no browser: all but those of the elements. Arguments go to Node's test runner.
import { spawnSync } from 'node:child_process';
import { globSync } from 'node:fs';

const files = globSync('test/**/*.test.ts', { exclude: ['test/elements/**'] });
const args = ['--import', 'tsx', '--test', ...process.argv.slice(2), ...files];
process.exit(spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1);
