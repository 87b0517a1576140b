import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { fewEpisodes } from '../support/rows.js';
import { tokenControls, tokenStyle } from '../support/token-controls.js';

export default { title: 'Design/Tokens' } satisfies Meta;

export const Editor: StoryObj = {
  argTypes: tokenControls(),
  args: { '--hive-radius': '10px', '--hive-space': '8px', '--hive-font-size': '0.875rem' },
  render: (args) =>
    html`<hive-transcript style="height: 360px; ${tokenStyle(args)}" .messages=${fewEpisodes}></hive-transcript>`,
};
