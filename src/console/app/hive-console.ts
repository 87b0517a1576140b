// A whole console from the package's public exports: a rail, a header, a desk and its summary. Copy it freely.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import {
  CompanyFeed,
  deskCalled,
  DeskFeed,
  GENERAL,
  isHiveDesk,
  type DeskInfo,
} from '../../sources/opencompany/index.js';
import '../index.js';
import type { HiveDesk, HiveNavigateEvent, HiveQueryEvent, HiveReadAsEvent, Place, SavedView } from '../index.js';
import { hashOf, isHome, readRoute, type Route } from './routes.js';
import { entryName, SavedViews } from './saved-views.js';

const HOST = '';
const GENERAL_LINE: DeskInfo = { id: GENERAL, name: 'General', members: [] };

const tabOf = ({ view, desk }: Route): string => `${view} ${desk}`;

const renderNotice = (title: string, detail: unknown): TemplateResult =>
  html`<div class="notice" role="alert"><h1>${title}</h1><p>${detail}</p></div>`;

class HiveConsole extends LitElement {
  readonly #company = new CompanyFeed({ host: HOST });
  /** Read from the start, so that the rail lists the General line only where it has been used. */
  readonly #general = new DeskFeed({ host: HOST, desk: GENERAL });
  readonly #feeds = new Map<string, DeskFeed>();
  readonly #views = new SavedViews();
  @state() private route?: Route;
  /** The address's `at`, if it was looked for and not found. */
  @state() private missing?: string;
  @state() private summaryShown = false;
  #entry = '';
  /** Set from a change of address until its desk is drawn. `left` is the tab that was showing before. */
  #arrival?: { left?: string };
  #currentLink?: Element | null;

  /** The page's stylesheet styles the console. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    for (const feed of [this.#company, this.#general]) {
      feed.addEventListener('change', () => this.requestUpdate());
      feed.start();
    }
    // The desk keeps the reader's place, also where the whole page scrolls.
    history.scrollRestoration = 'manual';
    addEventListener('popstate', () => this.#readAddress());
    addEventListener('pagehide', () => this.#saveView());
    this.#readAddress();
  }

  protected override willUpdate(): void {
    const { desks, status } = this.#company;
    const [first] = desks.filter(isHiveDesk);
    const [route, desk] = [this.route, this.#desk];
    if (route && desk && desk.id !== route.desk) this.#go({ ...route, desk: desk.id });
    if (!isHome(location.hash) || status !== 'ready') return;
    this.#go(first ? { view: 'transcript', desk: first.id } : { view: 'chat', desk: desks[0]?.id ?? GENERAL });
  }

  protected override render(): TemplateResult {
    return html`${this.#renderRail()}<main>${this.#renderMain()}</main>`;
  }

  protected override updated(): void {
    document.title = [this.#desk?.name, this.#company.name ?? 'hive-elements'].filter(Boolean).join(' · ');
    // On a phone the rail scrolls sideways.
    const link = this.querySelector('.rail [aria-current]');
    if (link !== this.#currentLink) (this.#currentLink = link)?.scrollIntoView({ block: 'nearest', inline: 'center' });
    const [desk, arrival] = [this.querySelector('hive-desk'), this.#arrival];
    if (!desk || !arrival) return;
    this.#arrival = undefined;
    void this.#arrive(desk, this.#savedViewFor(this.route!, arrival.left));
  }

  get #desk(): DeskInfo | undefined {
    return this.route && deskCalled([...this.#company.desks, GENERAL_LINE], this.route.desk);
  }

  #readAddress(): void {
    this.#saveView();
    this.#arrival = { left: this.route && tabOf(this.route) };
    [this.#entry, this.route, this.missing] = [entryName(), readRoute(location.hash), undefined];
    // An address that is none of ours may follow another, and neither has a route.
    this.requestUpdate();
  }

  #saveView(): void {
    const desk = this.querySelector('hive-desk');
    if (desk && this.route && !this.#arrival) this.#views.set([this.#entry, tabOf(this.route)], desk.saveView());
  }

  /** Back, Forward and a reload return to their entry's view. A plain link to another tab returns to that tab's. */
  #savedViewFor(route: Route, left?: string): SavedView | undefined {
    const isPlainLink = left && left !== tabOf(route) && !route.at && !route.q;
    return this.#views.get(this.#entry) ?? (isPlainLink ? this.#views.get(tabOf(route)) : undefined);
  }

  async #arrive(desk: HiveDesk, view?: SavedView): Promise<void> {
    const { at } = this.route!;
    if (view) desk.restoreView(view);
    if (view) this.#go({ ...this.route!, q: desk.query });
    await desk.updateComplete;
    // So that the keys scroll it at once. In a frame, it must not take the focus from the page round it.
    if (window === top || document.hasFocus()) desk.focus();
    if (view || !at || (await desk.reveal(at))) return;
    if (desk.isConnected && at === this.route?.at) this.missing = at;
  }

  /** Puts what the reader did in the address. */
  #go(route: Route, how: 'replaceState' | 'pushState' = 'replaceState'): void {
    history[how](how === 'pushState' ? null : history.state, '', hashOf((this.route = route)));
    this.#entry = entryName();
    if (route.at !== this.missing) this.missing = undefined;
  }

  /** Going to another desk or tab keeps whom the reader reads as. */
  #hashFor(desk: DeskInfo, view = this.route?.view ?? 'transcript'): string {
    return hashOf({ view: isHiveDesk(desk) ? view : 'chat', desk: desk.id, as: this.route?.as });
  }

  readonly #hrefFor = ({ desk, episode, row, readAs }: Place): string | undefined => {
    if (!desk) return hashOf({ view: this.route!.view, desk: this.route!.desk, at: row ?? episode, as: readAs });
    const known = this.#company.desks.find(({ id }) => id === desk);
    return known && this.#hashFor(known);
  };

  #feedOf(desk: string): DeskFeed {
    if (!this.#feeds.has(desk)) {
      this.#feeds.set(desk, new DeskFeed({ host: HOST, desk }));
      this.#feeds.get(desk)!.addEventListener('change', () => this.requestUpdate());
    }
    return this.#feeds.get(desk)!;
  }

  #renderRail(): TemplateResult {
    const { name, desks, liveDesks } = this.#company;
    const hasGeneral = this.#general.messages.length > 0 && !deskCalled(desks, GENERAL);
    const renderLink = (desk: DeskInfo): TemplateResult =>
      html`<a href=${this.#hashFor(desk)} aria-current=${desk.id === this.route?.desk ? 'page' : nothing}>
        <bdi>${desk.name}</bdi>
        ${isHiveDesk(desk) ? html`<hive-desk-indicator ?live=${liveDesks.includes(desk.id)}></hive-desk-indicator>` : nothing}
      </a>`;
    return html`<nav class="rail" aria-label="Channels">
      <strong>${name ?? 'Desks'}</strong>
      ${[...(hasGeneral ? [GENERAL_LINE] : []), ...desks].map(renderLink)}
    </nav>`;
  }

  #renderMain(): unknown {
    const [route, desk, { status, error }] = [this.route, this.#desk, this.#company];
    if (route && desk) return [this.#renderHeader(route, desk), keyed(tabOf(route), this.#renderDesk(route))];
    if (status === 'failed') {
      return renderNotice(
        'The desks could not be loaded',
        html`${error?.message} <button @click=${() => this.#company.retry()}>Try again</button>`,
      );
    }
    if (!route && !isHome(location.hash))
      return renderNotice('No such page', 'This address is not one of the console’s. Pick a desk from the list.');
    if (!route || status === 'loading') return html`<p class="notice" role="status">Loading…</p>`;
    return renderNotice('No such desk', `This company has no desk called “${route.desk}”. Pick one from the list.`);
  }

  #renderHeader({ view }: Route, desk: DeskInfo): TemplateResult {
    const renderTab = (tab: Route['view'], label: string): TemplateResult =>
      html`<a href=${this.#hashFor(desk, tab)} aria-current=${tab === view ? 'page' : nothing}>${label}</a>`;
    const toggleSummary = (): unknown => (this.summaryShown = !this.summaryShown);
    return html`<header>
      <h1>${desk.name}</h1>
      <nav class="tabs" aria-label="Views">${renderTab('chat', 'Chat')}${isHiveDesk(desk) ? renderTab('transcript', 'Transcript') : nothing}</nav>
      ${view === 'transcript' ? html`<button aria-expanded=${this.summaryShown} @click=${toggleSummary}>Summary</button>` : nothing}
    </header>`;
  }

  #renderDesk(route: Route): TemplateResult {
    const feed = this.#feedOf(route.desk);
    const isChat = route.view === 'chat';
    const onReadAs = ({ detail }: HiveReadAsEvent): void => this.#go({ ...this.route!, as: detail.readAs });
    return html`<hive-provider class="desk ${this.summaryShown ? 'with-summary' : ''}" .members=${feed.members} .desks=${feed.desks} .hrefFor=${this.#hrefFor} .readAs=${route.as ?? ''}
      @hive-query=${this.#onQuery} @hive-read-as=${onReadAs} @hive-navigate=${this.#onNavigate}>
      <hive-desk .feed=${feed} .query=${route.q ?? ''} .readAs=${route.as ?? ''} order=${isChat ? 'oldest-first' : 'newest-first'} expand=${isChat ? 'all' : 'latest'}>
        ${this.missing ? html`<p slot="header" class="missing" role="alert">This link leads to “${this.missing}”, which is not in this desk’s history.</p>` : nothing}
      </hive-desk>
      ${isChat ? nothing : html`<aside aria-label="Summary"><hive-desk-summary .messages=${feed.messages} ?has-older=${feed.hasOlder}></hive-desk-summary></aside>`}
    </hive-provider>`;
  }

  /** Typing changes the address in place. A figure of the summary is a link, from which Back returns. */
  readonly #onQuery = ({ target, detail: { query } }: HiveQueryEvent): void => {
    const isLink = (target as Element).localName === 'hive-desk-summary';
    if (isLink) this.#saveView();
    // Going to a row clears a search that hides it.
    this.#go(
      { ...this.route!, q: query, at: query ? undefined : this.route!.at },
      isLink ? 'pushState' : 'replaceState',
    );
  };

  /** The desk shows the row itself. The address follows, so that Back returns. */
  readonly #onNavigate = ({ detail: { desk, episode, row } }: HiveNavigateEvent): void => {
    if (desk) return;
    this.#saveView();
    this.#go({ ...this.route!, at: row ?? episode }, 'pushState');
  };
}

// The console's own words are English. Dates and times follow the reader's kind of it.
document.documentElement.lang = navigator.languages.find((tag) => /^en\b/.test(tag)) ?? 'en';
customElements.define('hive-console', HiveConsole);
