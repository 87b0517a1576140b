import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { messages } from '../../src/samples/index.js';
import { anatomy } from '../support/anatomy.js';
import { controlsOf } from '../support/api.js';
import { crowd, longDesk } from '../support/rows.js';

export default {
  title: 'Elements/Desk summary',
  component: 'hive-desk-summary',
  args: { hasOlder: false },
  argTypes: controlsOf('hive-desk-summary', ['hasOlder']),
} satisfies Meta;

const summary =
  (rows: typeof messages): StoryObj['render'] =>
  ({ hasOlder }) =>
    html`<hive-desk-summary .messages=${rows} .hasOlder=${hasOlder}></hive-desk-summary>`;

export const Default: StoryObj = { tags: ['main'], render: summary(messages) };

export const Anatomy: StoryObj = {
  tags: ['!autodocs'],
  render: () =>
    anatomy(
      'coverage attention figure outcomes members',
      html`<hive-desk-summary .messages=${messages}></hive-desk-summary>`,
    ),
};

/** With `for`, each figure searches the transcript for its rows. */
export const BesideATranscript: StoryObj = {
  render: () =>
    html`<div class="beside">
      <hive-transcript id="searched" style="height: 720px" expand="none" .messages=${messages}></hive-transcript>
      <hive-desk-summary for="searched" .messages=${messages}></hive-desk-summary>
    </div>`,
};

/** It says when there is more history than it has counted. */
export const LongHistory: StoryObj = { args: { hasOlder: true }, render: summary(longDesk(600)) };

/** Twelve members, and nothing that needs a person. */
export const Crowded: StoryObj = { render: summary(crowd) };

export const Empty: StoryObj = { render: summary([]) };
