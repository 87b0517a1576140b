// The way to a host for a page that brings no transport of its own.
import { createParser } from 'eventsource-parser';
import { sharedAmongPages } from './shared-stream.js';
import { errorOf, type Fetch, type StreamHandlers, type Transport } from './transport.js';

/** Without a `fetcher`, the only credentials are cookies, so all of an origin's pages can share a stream. */
export function fetchTransport(fetcher?: Fetch): Transport {
  const get = (url: string, accept: string, signal: AbortSignal): Promise<Response> =>
    (fetcher ?? fetch)(url, { credentials: 'include', cache: 'no-store', headers: { accept }, signal });

  async function stream(url: string, handlers: StreamHandlers, signal: AbortSignal): Promise<void> {
    const response = await get(url, 'text/event-stream', signal);
    if (!response.ok || !response.headers.get('content-type')?.includes('text/event-stream')) {
      throw errorOf(response.status, await response.text());
    }
    handlers.onOpen();
    handlers.onAlive();
    const parser = createParser({ onEvent: ({ data }) => handlers.onMessage(data) });
    const write = (text: string): void => {
      handlers.onAlive();
      parser.feed(text);
    };
    await response.body!.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write }));
  }

  function subscribe(url: string, handlers: StreamHandlers): () => void {
    const closing = new AbortController();
    stream(url, handlers, closing.signal).then(() => handlers.onError(), handlers.onError);
    return () => closing.abort();
  }

  return {
    async request(url, { signal }) {
      const response = await get(url, 'application/json', signal);
      return { status: response.status, text: await response.text() };
    },
    subscribe: fetcher ? subscribe : sharedAmongPages(subscribe),
  };
}
