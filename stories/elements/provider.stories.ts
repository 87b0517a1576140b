import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { controlsOf } from '../support/api.js';
import { chiller, rowOf } from '../support/rows.js';

export default { title: 'Elements/Provider', component: 'hive-provider' } satisfies Meta;

const portrait = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path fill="#274c77" d="M0 0h24v24H0z"/><g fill="#dbe7f5"><circle cx="12" cy="9.5" r="4"/><circle cx="12" cy="24" r="9"/></g></svg>',
)}`;

const args = {
  readAs: '',
  timeZone: 'Asia/Tokyo',
  members: { route_planner: { name: 'Rosa Park', avatarUrl: portrait }, fleet_tech: { name: 'Femi Tate' } },
  strings: { aside: 'whisper' },
};

export const Default: StoryObj = {
  args,
  argTypes: controlsOf('hive-provider', Object.keys(args)),
  render: ({ readAs, timeZone, members, strings }) =>
    html`<hive-provider class="stack" .readAs=${readAs || undefined} .timeZone=${timeZone} .members=${members} .strings=${strings}>
      <hive-episode collapsed .messages=${chiller}></hive-episode>
      <hive-message class="panel" .message=${rowOf(chiller, 'aside')}></hive-message>
    </hive-provider>`,
};
