// Starts the HTTP host, on a file or on the sample company.
import { createAdaptorServer } from '@hono/node-server';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { PERSON } from '../model/rows/privacy.js';
import type { Viewer } from '../model/rows/types.js';
import { Host } from './host.js';
import { InputFile, type Reporter } from './input-file.js';
import { explain } from './user-error.js';
import { routes } from './routes.js';
import { Player, sampleContents } from './sample.js';

export interface ServeOptions {
  /** A file or a company's folder. Without one, the sample company is served. */
  file?: string;
  /** The default, 0, is any free port. */
  port?: number;
  /** The default is a person. */
  viewer?: Viewer;
  /** The other origins whose pages may read it. By default there are none. */
  origins?: string[];
  /** Plays the sample's live episode once a first reader has come, with its dates moved up to today. Otherwise `step` does. */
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

function ignoreAbort(error: Error): void {
  if (error.name !== 'AbortError') throw error;
}

/** Keeps the host up with its file and the clock, until `signal` is aborted. */
async function follow(host: Host, input: InputFile | undefined, signal: AbortSignal): Promise<void> {
  while (await sleep(POLL_MILLIS, true, { signal }).catch(() => false)) {
    host.live.update(host.contents.journal);
    await input?.update();
    if (input) host.show(input.contents, input.problem);
  }
}

export async function serve(options: ServeOptions = {}): Promise<Served> {
  const { file, port = 0, viewer = PERSON, reporter = { warn: console.warn } } = options;
  const { consoleFolder = new URL(/* @vite-ignore */ './console/', import.meta.url) } = options;
  const input = file === undefined ? undefined : await InputFile.at(file, reporter);
  const host = new Host((await input?.read(true)) ?? sampleContents(Boolean(options.play)), viewer);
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
  const player = input ? undefined : new Player(host);
  let playing: Promise<void> | undefined;
  if (options.play) {
    server.on('request', ({ url }) => {
      if (url?.endsWith('/events')) playing ??= player?.play(closing.signal).catch(ignoreAbort);
    });
  }

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const desk = host.contents.firstDesk;
  return {
    url,
    transcriptUrl: desk ? `${url}/#/desks/${encodeURIComponent(desk.id)}/transcript` : `${url}/`,
    step: () => player?.step() ?? false,
    async close() {
      closing.abort();
      host.streams.close();
      server.close().closeAllConnections();
      await Promise.all([once(server, 'close'), following, playing]);
    },
  };
}
