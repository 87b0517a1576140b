// `npm test`: installs what it needs, builds, runs the suites, and ends with one count.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { install } from './install.mjs';

install();
(await import('./browser.mjs')).chromiumPath();

const folder = mkdtempSync(join(tmpdir(), 'hive-tests-'));
const report = join(folder, 'report');
const env = { ...process.env, HIVE_TEST_REPORT: report, PLAYWRIGHT_JSON_OUTPUT_FILE: report };
const run = (command, ...args) =>
  spawnSync([command, ...args].join(' '), { shell: true, stdio: 'inherit', env }).status === 0;

const countTap = (tap) =>
  ['pass', 'fail', 'skipped'].map((word) => Number(new RegExp(`^# ${word} (\\d+)`, 'm').exec(tap)[1]));
function countPlaywright(json) {
  const { expected, unexpected, flaky, skipped } = JSON.parse(json).stats;
  return [expected, unexpected + flaky, skipped];
}

/** Each suite's command, and how to read [passed, failed, skipped] from its report. */
const SUITES = [
  [
    [
      'node scripts/test-node.mjs --test-reporter=dot --test-reporter-destination=stdout',
      `--test-reporter=tap --test-reporter-destination="${report}"`,
    ],
    countTap,
  ],
  [['npx web-test-runner'], JSON.parse],
  [['npx playwright test --reporter=dot,json'], countPlaywright],
  [['npm run --silent test:reading -- --reporter=dot,json'], countPlaywright],
  [['npm run --silent test:visual -- --project bites'], countPlaywright],
];

if (!run('npm run --silent build')) process.exit(1);
const total = [0, 0, 0];
for (const [command, count] of SUITES) {
  rmSync(report, { force: true });
  const passed = run(...command);
  let counts = [0, 0, 0];
  try {
    counts = count(readFileSync(report, 'utf8'));
  } catch {
    console.error(`No report from: ${command[0]}`);
  }
  // A suite that crashed, or ran nothing, is a failure too.
  if (!passed || !counts[0]) counts[1] ||= 1;
  counts.forEach((each, at) => (total[at] += each));
}
rmSync(folder, { recursive: true });

const [passed, failed, skipped] = total;
console.log(`\n${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`);
process.exit(failed ? 1 : 0);
