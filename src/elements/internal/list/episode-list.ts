// The list of episodes and rows inside <hive-transcript> and <hive-episode>.
import { html, nothing, type TemplateResult } from 'lit';
import { Route } from 'lucide';
import { isShownElsewhere, type Episode } from '../../../model/timeline/episode.js';
import { readReferrals } from '../../../model/timeline/referrals.js';
import type { Group } from '../../../model/timeline/group.js';
import type { HiveElement } from '../hive-element.js';
import { icon } from '../theme/icon.js';
import { Lazy } from '../lazy.js';
import { isPrinting } from '../page.js';
import { renderHeader } from '../episode/header.js';
import { HiveToggleEvent } from '../../events.js';
import { renderRow } from '../row/row.js';
import { Scene } from '../row/scene.js';
import { Cards, type CardSpec, type LineSpec } from './cards.js';
import { FlowWindow } from './flow-window.js';
import type { Lines } from './flow.js';
import { Openness } from './openness.js';
import { headerKey, Outline, rowKey } from './outline.js';

export interface ListHooks {
  toggled?(episodeId: string, open: boolean): void;
  settled?(drew: boolean): void;
}

export class EpisodeList implements Lines {
  newestFirst = false;
  live: ReadonlySet<unknown> = new Set();
  /** The groups that a search leaves; undefined for all. */
  found?: readonly Group[];
  outline: Outline;

  readonly scene: Scene;
  readonly window = new FlowWindow(this);
  readonly cards = new Cards();
  readonly openness = new Openness();
  readonly tools: Lazy<typeof import('../tools.js')>;
  readonly #host: HiveElement;
  readonly #hooks: ListHooks;
  #content?: HTMLElement;

  constructor(host: HiveElement, hooks: ListHooks) {
    this.#host = host;
    this.#hooks = hooks;
    host.addController(this);
    this.scene = new Scene(host);
    this.scene.reveal = (id) => this.reveal(id);
    this.tools = new Lazy(host, () => import('../tools.js'));
    this.outline = this.#newOutline();
  }

  get count(): number {
    return this.outline.count;
  }

  hostUpdate(): void {
    this.outline = this.#newOutline();
  }

  hostUpdated(): void {
    const root = this.#host.renderRoot;
    this.#content ??= root.querySelector<HTMLElement>('.content')!;
    if (this.#host.isConnected) this.window.connect(root.querySelector('.viewport')!, this.#content);
    if (isPrinting()) this.window.drawAll();
    else this.window.refresh();
  }

  hostDisconnected(): void {
    this.window.disconnect();
  }

  /** Goes inside the viewport. The window fills it. */
  render(before: unknown = nothing, after: unknown = nothing): TemplateResult {
    return html`<div class="flow">${before}<div></div>
      <div class="content" @click=${this.#onClick} @pointerover=${this.#onPoint} @focusin=${this.#onPoint}></div>
      <div></div>${after}</div>`;
  }

  keyAt(index: number): string {
    return this.outline.keyAt(index);
  }

  indexOf(key: string): number {
    return this.outline.indexOf(key);
  }

  /** Older rows will come between a partial episode's header and the rows under it. */
  isSteady(index: number): boolean {
    if (!this.scene.hasOlder) return true;
    const { group, position } = this.outline.lineAt(index);
    return position !== undefined || !this.scene.isPartial(this.episodeOf(group)!);
  }

  lengthAt(index: number): number {
    const { position } = this.outline.lineAt(index);
    return position === undefined ? 0 : this.scene.timeline.rowAt(position, this.#host.viewer).text.length;
  }

  draw(start: number, end: number): HTMLElement[] {
    const near: number[] = [];
    for (let index = start; index < end; index++) near.push(index);
    const inUse = this.#keysInUse().map((key) => this.indexOf(key));
    const far = inUse.filter((index) => index >= 0 && (index < start || index >= end));
    const indices = far.length ? [...new Set([...near, ...far])].sort((a, b) => a - b) : near;
    const groups = new Map<Group, [CardSpec, Episode | undefined]>();
    const lines = indices.map((index) => {
      const { group, position } = this.outline.lineAt(index);
      if (!groups.has(group)) groups.set(group, this.#cardOf(group));
      const [card, episode] = groups.get(group)!;
      return position === undefined ? this.#headerLine(card, episode!) : this.#rowLine(card, position, episode);
    });
    this.cards.draw(this.#content!, lines);
    this.scene.content.sweep();
    const first = indices.indexOf(start);
    return near.map((_, at) => this.cards.boxOf(lines[first + at].key)!);
  }

  settled(drew: boolean): void {
    this.#hooks.settled?.(drew);
  }

  episodeOf(group: Group): Episode | undefined {
    return group.episodeId === undefined ? undefined : this.scene.timeline.episodeOf(group, this.#host.viewer);
  }

  isOpen(episodeId: string): boolean {
    return isPrinting() || this.openness.isOpen(episodeId);
  }

  toggle(episodeId: string, open = !this.isOpen(episodeId)): void {
    if (open === this.isOpen(episodeId)) return;
    this.window.keep(headerKey(episodeId));
    this.openness.choose(episodeId, open);
    this.#hooks.toggled?.(episodeId, open);
    this.#host.requestUpdate();
    this.#host.dispatchEvent(new HiveToggleEvent(episodeId, !open));
  }

  /** The line that shows a row or an episode: a trigger is in its header, and a referral under the row that asked. */
  keyFor(id: string): string | undefined {
    const { timeline } = this.scene;
    const position = timeline.positionOf(id);
    if (position === undefined) return timeline.episodeGroup(id) && headerKey(id);
    const episode = this.episodeOf(timeline.groupAt(position));
    if (episode?.trigger?.id === id) return headerKey(episode.id);
    return rowKey(episode?.shownUnder.get(id) ?? id);
  }

  /** Opens, scrolls to and marks a row or an episode. Focus follows if it was in the list. */
  reveal(id: string, follow = this.#content?.matches(':focus-within')): boolean {
    const key = this.keyFor(id);
    if (!key) return false;
    const { timeline } = this.scene;
    const position = timeline.positionOf(id);
    const episodeId = position === undefined ? id : timeline.groupAt(position).episodeId;
    if (episodeId !== undefined) {
      this.openness.choose(episodeId, true);
      this.#hooks.toggled?.(episodeId, true);
    }
    this.scene.marked = id;
    this.scene.redraw();
    this.#host.flush();
    // A search may hide it, and then another line stands for it, or none.
    const index = this.indexOf(key);
    if (index < 0 || this.keyAt(index) !== key) return false;
    if (follow) this.moveTo(key);
    else this.window.show(key);
    this.cards
      .boxOf(key)
      ?.querySelector('.referral .marked')
      ?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    return true;
  }

  /** What takes focus for a line. A line whose row is shown elsewhere has nothing. */
  stopOf(key: string): HTMLElement | null | undefined {
    const box = this.cards.boxOf(key);
    return box?.querySelector<HTMLElement>('.toggle') ?? box?.querySelector<HTMLElement>('.stop:last-of-type');
  }

  /** Shows a line and puts the focus on it. */
  moveTo(key: string, atTop = false): void {
    this.window.show(key, atTop);
    this.stopOf(key)?.focus({ preventScroll: true });
  }

  /** Whether a line's row is shown at another line. */
  isBlank(index: number): boolean {
    const { group, position } = this.outline.lineAt(index);
    return position !== undefined && isShownElsewhere(this.scene.timeline.idAt(position), this.episodeOf(group));
  }

  /** Switches an episode's map or its chain on or off, and opens the episode. */
  async flip(what: 'map' | 'why', episodeId: string): Promise<void> {
    const hasDecision = this.episodeOf(this.scene.timeline.episodeGroup(episodeId)!)!.decision;
    if (what === 'why' && !(hasDecision && (await this.tools.get()))) return;
    this.scene.turn(what, episodeId, !this.isOpen(episodeId) || !this.scene.isOn(what, episodeId));
    this.toggle(episodeId, true);
  }

  copyRecord(episodeId: string): Promise<void> {
    return this.scene.copy(`record ${episodeId}`, async () =>
      (await this.tools.get())!.recordOf(this.scene, episodeId),
    );
  }

  /** Resolves when the tools in use have loaded and drawn. */
  async atRest(): Promise<void> {
    await this.tools.loading;
    const maps = this.#content?.querySelectorAll('hive-episode-map') ?? [];
    await Promise.all(Array.from(maps, (map) => map.updateComplete));
  }

  #newOutline(): Outline {
    const { timeline } = this.scene;
    const groups = (isPrinting() ? undefined : this.found) ?? timeline.groups;
    return new Outline(timeline, groups, this.newestFirst, (id) => this.isOpen(id));
  }

  /** Lines that hold the focus or a selection stay drawn, however far away they are. */
  #keysInUse(): string[] {
    const root = this.#host.shadowRoot!;
    const [range] = getSelection()?.getComposedRanges({ shadowRoots: [root] }) ?? [];
    const selected =
      range &&
      !range.collapsed &&
      root.contains(range.startContainer) &&
      root.contains(range.endContainer) &&
      new Range();
    if (selected) {
      selected.setStart(range.startContainer, range.startOffset);
      selected.setEnd(range.endContainer, range.endOffset);
    } else if (!this.#content!.matches(':focus-within')) return [];
    return this.cards.keysWhere(
      (box) => box.matches(':focus-within') || Boolean(selected && selected.intersectsNode(box)),
    );
  }

  #cardOf(group: Group): [CardSpec, Episode | undefined] {
    const episode = this.episodeOf(group);
    const moves = episode?.rows.some((row) => row.hiveMove) ? ' moves' : '';
    const className = episode ? `card${moves}${this.isOpen(episode.id) ? ' open' : ''}` : 'card open loose';
    return [{ episodeId: group.episodeId, className }, episode];
  }

  #headerLine(card: CardSpec, episode: Episode): LineSpec {
    const { scene } = this;
    const { id } = episode;
    const [open, live] = [this.isOpen(id), this.live.has(id)];
    const toggle = (): void => this.toggle(id);
    const copyRecord = (): unknown => this.copyRecord(id);
    const render = (): unknown =>
      renderHeader(scene, episode, { open, live, toggle, copyRecord, map: this.#renderMap(episode) });
    return { key: headerKey(id), card, kind: 'header', inputs: [scene.version, episode, open, live], render };
  }

  #renderMap({ id, rows }: Episode): unknown {
    if (!this.scene.isOn('map', id)) return nothing;
    const follow = (event: CustomEvent): void => {
      event.stopPropagation();
      this.scene.navigate(event.detail, event);
    };
    return html`<hive-episode-map part="map" .messages=${rows} exportparts="lane, mark" ?has-older=${this.scene.hasOlder} @hive-navigate=${follow}></hive-episode-map>`;
  }

  #rowLine(card: CardSpec, position: number, episode?: Episode): LineSpec {
    const { scene } = this;
    const row = scene.timeline.rowAt(position, this.#host.viewer);
    const key = rowKey(row.id);
    if (isShownElsewhere(row.id, episode)) return { key, card, kind: 'blank', inputs: [], render: () => nothing };
    const referrals = episode ? episode.referralsAt.get(row.id) : readReferrals([row], () => false);
    const chain = episode?.decision && scene.isOn('why', episode.id) ? this.tools.value?.chainOf(episode) : undefined;
    const dimmed = chain && !chain.has(row.id) && row !== episode!.report;
    const live = Boolean(episode && !episode.outcome && this.live.has(episode.id));
    // A cite's label, a referral and the report's action change with the rows round them.
    const context = (row.cites || row.target || referrals?.length || row === episode?.report) && [
      episode,
      live,
      scene.timeline.size,
    ];
    const inputs = [scene.version, row, scene.turnNumber(row, episode), dimmed, ...(context || [])];
    const afterReport = row === episode?.report ? this.#renderWhy(episode) : undefined;
    const render = (): unknown => renderRow(scene, row, { episode, referrals, live, dimmed, afterReport });
    return { key, card, kind: row.byHost ? 'note' : 'turn', move: row.hiveMove, inputs, render };
  }

  #renderWhy({ id, decision }: Episode): unknown {
    if (!decision) return nothing;
    const { scene } = this;
    return html`<button part="why" class="quiet" aria-pressed=${scene.isOn('why', id)} @click=${() => this.flip('why', id)}>${icon(Route)}${scene.words.say('why')}</button>`;
  }

  /** What the reader presses stays under the pointer, however its line changes. */
  readonly #onClick = {
    capture: true,
    handleEvent: ({ target }: Event): void => {
      const key = (target as Element).closest('button:not(.cite)') && this.cards.keyOf(target);
      if (!key) return;
      this.window.keep(key);
      this.#host.requestUpdate();
    },
  };

  readonly #onPoint = async ({ target }: Event): Promise<void> => {
    const cite = (target as Element).closest<HTMLElement>('.cite');
    if (cite) (await this.tools.get())?.preview(this.scene, cite);
  };
}
