// A real HTTP server that speaks OpenCompany's unprojected formats, and misbehaves when told to.
// It answers any origin on this machine, so a page in a browser test can use it too.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fixture, fixtureText } from './opencompany.js';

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
  /** Without any, `/approvals` is a 404. */
  approvals?: any[];
  companies: any[] = [{ id: 'vending_machine_co', name: 'Vending Machine Co' }];
  /** Format E's direct lines. */
  lines: any[] = [];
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
    if (this.companies.length > 1 && url.pathname.startsWith('/api/v1/company/'))
      return void response.writeHead(404).end();
    if (route === '/events') {
      if (response.destroyed) return;
      response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
      return void this.streams.add(response.on('close', () => this.streams.delete(response)));
    }
    const body = JSON.stringify(this.#list(route, url.searchParams));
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

  /**
   * The host that was recorded, as it stood at the end. `replay` goes back to its start and streams its frames in turn,
   * each with the answers that the host would then have given.
   */
  static async recorded() {
    const answers = fixture('recorded/http.json');
    const body = (route) => answers[`/api/v1/company${route}`].body;
    const frames = fixtureText('recorded/stream.sse')
      .match(/(?<=^data: ).*/gm)!
      .map((data) => JSON.parse(data));
    const host = await UnrulyHost.start();
    Object.assign(host, { desks: body('/desks'), team: body('/team'), companies: answers['/api/v1/companies'].body });
    const moveTo = (seq) => {
      const seen = frames.filter((frame) => frame.atMillis && frame.seq <= seq);
      for (const desk of ['main', 'kitchen', 'rounds', 'baker', 'market_stall'])
        host.history[desk] = body(`/chat/history${desk === 'main' ? '' : `?desk=${desk}`}`).filter(
          ({ id }) => id <= seq,
        );
      // The host was down from 63 to 72, so the end of the run that it lost was never streamed.
      const statusOf = (run) =>
        seq > 62 && run.status === 'failed' ? run.status : seen.findLast(({ runId }) => runId === run.id)?.status;
      host.runs = body('/runs').flatMap((run) => (statusOf(run) ? { ...run, status: statusOf(run) } : []));
      // Only the approval that stayed open was recorded in full.
      host.approvals = seen
        .filter(
          ({ type, approvalId }) =>
            type === 'approval_parked' && seen.filter((each) => each.approvalId === approvalId).length === 1,
        )
        .map(
          ({ approvalId: id, kind, chatId: thread, atMillis }) =>
            body('/approvals').find((each) => each.id === id) ?? { id, kind, thread, at_millis: atMillis },
        );
    };
    moveTo(Infinity);
    function* replay() {
      moveTo(0);
      yield undefined;
      for (const frame of frames) {
        if (frame.atMillis) moveTo(frame.seq);
        if (frame.seq === 74) host.cut();
        host.send(frame);
        yield frame;
      }
    }
    return { host, replay };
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

  #list(route: string, query: URLSearchParams) {
    const wanted = (items) =>
      items?.filter(({ status }) => !status || (query.get('status') ?? status).includes(status));
    const agent = /^\/agents\/(.+)\/messages$/.exec(route)?.[1];
    if (agent)
      return this.lines
        .filter((line) => [line.sender, line.recipient].includes(agent) && line.seq > +query.get('after')!)
        .slice(0, this.pageSize);
    if (route === '/chat/history') return this.#page(query);
    return {
      '/desks': this.desks,
      '/team': this.team,
      '/runs': wanted(this.runs),
      '/episodes': wanted(this.episodes),
      '/approvals': this.approvals,
      '/api/v1/companies': this.companies,
    }[route];
  }

  #page(query: URLSearchParams) {
    const rows = this.history[query.get('desk') ?? 'main'] ?? [];
    const before = query.get('before');
    const end = before ? rows.findIndex((row) => row?.id && BigInt(row.id) >= BigInt(before)) : -1;
    return rows.slice(0, end < 0 ? undefined : end).slice(-this.pageSize);
  }
}
