// A browser's tab, worked by real input. Each engine has its own driver, since Playwright drives only its own builds
// of Firefox and WebKit.
import type { Page } from '@playwright/test';
import { firefoxPath, startWebKitDriver } from '../../scripts/launchers.mjs';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Tab {
  goto(url: string): Promise<unknown>;
  back(): Promise<unknown>;
  resize(size: Size): Promise<unknown>;
  wheel(at: Point, pixels: number): Promise<unknown>;
  click(at: Point): Promise<unknown>;
  press(key: string): Promise<unknown>;
  /** Runs a function in the page. */
  run<Given, Result>(script: (given: Given) => Result, given?: Given): Promise<Awaited<Result>>;
  close?(): Promise<unknown>;
}

export const chromiumTab = (page: Page): Tab => ({
  goto: (url) => page.goto(url),
  back: () => page.goBack(),
  resize: (size) => page.setViewportSize(size),
  wheel: ({ x, y }, pixels) => page.mouse.move(x, y).then(() => page.mouse.wheel(0, pixels)),
  click: ({ x, y }) => page.mouse.click(x, y),
  press: (key) => page.keyboard.press(key),
  run: (script, given) => page.evaluate(script, given),
});

async function firefoxTab(): Promise<Tab> {
  const { launch } = await import('puppeteer-core');
  const browser = await launch({ browser: 'firefox', executablePath: firefoxPath() });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    back: () => page.evaluate(() => history.back()),
    resize: (size) => page.setViewport(size),
    wheel: ({ x, y }, deltaY) => page.mouse.move(x, y).then(() => page.mouse.wheel({ deltaY })),
    click: ({ x, y }) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    run: (script, given) => page.evaluate(script, given),
    close: () => browser.close(),
  };
}

async function webKitTab(): Promise<Tab> {
  const { remote } = await import('webdriverio');
  const browser = await remote({ ...(await startWebKitDriver()), logLevel: 'error' });
  // When actions are released, WebKit undoes each turn of the wheel with one the other way.
  const skipsRelease = true;
  return {
    goto: (url) => browser.navigateTo(url),
    back: () => browser.back(),
    resize: ({ width, height }) => browser.setWindowRect(0, 0, width, height),
    wheel: (at, deltaY) =>
      browser
        .action('wheel')
        .scroll({ ...at, deltaY, duration: 0 })
        .perform(skipsRelease),
    click: (at) =>
      browser
        .action('pointer')
        .move({ ...at, duration: 0 })
        .down()
        .up()
        .perform(skipsRelease),
    press: (key) => browser.keys(key),
    run: (script, given) => browser.executeScript(`return (${script})(arguments[0])`, [given ?? false]),
    close: () => browser.deleteSession(),
  };
}

export const TABS = { chromium: chromiumTab, firefox: firefoxTab, webkit: webKitTab };
