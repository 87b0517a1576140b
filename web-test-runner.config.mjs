import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { chromiumArgs, chromiumPath } from './scripts/browser.mjs';

export default {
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
