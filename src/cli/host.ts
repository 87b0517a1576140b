// The company that `serve` stands in for: its desks as one viewer may see them, and the stream of their changes.
import { randomUUID } from 'node:crypto';
import type { MessageView, Viewer } from '../model/rows/types.js';
import type { Contents } from './contents.js';
import { LiveEpisodes } from './live-episodes.js';
import { Streams } from './streams.js';
import { deskItem, rowFrame } from './wire.js';

export class Host {
  readonly streams = new Streams();
  readonly live = new LiveEpisodes((frame) => this.streams.send(frame));
  /** Names this reading of the file, so that a client can drop the rows of another. */
  version!: string;
  contents!: Contents;

  /** Why the file can no longer be read. */
  #problem?: string;
  /** The desks as clients last knew them, in JSON. */
  #toldDesks = '';
  #isDesksCheckDue = false;

  constructor(
    contents: Contents,
    readonly viewer: Viewer,
  ) {
    this.show(contents);
  }

  /** The frame that opens each stream, and is sent again when it changes. */
  get versionFrame(): object {
    const shownTo = this.viewer.kind === 'agent' ? this.viewer.id : undefined;
    return { type: 'history_version', version: this.version, problem: this.#problem, shownTo };
  }

  /** The one item of `/companies`. */
  get company(): object {
    const { journal, names, name } = this.contents;
    return { id: journal.company, name: names.title ?? journal.company ?? name };
  }

  /** The answer to `/desks`. */
  get desks(): object[] {
    return this.contents.journal.desks.map(deskItem);
  }

  /** Serves these contents from now on. A `problem` says why they may be out of date. */
  show(contents: Contents, problem?: string): void {
    const isAnother = contents !== this.contents;
    if (!isAnother && problem === this.#problem) return;
    this.#problem = problem;
    if (isAnother) this.#replace(contents);
    else this.streams.send(this.versionFrame);
  }

  /** Streams a row that is still being written. It is in no page of history. */
  draft(chatId: string, row: MessageView, position: number): void {
    this.streams.send(rowFrame(chatId, row, position));
  }

  #replace(contents: Contents): void {
    this.contents = contents;
    this.version = randomUUID();
    this.#toldDesks = JSON.stringify(this.desks);
    this.streams.send(this.versionFrame);
    this.streams.send({ type: 'stream_gap', missed: 0 });
    this.live.reset(contents.journal.desks);
    contents.journal.onRow = (desk, row, position) => {
      this.streams.send(rowFrame(desk.id, desk.projector.rowAt(position, this.viewer)!, position));
      this.live.take(desk, row);
      if (!this.#isDesksCheckDue) setImmediate(() => this.#checkDesks());
      this.#isDesksCheckDue = true;
    };
  }

  /** A row can open a desk, name it, add to its members or show that it deliberates. */
  #checkDesks(): void {
    this.#isDesksCheckDue = false;
    const desks = JSON.stringify(this.desks);
    if (desks !== this.#toldDesks) this.streams.send({ type: 'desks_changed' });
    this.#toldDesks = desks;
  }
}
