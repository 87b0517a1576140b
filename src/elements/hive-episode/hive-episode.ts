import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { episodeIdAmong, readId } from '../../model/rows/read-row.js';
import type { MessageView } from '../../model/rows/types.js';
import { HiveElement } from '../internal/hive-element.js';
import { EpisodeList } from '../internal/list/episode-list.js';
import { listStyles } from '../internal/list/list.styles.js';
import { renderAnnouncer } from '../internal/row/scene.js';

/**
 * One deliberation, foldable to its summary. It has every part of `<hive-message>` too.
 * @tag hive-episode
 * @fires {HiveToggleEvent} hive-toggle - The reader opened or closed it.
 * @fires {HiveNavigateEvent} hive-navigate - The reader followed a cite, a mark of the map or a referral's link. Cancelable.
 * @fires {HiveErrorEvent} hive-error - A row could not be read.
 * @csspart episode - The card, with `data-id`.
 * @csspart header - All that shows while it is collapsed.
 * @csspart toggle - The button that opens and closes it, with `aria-expanded`.
 * @csspart title - The trigger: its start when collapsed, the whole of it when open.
 * @csspart avatars - The members.
 * @csspart stats - Turns, members, outcome and duration.
 * @csspart outcome - The outcome's chip. Also named `outcome-committed` and so on.
 * @csspart live - The mark of a running episode.
 * @csspart decision - What was decided, and who committed it.
 * @csspart strip - The moves in order, a mark each.
 * @csspart map - The episode's map, once opened.
 * @csspart turn - A row's turn number.
 * @csspart why - The button that shows the chain behind the decision.
 * @csspart dimmed - A row outside that chain.
 * @csspart marked - The row or header that was last revealed.
 * @csspart preview - The row that a cite leads to, shown on hover and focus.
 */
export class HiveEpisode extends HiveElement {
  static override styles = listStyles;

  /** The episode's rows, trigger and report too, oldest first. Assign a new array to update. */
  @property({ attribute: false }) messages: readonly MessageView[] = [];
  /** Shows the header alone. */
  @property({ type: Boolean, reflect: true }) collapsed = false;
  /** The episode is running. A report overrides this. */
  @property({ type: Boolean }) live = false;
  /** `on` draws only what is near the screen; `off` draws every row. */
  @property() windowing: 'on' | 'off' = 'on';

  readonly #list = new EpisodeList(this, { toggled: (_, open) => (this.collapsed = !open) });

  /** Opens it, and scrolls to and marks one of its rows. Resolves to whether the row was found. */
  async reveal(id: string): Promise<boolean> {
    await this.updateComplete;
    return this.#list.reveal(readId(id) ?? '');
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const list = this.#list;
    list.window.hold();
    super.willUpdate(changed);
    if (changed.has('messages')) list.scene.read(this.messages, episodeIdAmong(this.messages));
    list.openness.reset(this.collapsed ? 'none' : 'all');
    list.live = new Set(this.live ? list.scene.timeline.groups.map(({ episodeId }) => episodeId) : []);
    list.window.windowing = this.windowing !== 'off';
  }

  protected override render(): TemplateResult {
    return html`<div class=${this.rootClass('fluid list alone')}>
      <div class="viewport">${this.#list.render()}</div>
      ${renderAnnouncer(this.#list.scene)}
    </div>`;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#list.atRest();
    return super.getUpdateComplete();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hive-episode': HiveEpisode;
  }
}
