// The real console: axe on each route, and use at 400% zoom and by touch.
import { expect, part, test } from '../fixtures.js';
import { expectNoViolations } from './axe.js';
import { expectNothingClipped } from './reflow.js';

/** Each route, and what shows that it has loaded. */
const ROUTES = {
  '/desks/ops/transcript': part('members'),
  '/desks/ops/transcript?q=van&as=field_realist': 'mark',
  '/desks/commercial/transcript?at=none': '.missing',
  '/desks/installs/transcript': part('trouble'),
  '/chat/ops': part('report'),
  '/chat/main': part('row'),
  '/desks/none/transcript': '[role=alert]',
  '/none': '[role=alert]',
};

for (const [route, shows] of Object.entries(ROUTES)) {
  test(`axe finds nothing at ${route}`, async ({ page, start }) => {
    await page.goto(`${(await start()).url}/#${route}`);
    await page.locator(shows).first().waitFor();
    await expectNoViolations(page);
  });
}

test('a screen reader finds each episode as a heading under the desk’s', async ({ page, start }) => {
  await page.goto((await start()).transcriptUrl);
  await page.locator('hive-desk').evaluate((desk) => desk.setAttribute('windowing', 'off'));
  const headings = page.locator('hive-desk').getByRole('heading', { level: 2 });
  await expect(headings).toHaveCount(11);
  await expect(headings.first()).toHaveAccessibleName(/^The chiller in VM-14/);
});

test.describe('at 400% zoom of a 1280 by 1024 screen', () => {
  test.use({ viewport: { width: 320, height: 256 } });

  test('nothing is clipped, and the menus, the summary and the oldest episode can be reached', async ({
    page,
    start,
  }) => {
    await page.goto((await start()).transcriptUrl);
    await page.locator(part('report')).waitFor();
    await expectNothingClipped(page, 'the transcript');
    for (const name of ['read-as', 'export']) {
      await page.locator(part(name)).click();
      await expect(page.locator(part('menu'))).toBeInViewport({ ratio: 1 });
      await page.keyboard.press('Escape');
    }
    await page.locator(part('toggle')).first().press('End');
    await expect(page.locator(part('toggle')).last()).toBeFocused();
    await expect(page.locator(part('toggle')).last()).toBeInViewport();

    await page.getByRole('button', { name: 'Summary' }).click();
    await page.getByRole('button', { name: '1 deadlock', exact: true }).click();
    await expect(page.locator(part('episode'))).toHaveCount(1);
    await expectNothingClipped(page, 'the summary');
    await expectNoViolations(page);
  });
});

test.describe('by touch', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('controls show without hover, and a tap follows a cite, a mark and a menu', async ({ page, start }) => {
    await page.goto((await start()).transcriptUrl);
    const row = page.locator(part('row')).first();
    await row.locator(part('action-source')).waitFor();
    await expect(row.locator(`${part('action-source')} svg`)).toBeVisible();
    await expectNoViolations(page);
    await row.locator(part('action-source')).tap();
    await expect(row.locator(part('source'))).toContainText('!propose');

    await page.locator(part('cite'), { hasText: 'turn 2' }).tap();
    await expect(page.locator(part('marked'))).toContainText('compressor relay');
    await expect(page.locator(part('preview'))).toBeHidden();

    await page.getByRole('button', { name: 'Map' }).tap();
    await page.getByRole('button', { name: /^turn 7/ }).tap();
    await expect(page.locator(`${part('marked')}${part('move-commit')}`)).toBeInViewport();

    await page.locator(part('read-as')).tap();
    await page.getByRole('menuitemradio', { name: 'field_realist' }).tap();
    await expect(page.locator(part('stub'))).toHaveCount(1);

    await page.locator(part('title')).first().tap();
    await expect(page.locator(part('toggle')).first()).toHaveAttribute('aria-expanded', 'false');
  });
});
