// A real HTTP server that speaks OpenCompany's unprojected formats, and misbehaves when told to.
// It answers any origin on this machine, so a page in a browser test can use it too.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fixture } from './opencompany.js';

type Answer = { status: number; body?: string; type?: string };

export const LOGIN_PAGE: Answer = { status: 200, type: 'text/html', body: '<!doctype html><h1>Sign in</h1>' };

export class UnrulyHost {
  url = '';
  /** History rows by desk, oldest first. */
  history: Record<string, any[]> = { ops: [] };
  desks = fixture('desks.json');
  team = fixture('team.json');
  runs: any[] = [];
  /** Without any, `/episodes` is a 404. */
  episodes?: any[];
  pageSize = 200;
  /** Every request so far. */
  readonly requests: { route: string; url: URL; headers: Record<string, any> }[] = [];
  readonly streams = new Set<ServerResponse>();
  /** Runs before each answer. It may wait, change the host, or give another answer. */
  intercept?: (route: string, url: URL) => Answer | undefined | void | Promise<Answer | undefined | void>;
  /** Runs when a page of history has been cut and is about to be sent. */
  beforePage?: () => unknown;

  readonly #server = createServer(async (request, response) => {
    const url = new URL(request.url!, this.url);
    const route = url.pathname.replace(/^\/api\/v1\/(company|companies\/[^/]+)/, '');
    const { origin, 'access-control-request-headers': wanted } = request.headers;
    if (origin)
      response.setHeader('access-control-allow-origin', origin).setHeader('access-control-allow-credentials', 'true');
    if (request.method === 'OPTIONS')
      return void response.writeHead(204, { 'access-control-allow-headers': wanted ?? '' }).end();
    this.requests.push({ route, url, headers: request.headers });
    const answer = await this.intercept?.(route, url);
    if (answer)
      return void response
        .writeHead(answer.status, { 'content-type': answer.type ?? 'application/json' })
        .end(answer.body);
    if (route === '/events') {
      if (response.destroyed) return;
      response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
      return void this.streams.add(response.on('close', () => this.streams.delete(response)));
    }
    const lists = { '/desks': this.desks, '/team': this.team, '/runs': this.runs, '/episodes': this.episodes };
    const body = JSON.stringify(route === '/chat/history' ? this.#page(url.searchParams) : lists[route]);
    if (route === '/chat/history') await this.beforePage?.();
    response.writeHead(body ? 200 : 404, { 'content-type': 'application/json' }).end(body);
  });

  static async start(history?: Record<string, any[]>) {
    const host = new UnrulyHost();
    if (history) host.history = history;
    await once(host.#server.listen(0, '127.0.0.1'), 'listening');
    host.url = `http://127.0.0.1:${(host.#server.address() as AddressInfo).port}`;
    return host;
  }

  /** Stores a row and streams what a host would: a reply's frame, or only the start of a turn for a person's message. */
  post(row, chatId = 'ops') {
    (this.history[chatId] ??= []).push(row);
    const { id, channel, ...fields } = { ...row, author: undefined };
    if (row.byPerson)
      return this.send({ type: 'turn_started', seq: +id, turnId: `turn-${id}`, chatId, parentId: row.parentId });
    // The id is written as a number with every digit, as a host writes it.
    this.write(
      `data: {"seq":${id},${JSON.stringify({ type: 'agent_reply', chatId, agentId: channel, ...fields }).slice(1)}\n\n`,
    );
  }

  send(frame) {
    this.write(`data: ${JSON.stringify(frame)}\n\n`);
  }

  write(bytes: string | Uint8Array) {
    for (const stream of this.streams) stream.write(bytes);
  }

  /** Drops every connection, streams and requests alike. */
  cut() {
    this.streams.clear();
    this.#server.closeAllConnections();
  }

  /** Gives `answer` for every route until `intercept` is cleared, and drops the streams. */
  fail(answer: Answer) {
    this.intercept = () => answer;
    this.cut();
  }

  count(route: string) {
    return this.requests.filter((request) => request.route === route).length;
  }

  async close() {
    this.#server.close().closeAllConnections();
    await once(this.#server, 'close');
  }

  #page(query: URLSearchParams) {
    const rows = this.history[query.get('desk') ?? 'main'] ?? [];
    const before = query.get('before');
    const end = before ? rows.findIndex((row) => row?.id && BigInt(row.id) >= BigInt(before)) : -1;
    return rows.slice(0, end < 0 ? undefined : end).slice(-this.pageSize);
  }
}
