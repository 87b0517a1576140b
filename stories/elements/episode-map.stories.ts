import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { anatomy } from '../support/anatomy.js';
import { controlsOf } from '../support/api.js';
import { focus, play } from '../support/play.js';
import { chiller, crisps, crowd, rowOf } from '../support/rows.js';

export default {
  title: 'Elements/Episode map',
  component: 'hive-episode-map',
  args: { messages: chiller },
  argTypes: controlsOf('hive-episode-map', ['messages']),
  render: ({ messages }) => html`<hive-episode-map class="panel flush" .messages=${messages}></hive-episode-map>`,
} satisfies Meta;

export const Default: StoryObj = { tags: ['main'] };

export const Anatomy: StoryObj = {
  tags: ['!autodocs'],
  render: () =>
    anatomy('lane mark', html`<hive-episode-map class="panel flush" .messages=${chiller}></hive-episode-map>`),
};

/** Rival proposals, a refutation and a referral that got no answer. */
export const Disputed: StoryObj = { args: { messages: crisps } };

/** The mark under the pointer or in focus brings out its own links, and the caption gives its words. */
export const Tracing: StoryObj = {
  tags: ['!autodocs'],
  play: play(focus(`[data-row="${rowOf(chiller, 'object').id}"]`)),
};

/** Twelve members and 200 turns. Marks keep their size, and the lanes' names stay while the turns scroll. */
export const Crowded: StoryObj = { args: { messages: crowd } };

export const Empty: StoryObj = { args: { messages: chiller.slice(0, 1) } };
