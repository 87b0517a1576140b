import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { buildSync } from 'esbuild';
import { writeFileSync } from 'node:fs';
import { launchers } from './scripts/launchers.mjs';

/** Prints the count, and leaves [passed, failed, skipped] where `npm test` asks for them. */
const countReporter = {
  stop({ sessions }) {
    const testsIn = (suite) => [...suite.tests, ...suite.suites.flatMap(testsIn)];
    const tests = sessions.flatMap(({ testResults }) => (testResults ? testsIn(testResults) : []));
    const [passed, skipped] = ['passed', 'skipped'].map((state) => tests.filter((test) => test[state]).length);
    const counts = [passed, tests.length - passed - skipped, skipped];
    console.log(`${sessions[0]?.browser.name}: ${counts[0]} pass, ${counts[1]} fail`);
    const report = process.env.HIVE_TEST_REPORT;
    if (report) writeFileSync(report, JSON.stringify(counts));
  },
};

/** Lucide has a module for each icon. To ask for them all would take each page of a test several seconds. */
const [icons] = buildSync({ entryPoints: ['lucide'], bundle: true, format: 'esm', write: false }).outputFiles;
const bundledIcons = {
  name: 'bundled-icons',
  serve: ({ path }) => (path.endsWith('/esm/lucide.mjs') ? icons.text : undefined),
};

export default {
  reporters: [defaultReporter({ reportTestProgress: process.stdout.isTTY === true }), countReporter],
  files: 'test/elements/**/*.test.ts',
  // The runner listens on every interface for "localhost" and "127.0.0.1"; this spelling keeps it on loopback.
  hostname: '127.1',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // One page at a time: a page in the background gets no frames and no focus.
  concurrency: 1,
  testsFinishTimeout: 300_000,
  // Only for a hang: the longest scroll takes over 20 s on a busy machine.
  testFramework: { config: { timeout: 120_000 } },
  plugins: [bundledIcons, esbuildPlugin({ ts: true, json: true, tsconfig: 'tsconfig.json' })],
  mimeTypes: { '**/*.json': 'js' },
  browsers: [await launchers[process.env.HIVE_ENGINE ?? 'chromium']()],
};
