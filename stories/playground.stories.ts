import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { playground } from './support/playground.js';

export default { title: 'Playground' } satisfies Meta;

const text = [
  { id: '1', author: 'Dana', text: 'Do we ship on Friday?', byPerson: true },
  { id: '2', author: 'planner', text: 'Yes, behind a **flag**.', hiveMove: 'propose' },
  { id: '3', author: 'tester', text: 'All 212 tests pass.', hiveMove: 'evidence', cites: ['2'] },
  { id: '4', author: 'planner', text: 'Ship on Friday.', hiveMove: 'commit', cites: ['3'] },
  { id: '5', author: 'hive-report', text: 'Agreed.', outcome: 'committed' },
]
  .map((row) => JSON.stringify({ episodeId: '1', ...row }))
  .join('\n');

export const Playground: StoryObj = { render: () => playground(text) };
