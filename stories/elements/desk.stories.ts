import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { waitFor, expect } from 'storybook/test';
import type { Transport } from '../../src/sources/opencompany/index.js';
import { deskList, messagesOf } from '../../src/samples/index.js';
import { controlsOf } from '../support/api.js';

export default {
  title: 'Elements/Desk',
  component: 'hive-desk',
  play: ({ canvasElement }) =>
    waitFor(() => expect(canvasElement.querySelector('hive-desk')!.status).not.toBe('loading')),
} satisfies Meta;

/** A host in the page, whose stream is open and silent. */
const hostOf = (answer: (url: URL) => [status: number, body?: unknown]): Transport => ({
  async request(url) {
    const [status, body = {}] = answer(new URL(url, location.href));
    return { status, text: JSON.stringify(body) };
  },
  subscribe(_, { onOpen }) {
    queueMicrotask(onOpen);
    return () => {};
  },
});

const sampleHost = hostOf(({ pathname, searchParams }) => {
  if (pathname.endsWith('/desks')) return [200, deskList];
  if (!pathname.endsWith('/chat/history')) return [404];
  return [200, searchParams.has('before') ? [] : messagesOf(searchParams.get('desk')!, { kind: 'person' })];
});
const refusingHost = hostOf(() => [401]);

export const Default: StoryObj = {
  args: { desk: 'commercial' },
  argTypes: controlsOf('hive-desk', ['desk'], { desk: deskList.map(({ id }) => id) }),
  render: ({ desk }) => html`<hive-desk style="height: 480px" .desk=${desk} .transport=${sampleHost}></hive-desk>`,
};

/** The host answered 401. The desk says why, and waits for the reader. */
export const SignedOut: StoryObj = {
  render: () => html`<hive-desk desk="ops" .transport=${refusingHost}></hive-desk>`,
};
