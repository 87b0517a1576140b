import { html, type CSSResult, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { MessageView } from '../../model/rows/types.js';
import { baseStyles } from './theme/base.styles.js';
import { HiveElement } from './hive-element.js';
import { Lazy } from './lazy.js';
import { Presenter } from './presenter.js';
import type { View } from './view.js';

export interface Figure {
  styles: CSSResult[];
  render(view: View): unknown;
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

  readonly #presenter = new Presenter(this);
  readonly #figure = Lazy.styled(this, () => this.loadFigure());

  protected abstract loadFigure(): Promise<Figure>;

  /** Gives the episode of rows that name none. */
  protected readonly defaultEpisodeId?: (rows: unknown) => string;

  protected override willUpdate(changed: PropertyValues<this>): void {
    super.willUpdate(changed);
    this.#presenter.read(this.messages, this.defaultEpisodeId);
    this.#presenter.present({ hasOlder: this.hasOlder });
    void this.#figure.get();
  }

  protected override render(): TemplateResult {
    return html`<div class=${this.rootClass('fluid')}>${this.#figure.value?.render(this.#presenter.view)}</div>`;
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
