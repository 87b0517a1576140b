// Rows that come while the transcript is open: following them, counting those off screen, and announcing them.
import { outcomeLabel, speakerName } from '../../model/i18n/labels.js';
import { titleOf } from '../../model/i18n/labels.js';
import type { EpisodeList } from '../internal/list/episode-list.js';
import { headerKey } from '../internal/list/outline.js';

/** A screen reader hears at most one notice in this time. */
const BATCH_MILLIS = 800;
/** Of a batch, only this many of the last rows are looked at for outcomes. */
const MOST_ANNOUNCED = 20;

export class Arrivals {
  /** How many rows have come since the newest was last on screen. */
  unseen = 0;

  readonly #list: EpisodeList;
  #newestId?: string;
  #unspoken = 0;
  #follow = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(list: EpisodeList) {
    this.#list = list;
  }

  /** Call it after the rows changed and before they are drawn. */
  note(): void {
    const { scene, newestFirst } = this.#list;
    const { timeline } = scene;
    const before = this.#newestId === undefined ? undefined : timeline.positionOf(this.#newestId);
    const last = timeline.size - 1;
    const wasSeen = newestFirst && this.#isNewestVisible();
    this.#newestId = last < 0 ? undefined : timeline.idAt(last);
    if (before === undefined) this.unseen = 0;
    if (before === undefined || before === last) return;
    // Oldest first, the window follows its own end. Newest first, an episode grows downwards from the top.
    this.#follow =
      wasSeen &&
      timeline.groupAt(before) === timeline.groupAt(last) &&
      timeline.groupAt(last) === timeline.groups.at(-1);
    this.unseen += last - before;
    this.#unspoken += last - before;
    this.#timer ??= setTimeout(() => this.#announce(), BATCH_MILLIS);
  }

  /** Call it after any draw or scroll. */
  settle(): void {
    if (this.#follow) {
      this.#follow = false;
      this.#list.window.show(this.#newestKey()!);
    }
    if (this.unseen && this.#isNewestVisible()) this.unseen = 0;
  }

  jump(): void {
    const list = this.#list;
    // The scene's way clears a search that hides the row.
    if (!list.reveal(this.#newestId!, true)) list.scene.reveal?.(this.#newestId!);
    this.unseen = 0;
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#unspoken = 0;
  }

  /** A closed episode shows its new rows in its header. */
  #newestKey(): string | undefined {
    const list = this.#list;
    const position = list.scene.timeline.positionOf(this.#newestId ?? '');
    if (position === undefined) return undefined;
    const { episodeId } = list.scene.timeline.groupAt(position);
    return episodeId !== undefined && !list.isOpen(episodeId) ? headerKey(episodeId) : list.keyFor(this.#newestId!);
  }

  #isNewestVisible(): boolean {
    return this.#list.window.visible.includes(this.#newestKey()!);
  }

  #announce(): void {
    const { scene } = this.#list;
    const { timeline, words, host } = scene;
    const count = Math.min(this.#unspoken, timeline.size);
    this.stop();
    const positions = Array.from({ length: Math.min(count, MOST_ANNOUNCED) }, (_, back) => timeline.size - 1 - back);
    const endings = positions.reverse().flatMap((position) => {
      const episode = this.#list.episodeOf(timeline.groupAt(position));
      if (!episode || episode.report?.id !== timeline.idAt(position)) return [];
      return words.say('announceOutcome', {
        outcome: outcomeLabel(episode, words)!,
        title: titleOf(episode, words).slice(0, 80),
      });
    });
    const only = count === 1 ? timeline.rowAt(positions[0], host.viewer) : undefined;
    const turn =
      only?.hiveMove && words.say('announceRow', { name: speakerName(only, words), move: words.say(only.hiveMove) });
    const rows = only && endings.length ? [] : [turn ?? words.say('newRows', { count })];
    if (count) scene.announce([...rows, ...endings].join('. '));
  }
}
