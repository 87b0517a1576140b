import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** Axe's default rules, which include its best practices, and the one that WCAG 2.2 adds. */
export async function expectNoViolations(page: Page, within = 'html'): Promise<void> {
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(axe.source);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(async (within) => {
      // A story is a part of a page, and has no landmarks of its own.
      const rules = { 'target-size': { enabled: true }, region: { enabled: within === 'html' } };
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(within, {
        rules,
        resultTypes: ['violations'],
      });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
    }, within);
    expect.soft(found, `in the ${colorScheme} scheme`).toEqual([]);
  }
}
