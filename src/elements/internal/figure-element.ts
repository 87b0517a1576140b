import { html, type CSSResult, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { MessageView } from '../../model/rows/types.js';
import { Scene } from './row/scene.js';
import { baseStyles } from './theme/base.styles.js';
import { HiveElement } from './hive-element.js';
import { Lazy } from './lazy.js';

export interface Figure {
  styles: CSSResult[];
  render(): unknown;
  /** Resolves when it has finished working out what to show. */
  running?: Promise<unknown>;
}

/** An element that draws a figure of some rows. Its drawing code loads when one is first used. */
export abstract class FigureElement extends HiveElement {
  static override styles = baseStyles;

  /** The rows, oldest first. Assign a new array to update. */
  @property({ attribute: false }) messages: readonly MessageView[] = [];
  /** There are older rows than these. */
  @property({ attribute: 'has-older', type: Boolean }) hasOlder = false;

  readonly #scene = new Scene(this);
  readonly #figure = new Lazy(this, async () => {
    const figure = await this.loadFigure(this.#scene);
    this.shadowRoot!.adoptedStyleSheets.push(...figure.styles.map((style) => style.styleSheet!));
    return figure;
  });

  protected abstract loadFigure(scene: Scene): Promise<Figure>;

  /** The episode of rows that name none. */
  protected defaultEpisodeId(): string | undefined {
    return undefined;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    super.willUpdate(changed);
    if (changed.has('messages')) this.#scene.read(this.messages, this.defaultEpisodeId());
    this.#scene.hasOlder = this.hasOlder;
    void this.#figure.get();
  }

  protected override render(): TemplateResult {
    return html`<div class=${this.rootClass('fluid')}>${this.#figure.value?.render()}</div>`;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    do {
      await super.getUpdateComplete();
      await this.#figure.loading;
      await this.#figure.value?.running;
    } while (this.isUpdatePending || this.#figure.value?.running);
    return true;
  }
}
