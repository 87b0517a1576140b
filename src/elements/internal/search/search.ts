// The transcript's search: running it, stepping through it, and what it shows in the toolbar.
import { html, nothing, type TemplateResult } from 'lit';
import { ChevronDown, ChevronUp, SearchX, X } from 'lucide';
import { parseQuery, suggest, type Hint } from '../../../model/search/index.js';
import type { Say, Wording } from '../../../model/i18n/wording.js';
import { icon } from '../theme/icon.js';
import type { HiveTranscript } from '../../hive-transcript/hive-transcript.js';
import type { EpisodeList } from '../list/episode-list.js';
import { renderAction } from '../row/pieces.js';
import { Cast } from './vocabulary.js';
import { markTerms } from './marks.js';
import { Matches } from './matches.js';
import { adopt, popoverStyles } from '../menus/popover.js';
import { SEARCH_FIELD_STRINGS } from './search.strings.js';
import { searchStyles } from './search.styles.js';
import { BackgroundWork } from '../background-work.js';
import { Suggestions } from './suggestions.js';

const renderRemark = (part: string, text: string, label?: string, act?: () => void): TemplateResult =>
  html`<div part=${part} class="remark muted" role="status">${text}${label ? html`<button @click=${act}>${label}</button>` : nothing}</div>`;

export class Search {
  readonly #host: HiveTranscript;
  readonly #list: EpisodeList;
  readonly #work = new BackgroundWork(() => this.#publish());
  readonly #suggestions = new Suggestions((field) => this.#onInput(field));
  /** What the matches are for. */
  #asked?: { text: string; words: Wording };
  #matches?: Matches;
  #hints: Hint[] = [];
  #cast?: Cast;
  /** Each found group's matches, oldest group first. */
  #positions: number[][] = [];
  /** The id of the match that the reader is at. */
  #current?: string;
  /** While older pages are being loaded to search them: the oldest row when one was last asked for. */
  #digging?: { from?: string };

  constructor(host: HiveTranscript, list: EpisodeList) {
    this.#host = host;
    this.#list = list;
    adopt(host, popoverStyles, searchStyles);
    host.addController(this);
  }

  get running(): Promise<void> | undefined {
    return this.#work.running;
  }

  /** Brings the search in line with the query, the rows and the reader. Call it before each draw. */
  follow(): void {
    const { queryText: text, words } = this.#host;
    const { scene } = this.#list;
    // New words mean new settings, and so perhaps a new reader.
    const isNew = text !== this.#asked?.text || words !== this.#asked.words;
    if (isNew) this.#begin(text, words);
    if (!this.#matches?.follow(scene.timeline)) return;
    this.#hints = parseQuery(text, words, this.#vocabulary()).hints;
    this.#work.start(this.#matches.work());
    this.#publish();
  }

  hostUpdated(): void {
    const host = this.#host;
    const { timeline } = this.#list.scene;
    // Not from inside this update, since a step draws.
    if (!this.#current && this.#positions.length)
      queueMicrotask(() => this.#current || this.#step(this.#list.newestFirst ? 1 : -1));
    if (!host.hasOlder || host.status === 'failed' || !this.#matches) this.#digging = undefined;
    const oldest = timeline.size ? timeline.idAt(0) : '';
    if (!this.#digging || this.#digging.from === oldest) return;
    this.#digging.from = oldest;
    host.loadOlder();
  }

  hostDisconnected(): void {
    this.#work.stop();
  }

  hostConnected(): void {
    if (this.#matches) this.#work.start(this.#matches.work());
  }

  onFieldEvent(event: Event): void {
    const field = this.#host.renderRoot.querySelector('input');
    if (!field) return;
    if (event instanceof KeyboardEvent) {
      if (!event.isComposing && (this.#suggestions.press(event.key) || this.#press(event))) event.preventDefault();
    } else if (event.type === 'input' || (event.type === 'focus' && !field.value)) this.#suggest(field);
    else this.#suggestions.offer(field);
    this.#host.requestUpdate();
  }

  renderControls(): unknown {
    const say = this.#say;
    const suggestions = this.#suggestions.render(say('suggestions'));
    if (!this.#matches) return suggestions;
    const stepper = [
      renderAction({ name: 'previous', label: say('previousMatch'), shapes: ChevronUp, run: () => this.#step(-1) }),
      renderAction({ name: 'next', label: say('nextMatch'), shapes: ChevronDown, run: () => this.#step(1) }),
    ];
    return html`<span part="matches" class="count" role="status">${this.#count()}</span>${this.#positions.length ? stepper : nothing}
      ${renderAction({ name: 'clear', label: say('clearSearch'), shapes: X, run: () => this.#clear() })}${suggestions}`;
  }

  renderNotes(): unknown {
    if (!this.#matches) return nothing;
    const [host, say] = [this.#host, this.#say];
    const [text, label] = this.#digging
      ? [say('searchingOlder'), say('stopSearchingOlder')]
      : [say('olderNotSearched'), say('searchOlder')];
    return [
      this.#hints.map(({ message, fix }) =>
        renderRemark('hint', message, fix && say('takeFix'), () => host.setQuery(fix!)),
      ),
      host.hasOlder ? renderRemark('search-older', text, label, () => this.#dig()) : nothing,
    ];
  }

  renderNoMatch(): unknown {
    if (!this.#matches || this.#work.busy || this.#positions.length || !this.#list.scene.timeline.size) return nothing;
    return html`<div part="empty" class="blank">${icon(SearchX)}${this.#say('noMatch')}</div>`;
  }

  get #say(): Say<typeof SEARCH_FIELD_STRINGS> {
    return this.#host.words.speaker(SEARCH_FIELD_STRINGS);
  }

  #vocabulary(): Cast {
    const { timeline } = this.#list.scene;
    if (this.#cast?.timeline !== timeline) this.#cast = new Cast(timeline, this.#host.reader);
    return this.#cast;
  }

  #begin(text: string, words: Wording): void {
    const list = this.#list;
    const { scene } = list;
    const query = parseQuery(text, words);
    const wasOn = Boolean(this.#matches);
    const matches = query.terms.length || query.filters.length ? new Matches(query, this.#host.reader) : undefined;
    if (text !== this.#asked?.text && (matches || wasOn)) {
      this.#current = scene.marked = undefined;
      list.openness.setSearching(Boolean(matches));
      if (matches) list.window.goTo(list.window.liveEdge!);
    }
    if (words !== this.#asked?.words) this.#cast = undefined;
    this.#asked = { text, words };
    this.#matches = matches;
    this.#work.stop();
    scene.finder = matches && {
      matches: ({ id }) => matches.has(scene.timeline.positionOf(id)!),
      mark: (content) => markTerms(content, query),
    };
    this.#publish();
  }

  #publish(): void {
    const results = this.#matches?.results();
    this.#list.found = results?.groups;
    this.#positions = results?.positions ?? [];
    this.#list.scene.redraw();
  }

  /** The matches' positions in the order shown, and where the reader is among them. */
  #sequence(): [positions: number[], at: number] {
    const positions = (this.#list.newestFirst ? this.#positions.toReversed() : this.#positions).flat();
    return [positions, positions.indexOf(this.#list.scene.timeline.positionOf(this.#current ?? '') ?? -1)];
  }

  #count(): string {
    const [{ length: count }, at] = this.#sequence();
    const say = this.#say;
    const matches = say('matches', { count });
    if (this.#work.busy) return say('matchesSoFar', { matches });
    return at < 0 ? matches : say('matchOf', { number: at + 1, count, matches });
  }

  #step(step: 1 | -1): void {
    const [positions, at] = this.#sequence();
    if (!positions.length) return;
    this.#current = this.#list.scene.timeline.idAt(
      positions.at(at < 0 ? Math.min(step, 0) : (at + step) % positions.length)!,
    );
    this.#list.reveal(this.#current, false);
  }

  #dig(): void {
    this.#digging = this.#digging ? undefined : {};
    this.#host.requestUpdate();
  }

  #clear(): void {
    this.#host.setQuery('');
    this.#host.renderRoot.querySelector('input')?.focus();
  }

  /** Tells whether the key did something. */
  #press({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
    const list = this.#list;
    if (key === 'Enter' && (ctrlKey || metaKey)) this.#dig();
    else if (key === 'Enter') this.#step(shiftKey ? -1 : 1);
    else if (key === 'Escape' && this.#host.queryText) this.#host.setQuery('');
    else if (key === 'ArrowDown' || key === 'Escape') {
      const line = (this.#current && list.keyFor(this.#current)) || list.window.visible[0];
      if (line) list.moveTo(line);
    } else return false;
    return true;
  }

  #onInput(field: HTMLInputElement): void {
    this.#host.setQuery(field.value);
    this.#suggest(field);
  }

  #suggest(field: HTMLInputElement): void {
    const { value, selectionStart } = field;
    const caret = selectionStart ?? value.length;
    const isWanted = field.matches(':focus') && !/\s/.test(value[caret - 1] ?? '');
    this.#suggestions.offer(field, isWanted ? suggest(value, caret, this.#vocabulary(), this.#host.words) : []);
  }
}
