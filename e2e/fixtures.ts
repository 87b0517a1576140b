import { test as base, expect } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { serve, type Served, type ServeOptions } from '../src/cli/serve.js';

export { expect };

/** A selector for one of the elements' parts. Playwright looks through shadow roots by itself. */
export const part = (name: string, id?: string) => `[part~="${name}"]${id ? `[data-id="${id}"]` : ''}`;

interface Fixtures {
  /** Starts the real server with the built console, on the sample company or on rows, until the test ends. */
  start(options?: ServeOptions & { rows?: unknown[] }): Promise<Served>;
  noPageErrors: void;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  start: async ({}, use, info) => {
    const started: Served[] = [];
    await use(async ({ rows, ...options } = {}) => {
      if (rows) writeFileSync((options.file = info.outputPath('rows.json')), JSON.stringify(rows));
      started.push(await serve({ consoleFolder: 'dist/console', ...options }));
      return started.at(-1)!;
    });
    await Promise.all(started.map((served) => served.close()));
  },
  noPageErrors: [
    async ({ page }, use) => {
      const errors: string[] = [];
      page.on('pageerror', ({ message }) => errors.push(message));
      page.on('console', (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
      await use();
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});
