import { stories, test } from '../catalogue/catalogue.js';
import { expectNoViolations } from './axe.js';

for (const { id } of stories) {
  test(`axe finds nothing in ${id}`, async ({ catalogue }) => {
    await catalogue.show(id);
    await expectNoViolations(catalogue.page, '.stage');
  });
}
