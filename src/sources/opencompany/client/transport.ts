// How the feeds reach a host, and what can go wrong on the way.
import { isObject } from '../../../model/rows/read-row.js';
import { parseJson, stringIn } from '../../json.js';

export interface StreamHandlers {
  onOpen(): void;
  /** One event's `data`. */
  onMessage(data: string): void;
  /** Any bytes, keep-alive comments too. A transport that calls it has its stream dropped when it falls silent. */
  onAlive(): void;
  /** The stream has ended or could not open. The feed unsubscribes and decides when to try again. */
  onError(error?: unknown): void;
}

export interface Transport {
  /** A GET. It resolves for any status, and rejects when the host cannot be reached. */
  request(url: string, options: { signal: AbortSignal }): Promise<{ status: number; text: string }>;
  /** Opens a stream of server-sent events, and returns the function that closes it. */
  subscribe(url: string, handlers: StreamHandlers): () => void;
}

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** A failure to read from the host, with a message fit to show a reader. */
export class HostError extends Error {
  override name = 'HostError';
  /** The HTTP status, if the host answered. */
  readonly status?: number;
  /** The host's own code, such as `unauthorized`. */
  readonly code?: string;

  constructor(message: string, { status, code, cause }: { status?: number; code?: string; cause?: unknown } = {}) {
    super(message, { cause });
    this.status = status;
    this.code = code;
  }

  /** Whether the same request may succeed later with no one's help. */
  get passing(): boolean {
    if (this.code === 'history_changed') return true;
    return this.status === undefined || this.status >= 500 || this.status === 408 || this.status === 429;
  }
}

const NOT_DATA = 'The host sent a page instead of data. Check its address, and that you are signed in.';

function parsed(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

export function errorOf(status: number, text = ''): HostError {
  const body = parsed(text);
  const code = isObject(body) ? stringIn(body.code) : undefined;
  let message = `The host answered with error ${status}.`;
  if (status < 300) message = NOT_DATA;
  else if (status === 401) message = 'You are not signed in to the host. Sign in, then try again.';
  else if (code === 'password_change_required') message = 'Change your password on the host, then try again.';
  else if (status === 403) message = 'The host does not allow you to read this.';
  else if (code === 'company_not_found') message = 'The host has no such company.';
  else if (code === 'history_changed') message = 'The host’s history has changed.';
  return new HostError(message, { status, code });
}

/** Whatever a transport failed with, as a HostError. It may carry a `status`. */
export function asHostError(cause: unknown): HostError {
  if (cause instanceof HostError) return cause;
  if (isObject(cause) && typeof cause.status === 'number') return errorOf(cause.status, stringIn(cause.text));
  return new HostError('The host cannot be reached.', { cause });
}

export const severalCompanies = (ids: string[]): HostError =>
  new HostError(`The host has several companies. Name one of them: ${ids.join(', ')}.`, {
    status: 404,
    code: 'company_required',
  });

/** A page cannot tell a host that is down from one that does not let its origin in. */
export function withOriginHint(error: HostError, url: string): HostError {
  const page = globalThis.location?.origin;
  if (error.status !== undefined || !page || !/^(https?:)?\/\//i.test(url) || url.startsWith(`${page}/`)) return error;
  const hint = `If it is running, add ${page} to its OPENCOMPANY_CORS_ORIGINS.`;
  return new HostError(`${error.message} ${hint}`, { cause: error.cause });
}

export function readAnswer({ status, text }: { status: number; text: string }): unknown {
  const body = status < 300 ? parsed(text) : undefined;
  if (body !== undefined) return body;
  // A list that stops short was cut on the way, and will come whole next time.
  throw status < 300 && text.startsWith('[')
    ? new HostError('The host’s answer was cut short.')
    : errorOf(status, text);
}

export function asList(body: unknown): unknown[] {
  if (Array.isArray(body)) return body;
  throw new HostError('The host’s answer is not a list. Check its address.', { status: 200 });
}
