import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { MessageView } from '../../src/model/index.js';
import { messages } from '../../src/samples/index.js';
import { anatomy } from '../support/anatomy.js';
import { controlsOf } from '../support/api.js';
import { underWay } from '../support/live.js';
import { play, PLAYS_IN_DOCS } from '../support/play.js';
import { campus, crisps, fewEpisodes, longDesk, service } from '../support/rows.js';
import { transcript } from '../support/transcript.js';

const args = {
  order: 'newest-first',
  expand: 'latest',
  query: '',
  status: 'ready',
  errorMessage: '',
  hasOlder: false,
  hideToolbar: false,
  readAs: '',
};

export default {
  title: 'Elements/Transcript',
  component: 'hive-transcript',
  args,
  argTypes: controlsOf('hive-transcript', Object.keys(args)),
} satisfies Meta;

export const Default: StoryObj = { tags: ['main'], render: transcript(fewEpisodes) };

export const Anatomy: StoryObj = {
  tags: ['!autodocs'],
  render: () =>
    anatomy(
      'search read-as expand export episode older',
      html`<hive-transcript expand="none" has-older .messages=${[...service, ...campus]}></hive-transcript>`,
    ),
};

/** `oldest-first` is a chat timeline. Given a height, it scrolls itself and opens at its end. */
export const Chat: StoryObj = {
  args: { order: 'oldest-first', hideToolbar: true, expand: 'none' },
  render: transcript(messages.slice(0, messages.findLastIndex(({ episodeId }) => !episodeId) + 1), 400),
};

export const Loading: StoryObj = { args: { status: 'loading' }, render: transcript([]) };

export const Empty: StoryObj = { render: transcript([]) };

export const Failed: StoryObj = {
  args: { status: 'failed', errorMessage: 'The host cannot be reached.' },
  render: transcript([]),
};

/** Trouble never takes away the rows that are loaded. */
export const Reconnecting: StoryObj = { args: { status: 'reconnecting', expand: 'none' }, render: transcript(campus) };

/** A page began in the middle of an episode, and the one before it failed. Counts say that they are partial. */
export const OlderPages: StoryObj = {
  args: { hasOlder: true, status: 'failed', errorMessage: 'The host answered with error 502.', expand: 'none' },
  render: transcript([...crisps.slice(6), ...campus]),
};

/** Rows that come while the reader is elsewhere move nothing. */
export const NewRows: StoryObj = {
  args: { expand: 'none' },
  parameters: PLAYS_IN_DOCS,
  render: transcript(messages, 300),
  play: play(
    async (find) => {
      const viewport = find('[part=viewport]');
      viewport.scrollTop = 320;
      await new Promise((resolve) =>
        viewport.addEventListener('scroll', () => requestAnimationFrame(resolve), { once: true }),
      );
    },
    (find) => Object.assign((find('.root').getRootNode() as ShadowRoot).host, { messages: [...messages, ...underWay] }),
  ),
};

const renderActions = ({ author }: MessageView) => html`<button aria-label="Flag the row by ${author}">Flag</button>`;

/** Slots and `renderActions` hold the page's own content, styled by the page's own CSS. */
export const PageContent: StoryObj = {
  render: () =>
    html`<hive-transcript .messages=${underWay} .renderActions=${renderActions}>
      <p slot="toolbar" style="margin-bottom: 12px"><b>Today on the Operations desk</b></p>
      <p slot="footer" class="muted">Flagged rows go to the weekly review.</p>
    </hive-transcript>`,
};

/** About 100,000 rows. Only those near the screen are drawn. */
export const TenThousandEpisodes: StoryObj = {
  tags: ['!autodocs'],
  args: { expand: 'none' },
  render: (args) => html`${guard([args], () => transcript(longDesk(10_000), 400)(args))}`,
};
