import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { liveDesk } from './support/live.js';

export default { title: 'Welcome' } satisfies Meta;

export const LiveDesk: StoryObj = { tags: ['!dev'], render: liveDesk };
