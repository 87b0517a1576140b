// The company that `serve` stands in for: its desks as one viewer may see them, and the stream of their changes.
import { randomUUID } from 'node:crypto';
import type { Viewer } from '../model/rows/types.js';
import type { Contents } from './contents.js';
import { LiveEpisodes } from './live-episodes.js';
import { Streams } from './streams.js';
import { rowFrame } from './wire.js';

export class Host {
  readonly streams = new Streams();
  readonly live = new LiveEpisodes((frame) => this.streams.send(frame));
  /** The frame that names this reading of the file, so that a client can drop the rows of another. */
  version!: object;
  contents!: Contents;

  constructor(
    contents: Contents,
    readonly viewer: Viewer,
  ) {
    this.show(contents);
  }

  /** Serves these contents from now on, if it does not already. */
  show(contents: Contents): void {
    if (contents === this.contents) return;
    this.contents = contents;
    this.version = { type: 'history_version', version: randomUUID() };
    this.streams.send(this.version);
    this.streams.send({ type: 'stream_gap', missed: 0 });
    this.live.reset(contents.journal.desks);
    contents.journal.onRow = (desk, row, position) => {
      this.streams.send(rowFrame(desk.id, row, position, this.viewer));
      this.live.take(desk, row);
    };
  }
}
