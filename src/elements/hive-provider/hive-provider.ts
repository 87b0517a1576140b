import { css, html, type TemplateResult } from 'lit';
import { HiveElement } from '../internal/hive-element.js';

/**
 * Hands its settings to every element inside it, and shows nothing of its own.
 * @tag hive-provider
 * @slot - Any content.
 */
export class HiveProvider extends HiveElement {
  static override styles = css`
    :host { display: contents; }
    :host([hidden]) { display: none !important; }
  `;

  protected override render(): TemplateResult {
    return html`<slot></slot>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hive-provider': HiveProvider;
  }
}
