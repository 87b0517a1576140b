import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { decisionRecord, groupTimeline, type Episode } from '../../../src/model/index.js';
import { click, play } from '../../support/play.js';
import { campus, chiller, rowOf, service } from '../../support/rows.js';
import { transcript } from '../../support/transcript.js';

/** Links, records and exports. What is made to be passed on shows asides as stubs, unless the reader asks for them. */
export default { title: 'Tools/Links and export', tags: ['autodocs'] } satisfies Meta;

/** "Copy as Markdown" in an episode's header gives this, to paste in a ticket. */
export const DecisionRecord: StoryObj = {
  render: () => html`<pre class="panel" dir="ltr">${decisionRecord(groupTimeline(service)[0] as Episode)}</pre>`,
};

/** With `hrefFor`, every row and episode has "Copy link". `reveal(id)` opens, scrolls to and marks where one leads. */
export const LinkToARow: StoryObj = {
  tags: ['!autodocs'],
  render: transcript([...campus, ...chiller], 360),
  async play({ canvasElement }) {
    await canvasElement.querySelector('hive-transcript')!.reveal(rowOf(campus, 'object').id);
  },
};

export const ExportMenu: StoryObj = {
  tags: ['!autodocs'],
  render: transcript(service, 280),
  play: play(click('[part=export]')),
};
