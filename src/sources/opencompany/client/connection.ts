// What all the feeds of one company share: the stream, the desks, the team and the runs.
import { readId, type Fields } from '../../../model/rows/read-row.js';
import type { Profile, Viewer } from '../../../model/rows/types.js';
import { deskCalled, readDesk, readMember, type DeskInfo } from '../desks.js';
import { EventStream } from './event-stream.js';
import { fetchTransport } from './fetch-transport.js';
import { idsIn, objectsIn, sameJson } from '../../json.js';
import { Runs } from './runs.js';
import { Backoff, oneAtATime, TIMINGS, type Timings } from './timing.js';
import {
  asHostError,
  asList,
  readAnswer,
  severalCompanies,
  withOriginHint,
  type Fetch,
  HostError,
  type Transport,
} from './transport.js';

export interface HostOptions {
  /** The host's address, such as `https://company.example`. Empty for the page's own origin. */
  host: string;
  /** The company's id. A host with only one needs none. */
  company?: string;
  /** Used in place of the global `fetch`, to add headers. Feeds share a stream only if this is the same function. */
  fetch?: Fetch;
  /** Used in place of any `fetch`. */
  transport?: Transport;
  timings?: Partial<Timings>;
}

export interface ConnectionListener {
  /** Frames may have been missed: the stream has opened, or failed to, or told of a gap. */
  onMissed(): void;
  /** `undefined` stands for an event that could not be read. */
  onFrame(frame: Fields | undefined): void;
  onChange(): void;
}

/** How long the first fetch waits for the stream. A proxy may hold back its headers until the first event. */
const PATIENCE_MILLIS = 1000;

/** These frames say too little, so the host is asked for its approvals and its failed runs. */
const outdatesRecords = ({ type, status, from }: Fields): boolean =>
  type === 'approval_parked' ||
  type === 'approval_resolved' ||
  (type === 'run_status_changed' && [status, from].includes('failed'));

export class Connection {
  /** By credentials, then by address. */
  static readonly #shared = new WeakMap<object, Map<string, Connection>>();

  /** Joins the connection that these options name, opening it if no one has. */
  static join({ host, company, fetch, transport, timings }: HostOptions, listener: ConnectionListener): Connection {
    const api = `${host.replace(/\/+$/, '')}/api/v1`;
    const scope = `${api}/${company ? `companies/${encodeURIComponent(company)}` : 'company'}`;
    const credentials = transport ?? fetch ?? Connection;
    const open = this.#shared.get(credentials) ?? new Map<string, Connection>();
    const connection =
      open.get(scope) ??
      new Connection(api, scope, transport ?? fetchTransport(fetch), { ...TIMINGS, ...timings }, () =>
        open.delete(scope),
      );
    this.#shared.set(credentials, open.set(scope, connection));
    connection.#listeners.add(listener);
    // The feed has yet to keep the connection, so nothing may reach it before this returns.
    queueMicrotask(() => connection.#greet(listener));
    return connection;
  }

  readonly stream: EventStream;
  readonly runs = new Runs();
  /** Undefined until the host has answered. */
  desks?: DeskInfo[];
  members?: Record<string, Profile>;
  /** The runs that failed, each with its cause. */
  failedRuns: Fields[] = [];
  /** The approvals that are open. Undefined if the host does not list them. */
  approvals?: Fields[];
  offersEpisodes = false;
  /** `serve` names each history that it reads. A feed that joins late has missed the frame that said so. */
  version?: string;
  /** The agent that `serve --as` reads its rows for. */
  viewer?: Viewer;
  /** Why `serve` can no longer read its file, while it cannot. */
  sourceError?: HostError;
  /** Why the desks could not be read. */
  desksError?: HostError;
  /** Settles when the desks, the team and the runs are up to date. */
  refreshed: Promise<void> = Promise.resolve();

  readonly #listeners = new Set<ConnectionListener>();
  readonly #closing = new AbortController();
  readonly #backoff: Backoff;
  readonly #refresh = oneAtATime(() => this.#fetchShared());
  /** The chats that are no desk and have already made us look for new ones. */
  readonly #unlisted = new Set<string>();
  #patience?: ReturnType<typeof setTimeout>;
  #begun = false;
  #hasAnswered = false;
  /** The stream knows of runs that the host does not list, so they are read again only if it may have missed some. */
  #areRunsDue = true;

  private constructor(
    private readonly api: string,
    private readonly scope: string,
    private readonly transport: Transport,
    readonly timings: Timings,
    private readonly forget: () => void,
  ) {
    this.#backoff = new Backoff(timings);
    this.stream = new EventStream(`${scope}/events`, transport, timings, {
      onState: () => {
        if (!this.stream.isOpen) this.sourceError = undefined;
        if (this.stream.isOpen || !this.#begun) this.#missed();
        this.#changed();
      },
      onFrame: (frame) => this.#take(frame),
    });
  }

  leave(listener: ConnectionListener): void {
    this.#listeners.delete(listener);
    // An element that is only being moved joins again at once, and keeps its stream.
    queueMicrotask(() => {
      if (this.#listeners.size || this.#closing.signal.aborted) return;
      this.forget();
      this.#closing.abort();
      this.#backoff.cancel();
      this.stream.close();
      clearTimeout(this.#patience);
    });
  }

  /** Whether what happens on the host is being heard of. Otherwise nothing can be said to be running. */
  get isLive(): boolean {
    return this.stream.isOpen && !this.sourceError;
  }

  /** Reopens a stream that is down or in doubt, and reads again what it may have missed. */
  wake(): void {
    this.stream.wake();
    this.#areRunsDue = true;
    this.refreshed = this.#refresh();
  }

  /** The host's companies. */
  async companies(signal?: AbortSignal): Promise<Fields[]> {
    return objectsIn(await this.#get(`${this.api}/companies`, signal));
  }

  /** Reads one of the company's lists. It rejects with a HostError. */
  async list(path: string, signal?: AbortSignal): Promise<unknown[]> {
    try {
      return asList(await this.#get(this.scope + path, signal));
    } catch (error) {
      const mayHaveSeveral =
        (error as HostError).status === 404 && !this.#hasAnswered && this.scope === `${this.api}/company`;
      const companies = mayHaveSeveral ? await this.companies(signal).catch(() => []) : [];
      throw companies.length > 1 ? severalCompanies(idsIn(companies.map(({ id }) => id))) : error;
    }
  }

  /** Reads a list that a host need not offer, or let this reader see. */
  async optionalList(path: string, signal?: AbortSignal): Promise<Fields[] | undefined> {
    return this.#get(this.scope + path, signal).then(
      (body) => (Array.isArray(body) ? objectsIn(body) : undefined),
      (error: HostError) => {
        if (error.passing || error.status === 401) throw error;
        return undefined;
      },
    );
  }

  async #get(url: string, signal = this.#closing.signal): Promise<unknown> {
    const request = new AbortController();
    const abort = (): void => request.abort();
    const timer = setTimeout(abort, this.timings.silenceMillis);
    signal.addEventListener('abort', abort);
    try {
      signal.throwIfAborted();
      // A page's own transport may ignore the signal.
      const givenUp = new Promise<never>((_, reject) => request.signal.addEventListener('abort', reject));
      const body = readAnswer(await Promise.race([this.transport.request(url, { signal: request.signal }), givenUp]));
      this.#hasAnswered ||= url !== `${this.api}/companies`;
      return body;
    } catch (cause) {
      throw this.#hasAnswered ? asHostError(cause) : withOriginHint(asHostError(cause), url);
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', abort);
    }
  }

  #greet(listener: ConnectionListener): void {
    if (!this.#listeners.has(listener)) return;
    if (this.#begun) listener.onMissed();
    else this.#patience ??= setTimeout(() => this.#missed(), PATIENCE_MILLIS);
    if (!this.stream.isOpen) this.stream.wake();
    listener.onChange();
  }

  #missed(): void {
    this.#begun = this.#areRunsDue = true;
    clearTimeout(this.#patience);
    this.refreshed = this.#refresh();
    for (const listener of this.#listeners) listener.onMissed();
  }

  #changed(): void {
    for (const listener of this.#listeners) listener.onChange();
  }

  #take(frame: Fields | undefined): void {
    if (frame) this.runs.take(frame);
    if (frame?.type === 'history_version') this.#takeVersion(frame);
    if (frame && (this.#outdatesDesks(frame) || outdatesRecords(frame))) this.refreshed = this.#refresh();
    for (const listener of this.#listeners) listener.onFrame(frame);
    if (!frame || frame.type === 'stream_gap') this.#missed();
    this.#changed();
  }

  #takeVersion({ version, problem, shownTo }: Fields): void {
    const viewer: Viewer | undefined = typeof shownTo === 'string' ? { kind: 'agent', id: shownTo } : undefined;
    if (!sameJson(viewer, this.viewer)) this.viewer = viewer;
    this.version = readId(version);
    this.sourceError = typeof problem === 'string' ? new HostError(problem, { code: 'source_unreadable' }) : undefined;
  }

  /** `serve` says when its desks change. Any other host shows it only by a frame from a chat that it has not listed. */
  #outdatesDesks({ type, chatId }: Fields): boolean {
    if (type === 'desks_changed') return true;
    if (typeof chatId !== 'string' || deskCalled(this.desks ?? [], chatId) || this.#unlisted.has(chatId)) return false;
    this.#unlisted.add(chatId);
    return true;
  }

  async #loadRuns(): Promise<void> {
    this.#areRunsDue = false;
    const lists = async (): Promise<[Fields[], Fields[]]> => {
      const [runs, episodes] = await Promise.all([
        this.list('/runs?status=pending,running&limit=200'),
        this.optionalList('/episodes?status=open&limit=200'),
      ]);
      // `serve`, which names its history, has its endings among its rows.
      this.offersEpisodes = Boolean(episodes) && !this.version;
      return [objectsIn(runs), episodes ?? []];
    };
    await this.runs.load(lists).catch((error) => {
      this.#areRunsDue = true;
      throw error;
    });
  }

  async #fetchShared(): Promise<void> {
    const objects = async (path: string): Promise<Fields[]> => objectsIn(await this.list(path));
    const keep = <T>(held: T | undefined, read: T): T => (sameJson(held, read) ? held! : read);
    const results = await Promise.allSettled([
      objects('/desks').then((desks) => (this.desks = keep(this.desks, desks.map(readDesk)))),
      objects('/team').then((team) => (this.members = keep(this.members, Object.fromEntries(team.map(readMember))))),
      this.#areRunsDue && this.#loadRuns(),
      this.optionalList('/approvals').then((open) => (this.approvals = keep(this.approvals, open))),
      this.optionalList('/runs?status=failed&limit=200').then(
        (runs = []) => (this.failedRuns = keep(this.failedRuns, runs)),
      ),
    ]);
    if (this.#closing.signal.aborted) return;
    const errors = results.map((result) => (result.status === 'rejected' ? asHostError(result.reason) : undefined));
    this.desksError = errors[0];
    if (errors.some((error) => error?.passing)) this.#backoff.later(() => (this.refreshed = this.#refresh()));
    else this.#backoff.reset();
    this.#changed();
  }
}
