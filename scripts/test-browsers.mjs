// `npm run test:browsers`: the unit tests in each engine in turn. Arguments go to the test runner.
import { spawnSync } from 'node:child_process';
import { install } from './install.mjs';

install();
const engines = process.env.HIVE_ENGINE ? [process.env.HIVE_ENGINE] : ['chromium', 'firefox', 'webkit'];
const failed = engines.filter((engine) => {
  // WebKitGTK has no headless mode.
  const screen = engine === 'webkit' ? 'xvfb-run --auto-servernum --server-args="-screen 0 1280x1024x24" ' : '';
  const command = `${screen}npx web-test-runner ${process.argv.slice(2).join(' ')}`;
  return spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, HIVE_ENGINE: engine } }).status;
});
console.log(engines.map((engine) => `${engine}: ${failed.includes(engine) ? 'failed' : 'passed'}`).join('\n'));
process.exit(failed.length ? 1 : 0);
