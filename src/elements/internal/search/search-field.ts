// What the search adds to the toolbar: the count, the steps from match to match, suggestions and hints.
import { html, nothing, type TemplateResult } from 'lit';
import { ChevronDown, ChevronUp, SearchX, X } from 'lucide';
import type { Say } from '../../../model/i18n/wording.js';
import { parseQuery, suggest, type Vocabulary } from '../../../model/search/index.js';
import type { Timeline } from '../../../model/timeline/timeline.js';
import { send, type Action } from '../actions.js';
import type { HiveElement } from '../hive-element.js';
import { commandOf } from '../keys.js';
import { renderAction } from '../row/pieces.js';
import { adopt } from '../theme/adopt.js';
import { floatingStyles } from '../theme/floating.styles.js';
import { icon } from '../theme/icon.js';
import type { View } from '../view.js';
import type { Results } from './matches.js';
import { Search } from './search.js';
import { SEARCH_FIELD_STRINGS } from './search.strings.js';
import { searchStyles } from './search.styles.js';
import { Suggestions } from './suggestions.js';
import { vocabularyOf } from './vocabulary.js';

const renderRemark = (part: string, text: string, label?: string, act?: () => void): TemplateResult =>
  html`<div part=${part} class="remark muted" role="status">${text}${label ? html`<button @click=${act}>${label}</button>` : nothing}</div>`;

export class SearchField {
  readonly search: Search;

  readonly #host: HiveElement;
  readonly #view: () => View;
  readonly #suggestions: Suggestions;
  #results?: Results;

  constructor(host: HiveElement, view: () => View) {
    this.#host = host;
    this.#view = view;
    this.search = new Search(host);
    this.#suggestions = new Suggestions(host, (field) => {
      this.#send({ type: 'query', query: field.value });
      this.#suggest(field);
    });
    adopt(host, floatingStyles, searchStyles);
  }

  resultsFor(query: string, timeline: Timeline): Results | undefined {
    return (this.#results = this.search.resultsFor(query, timeline));
  }

  onFieldEvent(event: Event): void {
    const field = this.#field;
    if (!field) return;
    if (event.type === 'keydown') {
      const press = event as KeyboardEvent;
      if (!press.isComposing && (this.#suggestions.press(press.key) || this.#press(press))) press.preventDefault();
    } else if (event.type === 'input' || (event.type === 'focus' && !field.value)) this.#suggest(field);
    else this.#suggestions.offer(field);
  }

  renderControls(): unknown {
    const say = this.#say;
    const suggestions = this.#suggestions.render(say('suggestions'));
    if (!this.#results) return suggestions;
    const stepper = [
      renderAction({ name: 'previous', label: say('previousMatch'), shapes: ChevronUp, does: () => this.#step(-1) }),
      renderAction({ name: 'next', label: say('nextMatch'), shapes: ChevronDown, does: () => this.#step(1) }),
    ];
    const clear = (): void => this.#sendFromButton({ type: 'query', query: '' });
    return html`<span part="matches" class="count" role="status">${this.#count()}</span>${this.#results.groups.length ? stepper : nothing}
      ${renderAction({ name: 'clear', label: say('clearSearch'), shapes: X, does: clear })}${suggestions}`;
  }

  /** `searchesOlder`: older pages are being loaded, to search them. */
  renderNotes(searchesOlder: boolean): unknown {
    if (!this.#results) return nothing;
    const [{ choices, words, hasOlder }, say] = [this.#view(), this.#say];
    const hints = parseQuery(choices.query, words, this.#vocabulary).hints.map(({ message, fix }) =>
      renderRemark('hint', message, fix && say('takeFix'), () => this.#sendFromButton({ type: 'query', query: fix! })),
    );
    const [text, label] = searchesOlder
      ? [say('searchingOlder'), say('stopSearchingOlder')]
      : [say('olderNotSearched'), say('searchOlder')];
    const toggle = (): void => this.#sendFromButton({ type: 'search-older' });
    return [hints, hasOlder ? renderRemark('search-older', text, label, toggle) : nothing];
  }

  renderNoMatch(): unknown {
    if (!this.#results || this.search.busy || this.#results.groups.length || !this.#view().timeline.size)
      return nothing;
    return html`<div part="empty" class="blank">${icon(SearchX)}${this.#say('noMatch')}</div>`;
  }

  get #say(): Say<typeof SEARCH_FIELD_STRINGS> {
    return this.#host.words.speaker(SEARCH_FIELD_STRINGS);
  }

  get #field(): HTMLInputElement | null {
    return this.#host.renderRoot.querySelector('input');
  }

  get #vocabulary(): Vocabulary {
    const { timeline, reader, words } = this.#view();
    return Object.assign(vocabularyOf(timeline, reader), { moves: words.ownMoves });
  }

  #send(action: Action): void {
    send(this.#host.renderRoot, action);
  }

  /** The button will go, so the field takes the focus from it. */
  #sendFromButton(action: Action): void {
    this.#send(action);
    this.#field?.focus();
  }

  /** The matches' positions in the order shown, and where the reader is among them. */
  #sequence(): [positions: number[], at: number] {
    const { newestFirst, timeline, choices } = this.#view();
    const groups = this.#results?.positions ?? [];
    const positions = (newestFirst ? groups.toReversed() : groups).flat();
    const marked = choices.marked ?? '';
    const current = this.#results?.listsEpisodes
      ? timeline.episodeGroup(marked)?.positions[0]
      : timeline.positionOf(marked);
    return [positions, positions.indexOf(current ?? -1)];
  }

  #count(): string {
    const [{ length: count }, at] = this.#sequence();
    const say = this.#say;
    const matches = say(this.#results?.listsEpisodes ? 'matchingEpisodes' : 'matches', { count });
    if (this.search.busy) return say('matchesSoFar', { matches });
    return at < 0 ? matches : say('matchOf', { number: at + 1, count, matches });
  }

  #step(step: 1 | -1): void {
    const [positions, at] = this.#sequence();
    const next = positions.at(at < 0 ? Math.min(step, 0) : (at + step) % positions.length);
    if (next === undefined) return;
    const { timeline } = this.#view();
    const id = this.#results!.listsEpisodes ? timeline.groupAt(next).episodeId! : timeline.idAt(next);
    this.#send({ type: 'show-match', id });
  }

  /** Tells whether the key did something. */
  #press(event: KeyboardEvent): boolean {
    const command = commandOf(event, 'search');
    if (command === 'nextMatch') this.#step(event.shiftKey ? -1 : 1);
    else if (command === 'searchOlder') this.#send({ type: 'search-older' });
    else if (command === 'leave' && this.#view().choices.query) this.#send({ type: 'query', query: '' });
    else if (command) this.#send({ type: 'focus-rows' });
    return Boolean(command);
  }

  #suggest(field: HTMLInputElement): void {
    const { value, selectionStart } = field;
    const caret = selectionStart ?? value.length;
    const isWanted = field.matches(':focus') && !/\s/.test(value[caret - 1] ?? '');
    this.#suggestions.offer(field, isWanted ? suggest(value, caret, this.#vocabulary, this.#host.words) : []);
  }
}
