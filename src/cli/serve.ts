// Starts the HTTP host, on a file or on the sample company.
import { createAdaptorServer } from '@hono/node-server';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { PERSON } from '../model/rows/privacy.js';
import type { Viewer } from '../model/rows/types.js';
import { Journal } from '../sources/opencompany/journal/journal.js';
import { company, deskList, journal as sampleJournal, liveScript } from '../samples/index.js';
import { Contents } from './contents.js';
import { Host } from './host.js';
import { InputFile, type Reporter } from './input-file.js';
import { explain } from './user-error.js';
import { routes } from './routes.js';

export interface ServeOptions {
  /** Without one, the sample company is served. */
  file?: string;
  /** The default, 0, is any free port. */
  port?: number;
  /** The default is a person. */
  viewer?: Viewer;
  /** The other origins whose pages may read it. By default there are none. */
  origins?: string[];
  /** Plays the sample's live episode once a first reader has come. Otherwise `step` does. */
  play?: boolean;
  /** The console's index.html and assets. The default is beside the built command. */
  consoleFolder?: string | URL;
  reporter?: Reporter;
}

export interface Served {
  /** `http://127.0.0.1:PORT` */
  url: string;
  /** The console's address for the first desk's transcript. */
  transcriptUrl: string;
  /** Adds the next row of the sample's live episode. False when there was none left. */
  step(): boolean;
  close(): Promise<void>;
}

const POLL_MILLIS = 100;
/** About as long as a line takes to read. */
const STEP_MILLIS = 3500;

function sampleContents(): Contents {
  const contents = new Contents(company.name, new Journal({ desks: deskList }));
  contents.title = company.name;
  sampleJournal.forEach((record, index) => contents.add(record, index + 1));
  return contents;
}

/** Gives a function that adds the script's records, as of now, up to its desk's next row. */
function stepper(contents: Contents, script: typeof liveScript): () => boolean {
  const left = [...script];
  const rows = contents.journal.desk(script[0]?.event.chat as string)?.projector.rows ?? [];
  return () => {
    const before = rows.length;
    while (left.length && rows.length === before) contents.add({ ...left.shift(), at_millis: Date.now() }, 0);
    return rows.length > before;
  };
}

/** Keeps the host up with its file and the clock, until `signal` is aborted. */
async function follow(host: Host, input: InputFile | undefined, signal: AbortSignal): Promise<void> {
  while (await sleep(POLL_MILLIS, true, { signal }).catch(() => false)) {
    host.live.expire();
    await input?.update();
    if (input) host.show(input.contents, input.problem);
  }
}

export async function serve(options: ServeOptions = {}): Promise<Served> {
  const { file, port = 0, viewer = PERSON, reporter = { warn: console.warn } } = options;
  const { consoleFolder = new URL(/* @vite-ignore */ './console/', import.meta.url) } = options;
  const input = file === undefined ? undefined : new InputFile(file, reporter);
  const host = new Host((await input?.read(true)) ?? sampleContents(), viewer);
  const doubt = host.contents.doubtAbout(viewer);
  if (doubt) reporter.warn(doubt);
  const folder = typeof consoleFolder === 'string' ? consoleFolder : fileURLToPath(consoleFolder);
  const { fetch } = routes(host, folder, options.origins ?? []);
  const server = createAdaptorServer({ fetch, overrideGlobalObjects: false }) as Server;
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error) => {
    host.streams.close();
    explain(`listen on port ${port}`)(error);
  });

  const closing = new AbortController();
  const following = follow(host, input, closing.signal);
  const step = stepper(host.contents, input ? [] : liveScript);
  let playing: NodeJS.Timeout | undefined;
  if (options.play) {
    server.on('request', ({ url }) => {
      if (url?.endsWith('/events')) playing ??= setInterval(() => step() || clearInterval(playing), STEP_MILLIS);
    });
  }

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const desk = host.contents.firstDesk;
  return {
    url,
    transcriptUrl: desk ? `${url}/#/desks/${encodeURIComponent(desk.id)}/transcript` : `${url}/`,
    step,
    async close() {
      closing.abort();
      clearInterval(playing);
      host.streams.close();
      server.close().closeAllConnections();
      await Promise.all([once(server, 'close'), following]);
    },
  };
}
