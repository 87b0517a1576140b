import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { writeFileSync } from 'node:fs';
import { chromeLauncher } from '@web/test-runner-chrome';
import { chromiumArgs, chromiumPath } from './scripts/browser.mjs';

/** Leaves [passed, failed, skipped] where `npm test` asks for them. */
const countReporter = {
  stop({ sessions }) {
    const testsIn = (suite) => [...suite.tests, ...suite.suites.flatMap(testsIn)];
    const tests = sessions.flatMap(({ testResults }) => (testResults ? testsIn(testResults) : []));
    const [passed, skipped] = ['passed', 'skipped'].map((state) => tests.filter((test) => test[state]).length);
    const report = process.env.HIVE_TEST_REPORT;
    if (report) writeFileSync(report, JSON.stringify([passed, tests.length - passed - skipped, skipped]));
  },
};

export default {
  reporters: [defaultReporter({ reportTestProgress: process.stdout.isTTY === true }), countReporter],
  files: 'test/browser/**/*.test.ts',
  // The runner listens on every interface for "localhost" and "127.0.0.1"; this spelling keeps it on loopback.
  hostname: '127.1',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // One page at a time: a page in the background gets no frames and no focus.
  concurrency: 1,
  testFramework: { config: { timeout: 20_000 } },
  plugins: [esbuildPlugin({ ts: true, json: true, tsconfig: 'tsconfig.json' })],
  mimeTypes: { '**/*.json': 'js' },
  browsers: [
    chromeLauncher({
      launchOptions: {
        executablePath: chromiumPath(),
        args: chromiumArgs,
        defaultViewport: { width: 1100, height: 800 },
      },
    }),
  ],
};
