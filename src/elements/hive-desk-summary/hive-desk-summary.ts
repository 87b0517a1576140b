import { property } from 'lit/decorators.js';
import { FigureElement, type Figure } from '../internal/figure-element.js';
import { HiveQueryEvent } from '../events.js';
import type { HiveTranscript } from '../hive-transcript/hive-transcript.js';

/**
 * A desk in figures: what needs a person, outcomes over time, and each member's moves. Each figure leads to its rows.
 * @tag hive-desk-summary
 * @fires {HiveQueryEvent} hive-query - The reader picked a figure. `detail.query` is the search for its rows.
 * @fires {HiveErrorEvent} hive-error - A row could not be read.
 * @csspart summary - The card.
 * @csspart coverage - How much history it covers.
 * @csspart usage - The tokens and the cost, where rows give them.
 * @csspart attention - What needs a person.
 * @csspart outcomes - The outcomes, in all and over time.
 * @csspart members - Each member's moves.
 * @csspart figure - A button that leads to a figure's rows, with `data-query`.
 */
export class HiveDeskSummary extends FigureElement {
  /** The id of a transcript in the same document or shadow root, which then searches for each figure picked. */
  @property() for?: string;

  protected override async loadFigure(): Promise<Figure> {
    return new (await import('./summary-figure.js')).SummaryFigure(this, (query) => this.#pick(query));
  }

  #pick(query: string): void {
    const root = this.getRootNode() as Document | ShadowRoot;
    if (this.for) (root.getElementById(this.for) as HiveTranscript | null)?.setQuery?.(query);
    this.dispatchEvent(new HiveQueryEvent(query));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hive-desk-summary': HiveDeskSummary;
  }
}
