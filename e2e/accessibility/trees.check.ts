// What a screen reader is given, pinned. Accept a change with `npm run test:catalogue -- trees --update-snapshots`.
import { expect } from '@playwright/test';
import { test } from '../catalogue/catalogue.js';

const STORIES = [
  'elements-episode--default',
  'agents-that-work--episode',
  'agents-that-work--under-way',
  'elements-transcript--older-pages',
  'elements-message--private',
  'elements-message--markdown',
  'elements-episode-map--default',
  'elements-desk-summary--default',
  'elements-desk-indicator--in-a-rail',
];

for (const id of STORIES) {
  test(`the accessibility tree of ${id}`, async ({ catalogue }) => {
    await catalogue.show(id);
    expect(`${await catalogue.stage.ariaSnapshot()}\n`).toMatchSnapshot(`${id}.txt`);
  });
}
