import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { messages } from '../../../src/samples/index.js';
import { controlsOf } from '../../support/api.js';
import { play, type } from '../../support/play.js';
import { campus } from '../../support/rows.js';
import { transcript } from '../../support/transcript.js';

/**
 * Words and "phrases", with `move:`, `from:`, `outcome:`, `topic:`, `is:`, `before:` and `after:`, each negated by `-`.
 * It covers every loaded row, collapsed or off screen, and never one that the viewer may not read.
 */
export default {
  title: 'Tools/Search',
  tags: ['autodocs'],
  argTypes: controlsOf('hive-transcript', ['query']),
  render: transcript(messages, 440),
} satisfies Meta;

export const Matches: StoryObj = { tags: ['main'], args: { query: 'hospital -move:commit' } };

export const Suggestions: StoryObj = {
  tags: ['!autodocs'],
  args: { expand: 'none' },
  play: play(type('outcome:')),
};

/** A mistyped filter gets a hint. */
export const Mistyped: StoryObj = { args: { query: 'move:comit' }, render: transcript(campus) };

/** Where there are older pages, it says so and offers to search them. */
export const OlderPages: StoryObj = { args: { query: 'chiller', hasOlder: true }, render: transcript(campus) };
