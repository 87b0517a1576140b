// vending_machine_co, through the real server and the built console.
import { expect, part, test } from './fixtures.js';

test('shows the Operations desk as episodes, read-only', async ({ page, start }) => {
  const { url } = await start();
  await page.goto(`${url}/#/desks/ops/transcript`);
  const newest = page.locator(part('episode')).first();
  await expect(newest.locator(part('title'))).toContainText('The chiller in VM-14');
  await expect(newest.locator(part('stats'))).toHaveText(/^7 turns · 4 members · committed · \dm \d+s$/);
  await expect(newest.locator(`${part('row')}${part('move-commit')} ${part('badge')}`)).toHaveText('commits');
  await expect(newest.locator(part('audience'))).toHaveText('aside between fleet_tech and route_planner');
  await expect(page.locator(part('toggle')).nth(1)).toHaveAttribute('aria-expanded', 'false');
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await expect(page.getByRole('button', { name: /^(send|reply)\b/i })).toHaveCount(0);
});

test('watches an episode go from live to committed', async ({ page, start }) => {
  const { transcriptUrl, step } = await start();
  await page.goto(transcriptUrl);
  const newest = page.locator(part('episode')).first();
  const railMark = page.getByRole('link', { name: 'Operations desk' }).locator(part('live'));
  await expect(newest).toBeVisible();
  await expect(railMark).toHaveCount(0);

  step();
  step();
  await expect(newest.locator(part('title'))).toContainText('Card reader offline');
  await expect(newest.locator(part('stats'))).toContainText('1 turn · 1 member · live');
  await expect(railMark).toBeVisible();
  await expect(newest.locator(part('outcome'))).toHaveCount(0);

  while (step());
  await expect(newest.locator(part('outcome-committed'))).toHaveText('committed');
  await expect(newest.locator(part('decision'))).toContainText('Committed by fleet_tech');
  await expect(page.locator(part('live'))).toHaveCount(0);
});

test('served as an outsider, shows the stub and sends the aside in no response', async ({ page, start }) => {
  const { transcriptUrl, step } = await start({ viewer: { kind: 'agent', id: 'field_realist' } });
  // A copy of each body as it arrives, since a stream has no end to wait for.
  await page.addInitScript(() => {
    const real = fetch;
    Object.assign(window, { received: '' });
    window.fetch = async (...request) => {
      const response = await real(...request);
      const write = (text: string) => void ((window as unknown as { received: string }).received += text);
      response
        .clone()
        .body!.pipeThrough(new TextDecoderStream())
        .pipeTo(new WritableStream({ write }))
        .catch(() => {});
      return response;
    };
  });
  await page.goto(transcriptUrl);
  await expect(page.locator(part('stub'))).toHaveText('[aside between fleet_tech and route_planner]');
  while (step());
  await expect(page.getByText('[aside between fleet_tech and stock_controller]').first()).toBeAttached();
  await expect.poll(() => page.evaluate('received')).toContain('Reboot the reader at 10:45');
  expect(await page.evaluate('received')).not.toMatch(/refurbished part|last spare modem/);
});
