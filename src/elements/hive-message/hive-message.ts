import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { readThread } from '../../model/timeline/referrals.js';
import type { MessageView } from '../../model/rows/types.js';
import { baseStyles } from '../internal/theme/base.styles.js';
import { HiveElement } from '../internal/hive-element.js';
import { markdownStyles } from '../internal/row/markdown.styles.js';
import { renderRow } from '../internal/row/row.js';
import { rowStyles } from '../internal/row/row.styles.js';
import { Presenter } from '../internal/presenter.js';

/**
 * One row: who said what, in which role and to whom.
 * @tag hive-message
 * @fires {HiveNavigateEvent} hive-navigate - The reader followed a cite or a referral's link. Cancelable.
 * @fires {HiveErrorEvent} hive-error - The row could not be read.
 * @csspart row - The row, with `data-id`. Its inline-start border is the stripe. Also named `move-commit` and so on.
 * @csspart badge - The move's badge. Also named `move-commit` and so on.
 * @csspart avatar - The author's initials or picture.
 * @csspart author - The author's name.
 * @csspart to - Whom the row addresses, or hands the work to.
 * @csspart state - The chip for a row's `status`. Also named `state-waiting` and so on, as the row is `row-waiting`.
 * @csspart usage - The model, tokens and cost.
 * @csspart mention - A chip for an agent or a desk that the text mentions.
 * @csspart reasoning - The reasoning, folded to a preview.
 * @csspart attachment - A file's chip.
 * @csspart picture - An attachment that is an embedded picture.
 * @csspart trouble - A step that failed or asked for approval, shown while the steps are folded.
 * @csspart step-input - A step's input.
 * @csspart step-output - A step's output.
 * @csspart step-error - Why a step failed.
 * @csspart audience - The `aside between …` label.
 * @csspart topic - The `#topic`.
 * @csspart cite - A link to a row that this one cites or answers.
 * @csspart time - When it was written.
 * @csspart action - A small control. Also named `action-source`, `action-link`, `action-copy` or `action-copy-code`.
 * @csspart body - The text.
 * @csspart fold - The button that unfolds a long text.
 * @csspart source - The exact source, shown in place of the text.
 * @csspart stub - What stands for a text that this viewer may not read.
 * @csspart steps - The tool steps.
 * @csspart step - One tool step.
 * @csspart referral - A question to another desk.
 * @csspart referral-answer - Its answer, or the host's word that there was none.
 * @csspart report - The host's report of an outcome.
 * @csspart notice - What stands for a row that could not be read or loaded.
 */
export class HiveMessage extends HiveElement {
  static override styles = [baseStyles, markdownStyles, rowStyles];

  /** The row. */
  @property({ attribute: false }) message?: MessageView;
  /** The referral rows that hang under it. */
  @property({ attribute: false }) thread?: readonly MessageView[];

  readonly #presenter = new Presenter(this);

  protected override willUpdate(changed: PropertyValues<this>): void {
    super.willUpdate(changed);
    const { message, thread } = this;
    if (changed.has('message') || changed.has('thread')) {
      this.#presenter.read(
        message === undefined || message === null ? [] : [message, ...(Array.isArray(thread) ? thread : [])],
      );
    }
    this.#presenter.present({ isApart: true });
  }

  protected override render(): unknown {
    const { view } = this.#presenter;
    const [row, ...thread] = Array.from({ length: view.timeline.size }, (_, at) =>
      view.timeline.rowAt(at, view.viewer),
    );
    if (!row) return nothing;
    const referrals = readThread(row, view.referralsAt(row.id) ? [row, ...thread] : thread);
    return html`<div class=${this.rootClass('fluid')}>${renderRow(view, row, referrals)}${this.#presenter.announcer.render()}</div>`;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#presenter.loading;
    return super.getUpdateComplete();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hive-message': HiveMessage;
  }
}
