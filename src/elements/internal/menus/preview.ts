// The row that a cite leads to, shown while the cite is pointed at or focused.
import { css, html, render } from 'lit';
import { excerptOf, quoteOf, speakerName } from '../../../model/i18n/labels.js';
import { renderStub } from '../row/body.js';
import { renderAuthor, renderBadge, renderTime } from '../row/pieces.js';
import { renderAudience } from '../row/referral.js';
import type { Scene } from '../row/scene.js';
import { adopt, popoverStyles, showBy } from './popover.js';

/** Long enough for the pointer to cross from the cite to the preview. */
const LINGER_MILLIS = 150;
const IN_USE = ':hover, :focus';

const styles = css`
  .preview { padding: var(--_space) calc(var(--_space) * 1.5); }
`;

class Preview {
  readonly #scene: Scene;
  readonly #box = Object.assign(document.createElement('div'), {
    id: 'preview',
    className: 'preview',
    popover: 'manual',
    role: 'tooltip',
  });
  #cite?: HTMLElement;
  #shown?: AbortController;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#box.part.value = 'preview';
    adopt(scene.host, popoverStyles, styles);
    scene.host.addController(this);
  }

  /** Who is reading may have changed. */
  hostUpdated(): void {
    if (this.#cite && !this.#draw(this.#cite)) this.hide();
  }

  hostDisconnected(): void {
    this.hide();
  }

  show(cite: HTMLElement): void {
    if (cite === this.#cite) return;
    this.hide();
    if (!this.#draw(cite)) return;
    this.#cite = cite;
    cite.setAttribute('aria-describedby', this.#box.id);
    cite.closest('.root')!.append(this.#box);
    showBy(this.#box, cite);

    const { signal } = (this.#shown = new AbortController());
    const leave = (): unknown =>
      setTimeout(
        () => signal.aborted || cite.matches(IN_USE) || this.#box.matches(IN_USE) || this.hide(),
        LINGER_MILLIS,
      );
    for (const box of [cite, this.#box]) box.addEventListener('pointerleave', leave, { signal });
    for (const type of ['blur', 'click']) cite.addEventListener(type, () => this.hide(), { signal });
    addEventListener('keydown', ({ key }) => key === 'Escape' && this.hide(), { signal });
    addEventListener('wheel', () => this.hide(), { signal, passive: true });
  }

  hide(): void {
    this.#shown?.abort();
    this.#cite?.removeAttribute('aria-describedby');
    this.#cite = undefined;
    this.#box.remove();
  }

  #draw(cite: HTMLElement): boolean {
    const scene = this.#scene;
    const row = scene.row(cite.dataset.cite!);
    if (!row || !cite.isConnected) return false;
    const { words } = scene;
    render(
      html`<div class="head">
          <span class="who">${row.hiveMove && renderBadge(row.hiveMove, words)}${renderAuthor(speakerName(row, words))}${renderAudience(scene, row)}</span>
          <span class="meta muted">${renderTime(row.atMillis, words)}</span>
        </div>
        ${row.elided ? renderStub(scene, row) : html`<div dir="auto">${excerptOf(quoteOf(row))}</div>`}`,
      this.#box,
    );
    return true;
  }
}

const previews = new WeakMap<Scene, Preview>();

export function preview(scene: Scene, cite: HTMLElement): void {
  if (!previews.has(scene)) previews.set(scene, new Preview(scene));
  previews.get(scene)!.show(cite);
}
