import { episodeIdAmong } from '../../model/rows/read-row.js';
import { FigureElement, type Figure } from '../internal/figure-element.js';

/**
 * One episode as a map: members as lanes, turns as marks, and cites, asides and referrals drawn between them.
 * @tag hive-episode-map
 * @fires {HiveNavigateEvent} hive-navigate - The reader picked a mark. Cancelable.
 * @fires {HiveErrorEvent} hive-error - A row could not be read.
 * @csspart lane - A lane's name.
 * @csspart mark - A row's mark, with `data-row`.
 */
export class HiveEpisodeMap extends FigureElement {
  protected override readonly defaultEpisodeId = episodeIdAmong;

  protected override async loadFigure(): Promise<Figure> {
    return new (await import('./map-figure.js')).MapFigure(this);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hive-episode-map': HiveEpisodeMap;
  }
}
