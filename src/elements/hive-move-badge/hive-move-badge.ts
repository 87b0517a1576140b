import { css, html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { isMove, type HiveMoveKind } from '../../model/rows/moves.js';
import { baseStyles } from '../internal/theme/base.styles.js';
import { HiveElement } from '../internal/hive-element.js';
import { renderBadge } from '../internal/row/pieces.js';

/**
 * A move's badge alone, for a page's own message row.
 * @tag hive-move-badge
 * @csspart badge - The badge. Also named `move-commit` and so on.
 */
export class HiveMoveBadge extends HiveElement {
  static override styles = [
    baseStyles,
    css`
      :host, .root { display: inline-flex; vertical-align: middle; }
    `,
  ];

  /** The move. Without one there is no badge; one that is not known reads `unknown`. */
  @property() move?: HiveMoveKind | keyof HiveOwnMoves;

  protected override render(): unknown {
    if (!this.move) return nothing;
    return html`<span class=${this.rootClass()}>${renderBadge(isMove(this.move) || this.words.ownMoves.includes(this.move) ? this.move : 'unknown', this.words)}</span>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hive-move-badge': HiveMoveBadge;
  }
}
