import { html } from 'lit';
import { asyncReplace } from 'lit/directives/async-replace.js';
import { guard } from 'lit/directives/guard.js';
import { groupTimeline, type Episode, type MessageView } from '../../src/model/index.js';
import { journal, liveScript, messages, messagesOf } from '../../src/samples/index.js';
import { hrefFor } from './rows.js';

const TURN_MILLIS = 2600;
const REST_MILLIS = 9000;

const later = messagesOf('ops', { kind: 'person' }, [...journal, ...liveScript]);
const { id, rows } = groupTimeline(later).at(-1) as Episode;

/** The sample's live episode, three turns in. */
export const underWay = rows.slice(0, 4);

const renderDesk = (arrived: MessageView[]) =>
  html`<hive-transcript style="height: 640px" .messages=${[...messages, ...arrived]} .liveEpisodes=${[id]} .hrefFor=${hrefFor}></hive-transcript>`;

async function* moments(): AsyncGenerator<unknown> {
  for (let count = underWay.length; ; count = count < rows.length ? count + 1 : 1) {
    yield renderDesk(rows.slice(0, count));
    if (matchMedia('(prefers-reduced-motion)').matches) return;
    await new Promise((resolve) => setTimeout(resolve, count < rows.length ? TURN_MILLIS : REST_MILLIS));
  }
}

/** The Operations desk, playing its live episode over and over. For a reader who asks for less motion, it is still. */
export const liveDesk = () => html`${guard([], () => asyncReplace(moments()))}`;
