// Numbers the parts of the element inside it, and names them from the manifest.
import { css, html, LitElement, svg } from 'lit';
import { declarationOf } from './api.js';

interface Callout {
  box: DOMRect;
  pin: { x: number; y: number };
}

/** The height of the bands, above and below, that the numbers stand in. */
const BAND = 34;
const PIN_GAP = 24;

class Anatomy extends LitElement {
  static override properties = { parts: {}, callouts: { state: true }, current: { state: true } };
  static override styles = css`
    :host { --ink: light-dark(#c026a3, #f58fe0); display: block; }
    .figure { position: relative; padding-block: ${BAND}px; }
    svg { position: absolute; inset: 0; width: 100%; height: 100%; overflow: visible; pointer-events: none; }
    rect, line { fill: none; stroke: var(--ink); opacity: 0.55; }
    .current rect { fill: var(--ink); opacity: 0.25; }
    circle { fill: var(--ink); }
    text { fill: var(--stage-color-surface); font-size: 11px; font-weight: 700; text-anchor: middle; dominant-baseline: central; }
    ol { margin: 16px 0 0; padding: 0; columns: 19em; column-gap: 24px; font-size: 0.93em; }
    li { margin-inline-start: 1.9em; padding-block: 3px; break-inside: avoid; color: var(--stage-color-muted); }
    li::marker { color: var(--ink); font-weight: 700; }
    code { color: var(--stage-color-text); font: 600 0.95em var(--stage-font-mono); }
  `;

  declare parts: string[];
  declare callouts?: Callout[];
  declare current?: number;
  readonly #resizes = new ResizeObserver(() => this.#measure());

  get #subject(): LitElement {
    return this.firstElementChild as LitElement;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  protected override render(): unknown {
    const { cssParts } = declarationOf(this.#subject.localName);
    return html`<div class="figure">
        <slot></slot>
        <svg aria-hidden="true">${this.callouts?.map((callout, at) => this.#renderCallout(callout, at))}</svg>
      </div>
      <ol @pointerleave=${() => (this.current = undefined)}>
        ${this.parts.map((part, at) => html`<li @pointerenter=${() => (this.current = at)}><code>${part}</code> ${cssParts!.find(({ name }) => name === part)!.description!.replaceAll('`', '')}</li>`)}
      </ol>`;
  }

  #renderCallout({ box, pin }: Callout, at: number): unknown {
    return svg`<g class=${at === this.current ? 'current' : ''}>
      <rect x=${box.x} y=${box.y} width=${box.width} height=${box.height} rx="3" />
      <line x1=${pin.x} x2=${pin.x} y1=${pin.y} y2=${pin.y < box.y ? box.top : box.bottom} />
      <circle cx=${pin.x} cy=${pin.y} r="9" /><text x=${pin.x} y=${pin.y}>${at + 1}</text>
    </g>`;
  }

  async #measure(): Promise<void> {
    await this.#subject.updateComplete;
    await document.fonts.ready;
    if (!this.isConnected) return;
    const frame = this.renderRoot.querySelector('.figure')!.getBoundingClientRect();
    const boxes = this.parts.map((part) => {
      const { x, y, width, height } = this.#subject.renderRoot
        .querySelector(`[part~=${part}]`)!
        .getBoundingClientRect();
      const [left, top] = [x - frame.x, y - frame.y].map((edge) => Math.round(edge) - 0.5);
      return new DOMRect(left, top, Math.round(width) + 1, Math.round(height) + 1);
    });
    // Narrow parts choose first. A wide one's line stands near its end, where it crosses the least text.
    const pins = new Map<DOMRect, Callout['pin']>();
    for (const box of boxes.toSorted((a, b) => a.width - b.width)) {
      const y = box.top <= frame.height - box.bottom + 2 ? BAND / 3 : frame.height - BAND / 3;
      let x = box.x + Math.round(box.width * (box.width > 200 ? 0.8 : 0.5));
      while ([...pins.values()].some((pin) => pin.y === y && Math.abs(pin.x - x) < PIN_GAP) && x > box.x + 4) x -= 2;
      pins.set(box, { x, y });
    }
    this.callouts = boxes.map((box) => ({ box, pin: pins.get(box)! }));
  }
}

customElements.define('story-anatomy', Anatomy);

/** A story that shows `subject` with its parts named. */
export const anatomy = (parts: string, subject: unknown) =>
  html`<story-anatomy .parts=${parts.split(' ')}>${subject}</story-anatomy>`;
