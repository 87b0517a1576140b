import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { deskList } from '../../src/samples/index.js';
import { anatomy } from '../support/anatomy.js';
import { controlsOf } from '../support/api.js';

export default { title: 'Elements/Desk indicator', component: 'hive-desk-indicator' } satisfies Meta;

export const Default: StoryObj = {
  args: { live: true },
  argTypes: controlsOf('hive-desk-indicator', ['live']),
  render: ({ live }) => html`<hive-desk-indicator .live=${live}></hive-desk-indicator>`,
};

export const Anatomy: StoryObj = {
  tags: ['!autodocs'],
  render: () => anatomy('indicator', html`<hive-desk-indicator></hive-desk-indicator>`),
};

/** One desk is deliberating, and two are at rest. */
export const InARail: StoryObj = {
  render: () =>
    html`<div class="panel stack" style="max-width: 14em">
      ${deskList.slice(1).map(({ id, name }) => html`<div class="cluster" style="justify-content: space-between">${name}<hive-desk-indicator ?live=${id === 'ops'}></hive-desk-indicator></div>`)}
    </div>`,
};
