import { html, nothing, svg, type TemplateResult } from 'lit';
import { CircleDashed, CircleSlash, Hourglass, TriangleAlert } from 'lucide';
import { MOVE_KINDS, OUTCOME_KINDS, type Outcome } from '../../model/rows/moves.js';
import { filterText } from '../../model/search/clauses.js';
import { DeskSummary, type MemberSummary, type OutcomeCounts, type Period } from '../../model/timeline/summary.js';
import { usageLabels } from '../../model/i18n/usage-labels.js';
import type { Say } from '../../model/i18n/wording.js';
import type { Figure } from '../internal/figure-element.js';
import type { HiveElement } from '../internal/hive-element.js';
import { Store } from '../internal/store.js';
import { icon, type Icon } from '../internal/theme/icon.js';
import { lookOf, OUTCOME_LOOKS } from '../internal/theme/looks.js';
import { renderAuthor, renderAvatar } from '../internal/row/pieces.js';
import { rowStyles } from '../internal/row/row.styles.js';
import type { View } from '../internal/view.js';
import { BackgroundWork } from '../internal/background-work.js';
import { SUMMARY_STRINGS } from './summary.strings.js';
import { summaryStyles } from './summary.styles.js';

type Ending = Outcome | 'none';

interface Counted {
  view: View;
  summary: DeskSummary;
  periods: Period[];
}

const ENDINGS: Ending[] = [...OUTCOME_KINDS, 'none'];
/** So many bars are each still 24 px wide, enough to press, on a 320 px screen. */
const MOST_PERIODS = 11;

const countsOf = (outcomes: OutcomeCounts): [Ending, number][] =>
  ENDINGS.flatMap((ending): [Ending, number][] => (outcomes[ending] ? [[ending, outcomes[ending]]] : []));
const totalOf = (outcomes: OutcomeCounts): number => countsOf(outcomes).reduce((sum, [, count]) => sum + count, 0);

export class SummaryFigure implements Figure {
  readonly styles = [rowStyles, summaryStyles];
  readonly #host: HiveElement;
  readonly #pick: (query: string) => void;
  readonly #work = new BackgroundWork();
  readonly #done: Store<Counted | undefined>;

  constructor(host: HiveElement, pick: (query: string) => void) {
    this.#host = host;
    this.#pick = pick;
    this.#done = new Store<Counted | undefined>(host, undefined);
  }

  get running(): Promise<void> | undefined {
    return this.#work.running;
  }

  render(view: View): unknown {
    const { timeline, words, reader, hasOlder } = view;
    const last = this.#done.value?.view;
    const isCurrent = last?.timeline === timeline && last.words === words && last.reader === reader;
    // A count under way is finished first, or a busy desk would never get one.
    if (!isCurrent && !this.#work.busy) this.#work.start(this.#count(view));
    const done = this.#done.value?.view.reader === reader ? this.#done.value : undefined;
    const say = this.#say;
    return html`<div part="summary" class="summary" aria-busy=${!done}>
      <header role="none">
        <h2>${say('summary')}</h2>
        <p part="coverage" class="muted">${done ? this.#coverage(done.summary) : words.say('loading')}${hasOlder ? html`<br />${say('summaryPartial')}` : nothing}</p>
        ${done?.summary.usage ? html`<p part="usage">${usageLabels(done.summary.usage, words, hasOlder || done.summary.stubs > 0).join(' · ')}</p>` : nothing}
      </header>
      ${done?.summary.rows ? [this.#renderAttention(done.summary), this.#renderOutcomes(done.summary, done.periods), this.#renderMembers(done.summary)] : nothing}
    </div>`;
  }

  get #say(): Say<typeof SUMMARY_STRINGS> {
    return this.#host.words.speaker(SUMMARY_STRINGS);
  }

  *#count(view: View): Generator<unknown> {
    const { timeline, words, reader } = view;
    const summary = new DeskSummary(words);
    for (const group of timeline.groups)
      for (const entry of timeline.entriesOf(group, reader)) yield summary.add(entry);
    this.#done.set({ view, summary, periods: summary.periods(words.options.timeZone, MOST_PERIODS) });
  }

  #coverage({ rows, episodes, firstMillis, lastMillis }: DeskSummary): string {
    if (!rows) return this.#host.words.say('empty');
    const [from, to] = [firstMillis, lastMillis].map((millis) => millis && this.#host.words.day(millis));
    const span = from && to && (from === to ? from : this.#say('summarySpan', { from, to }));
    return [this.#say('summaryEpisodes', { count: episodes }), span].filter(Boolean).join(' · ');
  }

  #renderFigure(query: string, content: unknown, className = '', label?: string): TemplateResult {
    return html`<button part="figure" class="figure ${className}" data-query=${query} title=${label ?? nothing} aria-label=${label ?? nothing} @click=${() => this.#pick(query)}>${content}</button>`;
  }

  #renderAttention({ outcomes, unanswered, failedTurns, waiting }: DeskSummary): TemplateResult {
    const say = this.#say;
    const needs: [count: number | undefined, keyof typeof SUMMARY_STRINGS, query: string, Icon, accent: Outcome][] = [
      [waiting, 'summaryWaiting', 'is:waiting', Hourglass, 'exhausted'],
      [outcomes.deadlocked, 'summaryDeadlocks', 'outcome:deadlocked', OUTCOME_LOOKS.deadlocked.icon, 'deadlocked'],
      [outcomes.failed, 'summaryFailures', 'outcome:failed', OUTCOME_LOOKS.failed.icon, 'failed'],
      [unanswered, 'summaryUnanswered', 'is:unanswered', CircleSlash, 'exhausted'],
      [failedTurns, 'summaryFailedTurns', 'is:failed', TriangleAlert, 'failed'],
    ];
    const items = needs.flatMap(([count, label, query, shapes, accent]) =>
      count
        ? html`<li>${this.#renderFigure(query, [icon(shapes), say(label, { count })], `outcome-${accent}`)}</li>`
        : [],
    );
    return html`<section part="attention" class="attention">
      <h3>${say('summaryAttention')}</h3>
      ${items.length ? html`<ul>${items}</ul>` : html`<p class="muted">${say('summaryCalm')}</p>`}
    </section>`;
  }

  #counted([ending, count]: [Ending, number]): string {
    return this.#say('summaryCount', {
      count,
      what: ending === 'none' ? this.#say('summaryNoOutcome') : this.#host.words.say(ending),
    });
  }

  #renderOutcomes({ outcomes, episodes }: DeskSummary, periods: Period[]): unknown {
    if (!episodes) return nothing;
    const tally = countsOf(outcomes).map(([ending, count]) => {
      const shapes = ending === 'none' ? CircleDashed : OUTCOME_LOOKS[ending].icon;
      return html`<li>${this.#renderFigure(`outcome:${ending}`, [icon(shapes), this.#counted([ending, count])], `outcome-${ending}`)}</li>`;
    });
    return html`<section part="outcomes">
      <h3>${this.#say('summaryOutcomes')}</h3>
      <ul class="tally">${tally}</ul>
      ${periods.length > 1 ? this.#renderChart(periods) : nothing}
    </section>`;
  }

  #renderChart(periods: Period[]): TemplateResult {
    const { words } = this.#host;
    const tallest = Math.max(...periods.map(({ outcomes }) => totalOf(outcomes)));
    const inHours = periods[0].query.includes('T');
    const whenOf = ({ startMillis }: Period): string => (inHours ? words.moment(startMillis) : words.day(startMillis));
    const bars = periods.map((period) => {
      const counts = countsOf(period.outcomes);
      if (!counts.length) return html`<span></span>`;
      let top = tallest;
      const parts = counts.map(
        ([ending, count]) => svg`<rect class="outcome-${ending}" width="1" y=${(top -= count)} height=${count} />`,
      );
      const label = this.#say('summaryPeriod', {
        when: whenOf(period),
        counts: words.list(counts.map((each) => this.#counted(each))),
      });
      return this.#renderFigure(
        period.query,
        html`<svg viewBox="0 0 1 ${tallest}" preserveAspectRatio="none" aria-hidden="true">${parts}</svg>`,
        '',
        label,
      );
    });
    return html`<div class="chart">${bars}</div>
      <div class="axis muted" aria-hidden="true"><span>${whenOf(periods[0])}</span><span>${whenOf(periods.at(-1)!)}</span></div>`;
  }

  #renderMembers({ members }: DeskSummary): unknown {
    if (!members.size) return nothing;
    const made = [...MOVE_KINDS, ...this.#host.words.ownMoves].filter((move) =>
      [...members.values()].some(({ moves }) => Object.hasOwn(moves, move)),
    );
    const fits = [...members.values()].every(({ moves }) => Object.values(moves).every((count) => count! < 100));
    return html`<section part="members" class="members ${fits ? 'aligned' : ''}">
      <h3>${this.#say('summaryMembers')}</h3>
      <ul>${Array.from(members, ([id, member]) => this.#renderMember(id, member, made))}</ul>
    </section>`;
  }

  /** Each move in `made` has a cell, so that counts line up in columns where there is room. */
  #renderMember(
    id: string,
    { turns, moves, carried, usage, isSubAgent }: MemberSummary,
    made: string[],
  ): TemplateResult {
    const { words } = this.#host;
    const from = filterText('from', `@${id}`);
    const [filter, part] =
      isSubAgent && !turns
        ? ['sub-agent', this.#say('summarySubAgent')]
        : ['turn', words.say('turns', { count: turns })];
    const tally = made.map((move) => {
      const count = Object.hasOwn(moves, move) ? moves[move] : undefined;
      const label = count && this.#say('summaryCount', { count, what: words.moveLabel(move) });
      return label
        ? this.#renderFigure(
            `${from} move:${move}`,
            [icon(lookOf(move, words).icon), words.number(count)],
            `move-${move}`,
            label,
          )
        : html`<span></span>`;
    });
    return html`<li class="member">
      ${renderAvatar(id, words)}
      ${this.#renderFigure(`${from} is:${filter}`, html`${renderAuthor(words.name(id))} <span class="muted">${part}</span>`, 'name')}
      <div class="tally">${tally}</div>
      ${usage ? html`<div class="used muted">${usageLabels(usage, words).join(' · ')}</div>` : nothing}
      ${moves.propose ? this.#renderFigure(`${from} is:carried`, this.#say('summaryCarried', { carried, count: moves.propose }), 'carried muted') : nothing}
    </li>`;
  }
}
