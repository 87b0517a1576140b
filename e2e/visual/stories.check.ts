// A picture of every story in Storybook's index, light and dark. Those tagged `main` get three more.
import { expect } from '@playwright/test';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { stories, test, type Catalogue, type View } from '../catalogue/catalogue.js';
import { baselines } from '../catalogue/platform.js';

const SCHEMES = ['light', 'dark'] as const;
const VIEWS: Record<string, View> = {
  rtl: { direction: 'rtl' },
  'forced-colours': { forcedColors: 'active' },
  '360px': { width: 360 },
};

const isUpdating = (): boolean => test.info().config.updateSnapshots !== 'none';
const viewsOf = (tags: string[]): string[] => (tags.includes('main') ? Object.keys(VIEWS) : []);
const fileOf = (id: string, variant: string): string => `${id.replace('--', '-')}-${variant}.webp`;

const compare = async (catalogue: Catalogue, file: string): Promise<void> =>
  expect.soft(catalogue.page).toHaveScreenshot(file, await catalogue.frame());

for (const { id, tags } of stories) {
  test(id, async ({ catalogue }) => {
    await catalogue.show(id);
    for (const colorScheme of SCHEMES) {
      await catalogue.page.emulateMedia({ colorScheme });
      await compare(catalogue, fileOf(id, colorScheme));
    }
    for (const view of viewsOf(tags)) {
      await catalogue.show(id, VIEWS[view]);
      await compare(catalogue, fileOf(id, view));
    }
  });
}

test('no baseline outlives its story', () => {
  const wanted = stories.flatMap(({ id, tags }) => [...SCHEMES, ...viewsOf(tags)].map((each) => fileOf(id, each)));
  const stale = (): string[] => readdirSync(baselines).filter((file) => !wanted.includes(file));
  if (isUpdating()) for (const file of stale()) rmSync(join(baselines, file));
  expect(stale()).toEqual([]);
});
