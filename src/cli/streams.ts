// The open streams of server-sent events.
import type { ServerResponse } from 'node:http';

const KEEP_ALIVE_MILLIS = 15_000;
/** A client with this much unread is dropped. It catches up from history when it comes back. */
const MAX_UNREAD_BYTES = 8 * 1024 * 1024;

const eventOf = (frame: object): string => `data: ${JSON.stringify(frame)}\n\n`;

export class Streams {
  readonly #clients = new Set<ServerResponse>();
  readonly #keepAlive = setInterval(() => this.#write(': keep-alive\n\n'), KEEP_ALIVE_MILLIS);
  #queued = '';

  /** Takes over a response, and starts it with `first`. */
  add(response: ServerResponse, first: object): void {
    this.#flush();
    response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' }).write(eventOf(first));
    this.#clients.add(response.on('close', () => this.#clients.delete(response)));
  }

  /** The frames of one turn of the event loop go out together, in one buffer that all clients share. */
  send(frame: object): void {
    if (!this.#clients.size) return;
    if (!this.#queued) setImmediate(() => this.#flush());
    this.#queued += eventOf(frame);
  }

  close(): void {
    clearInterval(this.#keepAlive);
  }

  #flush(): void {
    if (this.#queued) this.#write(this.#queued);
    this.#queued = '';
  }

  #write(text: string): void {
    const bytes = Buffer.from(text);
    for (const client of this.#clients) {
      if (client.writableLength > MAX_UNREAD_BYTES) client.destroy();
      else client.write(bytes);
    }
  }
}
