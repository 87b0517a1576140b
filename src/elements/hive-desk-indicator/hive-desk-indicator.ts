import { css, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { Hexagon } from 'lucide';
import { baseStyles } from '../internal/theme/base.styles.js';
import { HiveElement } from '../internal/hive-element.js';
import { icon } from '../internal/theme/icon.js';

/**
 * The HiveMind mark for a channel rail: an outline, filled while an episode runs.
 * @tag hive-desk-indicator
 * @csspart indicator - The mark. Also named `live` while it is lit.
 */
export class HiveDeskIndicator extends HiveElement {
  static override styles = [
    baseStyles,
    css`
      :host, .root { display: inline-flex; vertical-align: middle; }
      .root { color: var(--_accent); }
      .live .icon { fill: currentColor; }
    `,
  ];

  /** An episode is running on the desk. */
  @property({ type: Boolean, reflect: true }) live = false;

  protected override render(): TemplateResult {
    const state = this.live ? ' live' : '';
    const label = this.words.say(this.live ? 'hiveDeskLive' : 'hiveDesk');
    return html`<span part="indicator${state}" class=${this.rootClass(state)} role="img" aria-label=${label} title=${label}>${icon(Hexagon, this.live ? 'pulsing' : '')}</span>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hive-desk-indicator': HiveDeskIndicator;
  }
}
