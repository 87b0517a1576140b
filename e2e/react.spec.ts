// React draws when it chooses, but the list must measure its rows with their content in them.
import { build } from 'esbuild';
import { expect, part, test } from './fixtures.js';

const APP = `
  import { HiveTranscript } from 'hive-elements/react';
  import { createRoot } from 'react-dom/client';

  const messages = Array.from({ length: 5000 }, (_, at) => ({ id: String(at), author: 'ada', text: '' }));
  const renderBody = ({ id }) => <div className="own" style={{ height: 40 + (id % 7) * 30 }}>{id}</div>;
  createRoot(document.body.firstChild).render(
    <HiveTranscript order="oldest-first" style={{ height: 600 }} messages={messages} renderBody={renderBody} />,
  );
`;

test('a list of React bodies opens at its end, scrolls evenly and reveals a row', async ({ page }) => {
  const stdin = { contents: APP, resolveDir: '.', loader: 'jsx' } as const;
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, jsx: 'automatic', write: false });
  await page.setContent('<!doctype html><div></div>');
  await page.addScriptTag({ content: outputFiles[0].text });
  await expect(page.getByText('4999', { exact: true })).toBeInViewport({ ratio: 0.9 });

  const slips = await page.locator(part('viewport')).evaluate(async (viewport) => {
    const slips: number[] = [];
    for (const step of [...Array(25).fill(-200), ...Array(20).fill(200)]) {
      viewport.scrollTop += step;
      const rows = [...viewport.querySelectorAll<HTMLElement>('[part~=row]')];
      const { id } = rows.find((row) => row.getBoundingClientRect().bottom > 260)!.dataset;
      const top = () => viewport.querySelector(`[part~=row][data-id="${id}"]`)!.getBoundingClientRect().top;
      const before = top();
      await new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume)));
      slips.push(Math.abs(top() - before));
    }
    return slips;
  });
  expect(Math.max(...slips)).toBeLessThan(1.5);

  for (const id of ['2000', '2012', '1990']) {
    await page.locator('hive-transcript').evaluate((element, id) => element.reveal(id), id);
    await expect(page.getByText(id, { exact: true })).toBeInViewport({ ratio: 0.9 });
  }
  await expect.poll(() => page.locator('.own').count()).toBeLessThan(40);
});
