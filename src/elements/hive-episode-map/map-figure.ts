import { html, nothing, svg, type TemplateResult } from 'lit';
import { ArrowDownLeft, CircleSlash, Hourglass, MessageSquare, TriangleAlert } from 'lucide';
import type { Episode } from '../../model/timeline/episode.js';
import { audienceLabel, lineOf, speakerName } from '../../model/i18n/labels.js';
import { isPrivate } from '../../model/rows/privacy.js';
import { saysNoAnswer } from '../../model/timeline/referrals.js';
import { showControls } from '../../text/controls.js';
import type { Figure } from '../internal/figure-element.js';
import { send } from '../internal/actions.js';
import type { HiveElement } from '../internal/hive-element.js';
import { memo } from '../internal/memo.js';
import { WORK_STRINGS } from '../internal/row/work.strings.js';
import { Store } from '../internal/store.js';
import { shapesOf, type Icon } from '../internal/theme/icon.js';
import { lookOf } from '../internal/theme/looks.js';
import type { View } from '../internal/view.js';
import { MAP_STRINGS } from './map.strings.js';
import { LANE_HEIGHT, mapStyles } from './map.styles.js';
import { plotOf, type Link, type Mark, type Plot, type Point } from './plot.js';

/** Marks are never closer than this: a long episode scrolls sideways. */
const COLUMN_WIDTH = 28;
/** With more links than this, all but those of the current mark are faint. */
const CROWD = 40;

const KINDS: Record<Mark['kind'], [shapes: Icon, accent: string]> = {
  turn: [MessageSquare, ''],
  failure: [TriangleAlert, 'outcome-failed'],
  answer: [ArrowDownLeft, 'move-question'],
  'no-answer': [CircleSlash, 'move-unknown'],
};
const LEGEND = {
  cite: 'mapCite',
  dissent: 'mapDissent',
  aside: 'mapAside',
  referral: 'mapReferral',
  handoff: 'mapHandoff',
  'sub-agent': 'mapSubAgent',
} as const;

const yOf = ({ lane }: Pick<Point, 'lane'>): number => (lane + 0.5) * LANE_HEIGHT;
const xOf = ({ column }: Point, { marks }: Plot): string => `${((column + 0.5) / marks.length) * 100}%`;

const classOf = ({ kind, from }: Link): string =>
  `link ${kind} move-${{ cite: 'defer', dissent: from.row.hiveMove, aside: 'aside', referral: 'question', handoff: 'handoff', 'sub-agent': 'unknown' }[kind]}`;

/**
 * In columns across and pixels down. A long link runs between two lanes and then down its own column, so it never
 * seems to join a mark that it only passes. Dissent has a track of its own.
 */
function pathOf({ from, to, kind }: Link): string {
  const [x1, x2, y1, y2] = [from.column + 0.5, to.column + 0.5, yOf(from), yOf(to)];
  if (Math.abs(x1 - x2) <= 1) return `M${x1} ${y1}C${(x1 + x2) / 2} ${y1} ${(x1 + x2) / 2} ${y2} ${x2} ${y2}`;
  const step = Math.sign(x1 - x2) / 4;
  const track = y2 + (y1 > y2 ? 1 : -1) * (LANE_HEIGHT / 2 + (kind === 'dissent' ? 3 : (to.column % 2) * 2 - 3));
  const turn = track + Math.sign(y1 - track) * (LANE_HEIGHT / 2 - 5);
  return `M${x2} ${y2}Q${x2 + step} ${track} ${x2 + 2 * step} ${track}H${x1 - step}Q${x1} ${track} ${x1} ${turn}V${y1}`;
}

const renderArrowhead = ({ from, to }: Link, plot: Plot): TemplateResult =>
  svg`<svg x=${xOf(to, plot)} y=${yOf(to)} aria-hidden="true"><path class="arrowhead move-handoff" d=${to.lane > from.lane ? 'M0 2L-5-8H5z' : 'M0-2L-5 8H5z'} /></svg>`;

export class MapFigure implements Figure {
  readonly styles = [mapStyles];
  readonly #host: HiveElement;
  /** The columns of the mark that is pointed at or focused, and of the one that Tab reaches. */
  readonly #current: Store<number | undefined>;
  readonly #tabStop: Store<number>;
  #view!: View;
  #drawn?: { episode: Episode; words: object; plot: Plot };

  constructor(host: HiveElement) {
    this.#host = host;
    this.#current = new Store<number | undefined>(host, undefined);
    this.#tabStop = new Store(host, 0);
  }

  render(view: View): unknown {
    const { timeline, viewer, words } = (this.#view = view);
    const episode = timeline.groups.length ? timeline.episodeOf(timeline.groups[0], viewer) : undefined;
    if (episode && (episode !== this.#drawn?.episode || words !== this.#drawn.words))
      this.#drawn = { episode, words, plot: plotOf(episode, words) };
    const plot = episode && this.#drawn!.plot;
    if (!plot?.marks.length) return html`<div class="caption muted">${words.speaker(MAP_STRINGS)('mapEmpty')}</div>`;
    const current: Mark | undefined = plot.marks[this.#current.value ?? -1];
    return html`<div class="map" role="group" aria-label=${words.say('map')}>
        <div class="lanes muted" aria-hidden="true">
          ${plot.lanes.map(({ name, kind }, lane) => html`<div part="lane" class="${kind ?? ''} ${lane === current?.lane ? 'current' : ''}" title=${name}>${showControls(name)}</div>`)}
        </div>
        <div class="plot ${current ? 'tracing' : plot.links.length > CROWD ? 'crowded' : ''}"
          @keydown=${this.#onKey} @click=${this.#onPick} @pointerover=${this.#onEnter} @focusin=${this.#onEnter} @pointerleave=${this.#onLeave} @focusout=${this.#onLeave}>${this.#renderPlot(plot, current)}</div>
      </div>
      <div class="caption muted" aria-hidden="true">${current ? html`<bdi>${this.#describe(current)}: ${this.#gistOf(current)}</bdi>` : nothing}${this.#renderLegend(plot)}</div>`;
  }

  #renderPlot(plot: Plot, current?: Mark): TemplateResult {
    const { lanes, marks, links } = plot;
    const height = lanes.length * LANE_HEIGHT;
    const isLit = ({ from, to }: Link): boolean => from === current || to === current;
    const tabStop = Math.min(this.#tabStop.value, marks.length - 1);
    return html`<svg width=${marks.length * COLUMN_WIDTH} height=${height} role="none">
      ${lanes.map((_, lane) => svg`<line class="rule" x2="100%" y1=${yOf({ lane })} y2=${yOf({ lane })} />`)}
      <svg viewBox="0 0 ${marks.length} ${height}" preserveAspectRatio="none" aria-hidden="true">
        ${links.map((link) => svg`<path class="${classOf(link)}${isLit(link) ? ' lit' : ''}" d=${pathOf(link)} />`)}
      </svg>
      ${links.map(({ kind, to }) => (kind === 'aside' ? svg`<circle class="hearer move-aside" r="4" cx=${xOf(to, plot)} cy=${yOf(to)} />` : nothing))}
      ${links.map((link) => (link.kind === 'handoff' ? renderArrowhead(link, plot) : nothing))}
      ${marks.map((mark) => this.#renderMark(mark, plot, mark.column === tabStop))}
    </svg>`;
  }

  #renderMark(mark: Mark, plot: Plot, isTabStop: boolean): TemplateResult {
    const move = mark.kind === 'turn' ? this.#view.words.moveOf(mark.row) : undefined;
    const look = move ? lookOf(move, this.#view.words) : undefined;
    const [shapes, accent] =
      mark.row.status === 'waiting'
        ? [Hourglass, 'waiting']
        : look
          ? [look.icon, `move-${move}${look.isFinal ? ' final' : ''}`]
          : KINDS[mark.kind];
    return svg`<svg x=${xOf(mark, plot)} y=${yOf(mark)} role="none">
      <g part="mark" class="mark ${accent}" role="button" tabindex=${isTabStop ? 0 : -1} data-row=${mark.row.id} data-column=${mark.column} aria-label=${this.#describe(mark)}>
        <circle class="halo" r="13.5" /><circle r="11" />
        <g class="glyph" transform="scale(.54) translate(-12 -12)">${memo(shapesOf, shapes)}</g>
      </g>
    </svg>`;
  }

  #renderLegend({ links }: Plot): unknown {
    const say = this.#view.words.speaker(MAP_STRINGS);
    return Object.entries(LEGEND).map(([kind, label]) => {
      const link = links.find((each) => each.kind === kind);
      return (
        link &&
        html`<span><svg width="24" height="4"><path class=${classOf(link)} d="M1 2H23" /></svg>${say(label)}</span>`
      );
    });
  }

  #describe({ row, kind, lane }: Mark): string {
    const { words } = this.#view;
    const { episode, plot } = this.#drawn!;
    const number = this.#view.turnNumber(row.id);
    const what = {
      turn: [
        row.hiveMove && row.hiveMove !== 'aside' && words.moveLabel(words.moveOf(row)!),
        row.to?.length && `${words.say('handsTo')} ${words.list(row.to.map((id) => words.name(id)))}`,
        row.status && words.say(row.status),
        isPrivate(row) && audienceLabel(row, words),
      ],
      failure: [words.say('failedTurn')],
      answer: [speakerName(row, words)],
      'no-answer': [words.say(episode.outcome || saysNoAnswer(row) ? 'noAnswer' : 'noAnswerYet')],
    }[kind];
    return showControls(
      [
        number && words.say('turn', { number }),
        plot.lanes[lane].name,
        row.within && words.speaker(WORK_STRINGS)('subAgent'),
        ...what,
      ]
        .filter(Boolean)
        .join(', '),
    );
  }

  #gistOf({ row }: Mark): string {
    return lineOf(row, this.#view.words);
  }

  #markOf({ target }: Event): Mark | undefined {
    const column = (target as Element).closest<SVGElement>('.mark')?.dataset.column;
    return column === undefined ? undefined : this.#drawn!.plot.marks[Number(column)];
  }

  readonly #onEnter = (event: Event): void => {
    this.#current.set(this.#markOf(event)?.column);
    if (event.type === 'focusin') this.#tabStop.set(this.#current.value ?? 0);
  };

  readonly #onLeave = (): void => this.#current.set(undefined);

  readonly #onPick = (event: Event): void => {
    const row = this.#markOf(event)?.row;
    if (row) send(event.target!, { type: 'navigate', place: { episode: row.episodeId, row: row.id }, click: event });
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const mark = this.#markOf(event);
    if (!mark) return;
    const host = this.#host;
    const { marks } = this.#drawn!.plot;
    const forwards = host.matches(':dir(rtl)') ? -1 : 1;
    const nearestOn = (side: number): number | undefined => {
      const distance = (each: Mark): number =>
        Math.abs(each.lane - mark.lane) * marks.length + Math.abs(each.column - mark.column);
      return marks
        .filter((each) => Math.sign(each.lane - mark.lane) === side)
        .sort((a, b) => distance(a) - distance(b))[0]?.column;
    };
    const moves: Record<string, () => number | undefined> = {
      ArrowRight: () => mark.column + forwards,
      ArrowLeft: () => mark.column - forwards,
      ArrowDown: () => nearestOn(1),
      ArrowUp: () => nearestOn(-1),
      Home: () => 0,
      End: () => marks.length - 1,
    };
    if (event.key === 'Enter' || event.key === ' ') this.#onPick(event);
    else if (moves[event.key])
      host.renderRoot.querySelector<SVGElement>(`[data-column="${moves[event.key]()}"]`)?.focus();
    else return;
    event.preventDefault();
  };
}
