import { expect, type Page } from '@playwright/test';

/** Nothing reaches past a side of the window, but for what is in a box made to scroll sideways. */
export async function expectNothingClipped(page: Page, where: string): Promise<void> {
  const clipped = await page.evaluate(() => {
    const outside = (element: Element): string[] => {
      const { left, right, width } = element.getBoundingClientRect();
      if (width > 1 && (left < -0.5 || right > innerWidth + 0.5)) return [(element.cloneNode() as Element).outerHTML];
      if (element.matches('pre, .markdown div, .plot, .chart, .rail, .unseen, .optional')) return [];
      return [...element.children, ...(element.shadowRoot?.children ?? [])].flatMap(outside);
    };
    return outside(document.body);
  });
  expect.soft(clipped, where).toEqual([]);
}
