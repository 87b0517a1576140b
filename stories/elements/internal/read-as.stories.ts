import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { members } from '../../../src/samples/index.js';
import { controlsOf } from '../../support/api.js';
import { click, play } from '../../support/play.js';
import { jam } from '../../support/rows.js';
import { transcript } from '../../support/transcript.js';

/**
 * Pick a member and see the desk as that agent could: others' asides become stubs, in search, previews, the map and
 * exports too. It is a preview for operators. The boundary is what the server sends.
 */
export default {
  title: 'Tools/Read as',
  tags: ['autodocs'],
  args: { readAs: 'field_realist' },
  argTypes: controlsOf('hive-transcript', ['readAs'], { readAs: Object.keys(members) }),
  render: transcript(jam.slice(0, 6), 440),
} satisfies Meta;

export const Outsider: StoryObj = {};

export const Menu: StoryObj = { tags: ['!autodocs'], play: play(click('[part=read-as]')) };
