import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { crisps, service } from '../support/rows.js';

export default {
  title: 'Design/Themes',
  render: () => html`<hive-transcript .messages=${[...crisps, ...service]}></hive-transcript>`,
} satisfies Meta;

export const Shadcn: StoryObj = { name: 'shadcn', globals: { theme: 'shadcn' } };
export const Ledger: StoryObj = { globals: { theme: 'ledger' } };
export const Compact: StoryObj = { globals: { density: 'compact' } };
