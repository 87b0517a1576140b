// Runs the transcript's search, a burst at a time, and keeps its results in step with the query, the rows and the reader.
import type { Wording } from '../../../model/i18n/wording.js';
import type { Viewer } from '../../../model/rows/types.js';
import { parseQuery } from '../../../model/search/index.js';
import type { Timeline } from '../../../model/timeline/timeline.js';
import { BackgroundWork } from '../background-work.js';
import type { HiveElement } from '../hive-element.js';
import { Store } from '../store.js';
import { Matches, type Results } from './matches.js';

export class Search {
  readonly #host: HiveElement;
  readonly #results: Store<Results | undefined>;
  readonly #work = new BackgroundWork(() => this.#results.set(this.#matches?.results()));
  /** What the matches are for. */
  #asked?: { text: string; words: Wording; reader: Viewer };
  #searched?: Timeline;
  #matches?: Matches;

  constructor(host: HiveElement) {
    this.#host = host;
    this.#results = new Store<Results | undefined>(host, undefined);
    host.addController(this);
  }

  /** Undefined when there is nothing left to search. */
  get running(): Promise<void> | undefined {
    return this.#work.running;
  }

  get busy(): boolean {
    return this.#work.busy;
  }

  /** Gives what has been found so far, or undefined for a query that asks for nothing. Call it in each update. */
  resultsFor(text: string, timeline: Timeline): Results | undefined {
    const { words, reader } = this.#host;
    const asked = this.#asked;
    if (text !== asked?.text || words !== asked.words || reader !== asked.reader) {
      const query = parseQuery(text, words);
      // New names may change what matches, but the rows on screen stay until they have been searched again.
      const kept = text === asked?.text && reader === asked.reader ? this.#matches : undefined;
      this.#matches = query.tests.length ? new Matches(query, reader, kept) : undefined;
      [this.#asked, this.#searched] = [{ text, words, reader }, undefined];
    }
    if (timeline !== this.#searched) {
      this.#searched = timeline;
      if (this.#matches) this.#work.start(this.#matches.follow(timeline));
      else this.#work.stop();
      this.#results.set(this.#matches?.results());
    }
    return this.#results.value;
  }

  hostDisconnected(): void {
    this.#work.stop();
    this.#searched = undefined;
  }
}
