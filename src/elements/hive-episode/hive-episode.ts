import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { episodeIdAmong, readId } from '../../model/rows/read-row.js';
import type { MessageView } from '../../model/rows/types.js';
import { HiveElement } from '../internal/hive-element.js';
import { List } from '../internal/list/list.js';
import { listStyles } from '../internal/list/list.styles.js';
import { Presenter } from '../internal/presenter.js';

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
 * @csspart gist - One line for what came of it.
 * @csspart decision - The gist, where that is what was decided and who committed it.
 * @csspart sub-agent - The line that unfolds a sub-agent's rows.
 * @csspart nested - The box round one of those rows.
 * @csspart foot - The page's own content at the foot.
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

  readonly #presenter = new Presenter(this, (id) => this.reveal(id));
  readonly #list = new List(this, this.#presenter, { windowing: () => this.windowing !== 'off' });

  constructor() {
    super();
    // It is the first listener, so that the page's own find `collapsed` already set.
    this.addEventListener(
      'hive-toggle',
      ({ target, detail }) => target === this && (this.collapsed = detail.collapsed),
    );
  }

  /** Opens it, and scrolls to and marks one of its rows. Resolves to whether the row was found. */
  async reveal(id: string): Promise<boolean> {
    await this.updateComplete;
    const [list, known] = [this.#list, readId(id) ?? ''];
    const [key, hadFocus] = [list.keyFor(known), list.hasFocus];
    if (!key) return false;
    this.collapsed = false;
    list.mark(known);
    await this.updateComplete;
    if (hadFocus) list.focus(key);
    return true;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const presenter = this.#presenter;
    this.#list.look();
    super.willUpdate(changed);
    presenter.read(this.messages, episodeIdAmong);
    const live = new Set(this.live ? presenter.timeline.groups.map(({ episodeId }) => episodeId) : []);
    presenter.present({ live, opensAll: !this.collapsed });
  }

  protected override render(): TemplateResult {
    return html`<div class=${this.rootClass('fluid list alone')}>
      <div class="viewport">${this.#list.render()}</div>
      ${this.#presenter.announcer.render()}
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
