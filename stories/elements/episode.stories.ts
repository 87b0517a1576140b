import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { buildEpisode } from '../../src/samples/index.js';
import { anatomy } from '../support/anatomy.js';
import { controlsOf } from '../support/api.js';
import { underWay } from '../support/live.js';
import { focus, play } from '../support/play.js';
import { campus, cash, chiller, crowd, hrefFor } from '../support/rows.js';

export default {
  title: 'Elements/Episode',
  component: 'hive-episode',
  args: { collapsed: false, live: false, messages: chiller },
  argTypes: controlsOf('hive-episode', ['collapsed', 'live', 'messages']),
  render: ({ messages, collapsed, live }) =>
    html`<hive-episode windowing=${messages.length > 50 ? 'on' : 'off'} .messages=${messages} .collapsed=${collapsed} .live=${live} .hrefFor=${hrefFor}></hive-episode>`,
} satisfies Meta;

export const Default: StoryObj = { tags: ['main'] };

export const Anatomy: StoryObj = {
  tags: ['!autodocs'],
  render: () =>
    anatomy(
      'episode toggle title avatars stats outcome strip decision',
      html`<hive-episode collapsed .messages=${chiller}></hive-episode>`,
    ),
};

/** The header alone says what was asked, how it went and what was decided. */
export const Collapsed: StoryObj = { args: { collapsed: true } };

/** With no report yet, an episode is live if the page says so. */
export const Live: StoryObj = { args: { messages: underWay, live: true } };

/** A turn did not finish, and the host ended the episode. */
export const Failed: StoryObj = { args: { messages: cash } };

/** Twelve members and 200 turns. The strip keeps both ends, and counts what lies between. */
export const Crowded: StoryObj = { args: { messages: crowd, collapsed: true } };

/** An open episode shows the whole of a long question. Rows with no moves need no column for badges. */
export const LongQuestion: StoryObj = {
  args: {
    messages: buildEpisode({
      title:
        'The council has tendered the six libraries as one contract. Before Thursday I need to know:\n\n- whether the north route can take six more stops\n- what commission we can offer and still clear **12%**',
      turns: [
        { text: 'It can take four. The other two belong on the ring road.' },
        { author: 'pricing_analyst', text: 'Nine per cent at most, on last year’s footfall.' },
      ],
    }),
  },
};

export const Focus: StoryObj = {
  tags: ['!autodocs'],
  args: { messages: campus, collapsed: true },
  play: play(focus('[part=toggle]')),
};
