import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { MOVE_KINDS } from '../../src/model/index.js';
import { anatomy } from '../support/anatomy.js';
import { controlsOf } from '../support/api.js';

export default { title: 'Elements/Move badge', component: 'hive-move-badge' } satisfies Meta;

export const Default: StoryObj = {
  args: { move: 'propose' },
  argTypes: controlsOf('hive-move-badge', ['move']),
  render: ({ move }) => html`<hive-move-badge .move=${move}></hive-move-badge>`,
};

export const Anatomy: StoryObj = {
  tags: ['!autodocs'],
  render: () => anatomy('badge', html`<hive-move-badge move="commit"></hive-move-badge>`),
};

export const EveryMove: StoryObj = {
  tags: ['main'],
  render: () =>
    html`<div class="panel cluster">${MOVE_KINDS.map((move) => html`<hive-move-badge move=${move}></hive-move-badge>`)}</div>`,
};
