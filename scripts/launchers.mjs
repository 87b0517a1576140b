// How the tests start each browser engine.
import { chromeLauncher } from '@web/test-runner-chrome';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { chromiumArgs, chromiumPath, onPath } from './browser.mjs';

const defaultViewport = { width: 1100, height: 800 };

function find(variable, ...names) {
  const path = process.env[variable] ?? onPath(...names);
  if (!path) throw new Error(`No ${names[0]} on the PATH, and ${variable} is not set. See CONTRIBUTING.md.`);
  return path;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export const firefoxPath = () => find('FIREFOX_PATH', 'firefox', 'firefox-esr');

/** Starts WebKitGTK's driver for as long as this process runs, and gives what WebdriverIO needs to reach it. */
export async function startWebKitDriver() {
  const port = await freePort();
  const driver = spawn(find('WEBKIT_DRIVER_PATH', 'WebKitWebDriver'), [`--port=${port}`], { stdio: 'ignore' });
  process.on('exit', () => driver.kill());
  const capabilities = { browserName: 'MiniBrowser', 'wdio:enforceWebDriverClassic': true };
  return { hostname: '127.0.0.1', port, capabilities };
}

export const launchers = {
  chromium: () =>
    chromeLauncher({ launchOptions: { executablePath: chromiumPath(), args: chromiumArgs, defaultViewport } }),

  firefox() {
    const executablePath = firefoxPath();
    const launcher = chromeLauncher({ launchOptions: { browser: 'firefox', executablePath, defaultViewport } });
    return Object.assign(launcher, { name: 'Firefox' });
  },

  async webkit() {
    const { webdriverLauncher } = await import('@web/test-runner-webdriver');
    return webdriverLauncher(await startWebKitDriver());
  },
};
