import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { click, focus, play, PLAYS_IN_DOCS } from '../../support/play.js';
import { chiller, rowOf, service } from '../../support/rows.js';
import { transcript } from '../../support/transcript.js';

/** Ways to see what a decision rested on. Each shows only what the rows say. */
export default {
  title: 'Tools/Following a decision',
  tags: ['autodocs'],
  args: { hideToolbar: true },
  parameters: { controls: { disable: true } },
} satisfies Meta;

/** Dims all but the proposal, what its supports and commit cite, and the objections to it. */
export const WhyThisWon: StoryObj = {
  parameters: PLAYS_IN_DOCS,
  render: transcript(service),
  play: play(click('[part=why]')),
};

/** A cite previews its row on hover and focus, and jumps to it. */
export const CitePreview: StoryObj = {
  tags: ['!autodocs'],
  render: transcript(service, 440),
  play: play(focus(`[data-id="${rowOf(service, 'refute').id}"] [part=cite]`)),
};

/** The map opens inside the episode, and each mark leads to its row. */
export const MapInAnEpisode: StoryObj = {
  parameters: PLAYS_IN_DOCS,
  render: transcript(chiller, 440),
  play: play(click('[part~=action-map]')),
};
