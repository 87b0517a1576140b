import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { focus, play, press } from '../../support/play.js';
import { service } from '../../support/rows.js';
import { transcript } from '../../support/transcript.js';

export default { title: 'Tools/Keys' } satisfies Meta;

/** `?` lists the keys. */
export const List: StoryObj = {
  parameters: { room: 720 },
  render: transcript(service),
  play: play(focus('[part=toggle]'), press('[part=toggle]', '?')),
};

/** `j` and `k` move from row to row. */
export const RowInFocus: StoryObj = {
  render: transcript(service.slice(0, 3)),
  play: play(focus('[part=toggle]'), press('[part=toggle]', 'j')),
};
