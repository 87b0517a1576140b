// Proof that the comparison notices small faults. It takes its own baseline, so it runs on every platform.
import { expect } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { test } from '../catalogue/catalogue.js';

const FAULTS = {
  'a stripe in the next shade of blue': '::part(row move-propose) { border-inline-start-color: #2563eb }',
  'an aside that has lost its dashes': '::part(row move-aside) { border-inline-start-style: solid }',
  'one badge moved by 2 px': '::part(badge move-object) { position: relative; left: 2px }',
};

for (const [fault, css] of Object.entries(FAULTS)) {
  test(`${fault} fails`, async ({ catalogue }, { testId }) => {
    const { page } = catalogue;
    const shoot = async (): Promise<Buffer> => {
      await catalogue.show('elements-episode--default');
      return page.screenshot(await catalogue.frame());
    };
    const name = `${testId}.png`;
    writeFileSync(test.info().snapshotPath(name), await shoot());

    const style = await page.addStyleTag({ content: css });
    expect(await shoot()).not.toMatchSnapshot(name);
    await style.evaluate((element: Element) => element.remove());
    expect(await shoot()).toMatchSnapshot(name);
  });
}
