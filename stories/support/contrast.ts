// The contrast of the badge or chip beside it, from the colours that the browser drew.
import { html, LitElement } from 'lit';

const AA = 4.5;
const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;

/** A canvas reads a colour in any notation. The formula is WCAG's. */
function luminanceOf(colour: string): number {
  canvas.fillStyle = colour;
  canvas.fillRect(0, 0, 1, 1);
  const [red, green, blue] = Array.from(canvas.getImageData(0, 0, 1, 1).data, (byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

class Contrast extends LitElement {
  /** Whenever `inputs` changes, the colours may have. */
  static override properties = { inputs: { attribute: false }, ratio: { state: true } };
  declare ratio?: number;

  protected override render(): unknown {
    if (!this.ratio) return undefined;
    // Rounding up could show a failing ratio as 4.5.
    const shown = (Math.floor(this.ratio * 10) / 10).toFixed(1);
    return html`${shown}:1 <b>${this.ratio < AA ? 'fails' : 'AA'}</b>`;
  }

  protected override async updated(): Promise<void> {
    const subject = this.previousElementSibling as LitElement;
    await subject.updateComplete;
    if (!this.isConnected) return;
    const { color, backgroundColor } = getComputedStyle(
      subject.renderRoot.querySelector('[part~=badge], [part~=outcome]')!,
    );
    const [darker, lighter] = [color, backgroundColor].map(luminanceOf).sort((a, b) => a - b);
    this.ratio = (lighter + 0.05) / (darker + 0.05);
  }
}

customElements.define('story-contrast', Contrast);

export const contrast = (inputs: object) => html`<story-contrast .inputs=${inputs}></story-contrast>`;
