// OpenCompany's read routes, and the console's files.
import type { HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { secureHeaders } from 'hono/secure-headers';
import type { Host } from './host.js';
import { historyPage, PAGE } from './wire.js';

type App = Hono<{ Bindings: HttpBindings }>;

/** Any other name may be a foreign page's, pointed at this machine to read what is served. */
const LOOPBACK = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i;

const [SELF, NONE] = [["'self'"], ["'none'"]];
const HEADERS = secureHeaders({
  strictTransportSecurity: false,
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    fontSrc: SELF,
    connectSrc: SELF,
    imgSrc: [...SELF, 'data:'],
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
});

function companyRoutes(host: Host): App {
  const api: App = new Hono();
  api.use(async (c, next) => {
    const asked = c.req.param('company');
    if (asked && asked !== host.contents.journal.company)
      return c.json({ error: 'No such company.', code: 'company_not_found' }, 404);
    return next();
  });
  api.get('/', (c) => c.json(host.company));
  api.get('/desks', (c) => c.json(host.desks));
  api.get('/team', (c) => {
    const { agentIds, names } = host.contents;
    return c.json(agentIds.map((id) => ({ id, role: names.members?.[id]?.name ?? id })));
  });
  // The rows say themselves what waits and how each episode ended.
  api.on('GET', ['/approvals', '/episodes'], (c) => c.json([]));
  api.get('/runs', (c) => c.json(c.req.query('status')?.includes('running') === false ? [] : host.live.runs));
  api.get('/chat/history', (c) => {
    const { desk, before, limit = `${PAGE}`, version = host.version } = c.req.query();
    if (version !== host.version) return c.json({ error: 'The history has changed.', code: 'history_changed' }, 409);
    const invalid = (error: string): Response => c.json({ error, code: 'invalid_request' }, 400);
    if (!/^\d+$/.test(limit)) return invalid('limit must be a whole number.');
    const projector = host.contents.journal.desk(desk)?.projector;
    const page = projector ? historyPage(projector, host.viewer, Math.min(PAGE, +limit), before) : [];
    return page ? c.json(page, 200, { 'cache-control': 'no-store' }) : invalid('before must be the id of a row.');
  });
  api.get('/events', (c) => {
    // The stream writes its own head, so it needs the headers that have been set so far.
    c.env.outgoing.setHeaders(c.res.headers);
    host.streams.add(c.env.outgoing, host.versionFrame);
    return RESPONSE_ALREADY_SENT;
  });
  return api;
}

/** `consoleFolder` holds index.html and its assets. Pages of `origins` may read the company's routes. */
export function routes(host: Host, consoleFolder: string, origins: string[]): App {
  const app: App = new Hono();
  const api = companyRoutes(host);
  app.use(async (c, next) =>
    LOOPBACK.test(c.req.header('host') ?? '')
      ? next()
      : c.text('This server answers only as 127.0.0.1 or localhost.', 403),
  );
  if (origins.length) app.use('/api/*', cors({ origin: origins, allowMethods: ['GET'], credentials: true }));
  app.get('/api/v1/companies', (c) => c.json([host.company]));
  app.route('/api/v1/company', api).route('/api/v1/companies/:company', api);
  return app.get('*', HEADERS, serveStatic({ root: consoleFolder }));
}
