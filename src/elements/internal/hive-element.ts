import { ContextConsumer, ContextProvider } from '@lit/context';
import { LitElement, type CSSResult, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { PERSON, PUBLIC } from '../../model/rows/privacy.js';
import { readId } from '../../model/rows/read-row.js';
import type { Directory, OwnMove, Place, Viewer } from '../../model/rows/types.js';
import { Wording } from '../../model/i18n/wording.js';
import type { Strings } from '../all-strings.js';
import { HiveErrorEvent } from '../events.js';
import { isPrinting, languageOf, watchPage } from './page.js';
import { settingsContext, type EpisodeHook, type RowHook, type Settings } from './settings.js';
import { Store } from './store.js';
import { adopt } from './theme/adopt.js';
import { adoptOwnMoves } from './theme/own-moves.js';

const INHERITED = [
  'members',
  'desks',
  'deskName',
  'readAs',
  'shownTo',
  'strings',
  'moves',
  'timeZone',
  'density',
  'withAsides',
  'hrefFor',
  'renderActions',
  'renderBody',
  'renderRowFooter',
  'renderEpisodeFooter',
] as const;
const WORDED = ['lang', 'strings', 'members', 'desks', 'moves', 'timeZone'] as const;

/** The settings that a reader can pick, and for each what tells that the page has set it anew. */
const SET_BY = { readAs: 'readAsSet', withAsides: 'withAsides' } as const;
type Pickable = keyof typeof SET_BY;

/** Without its attribute a setting is inherited, where a plain boolean would be false. */
const ON_OR_INHERITED = {
  fromAttribute: (value: string | null): true | undefined => (value === null ? undefined : true),
};

/** An element that takes the settings, from its own properties or from the elements round it, and hands them on. */
export class HiveElement extends LitElement {
  /** Agents' names and avatars by id. Without them ids show as they are. */
  @property({ attribute: false }) members?: Directory;
  /** Desks' names by id. */
  @property({ attribute: false }) desks?: Directory;
  /** The name of the desk that the rows are from, for records. `<hive-desk>` knows its own. */
  @property({ attribute: 'desk-name' }) deskName?: string;
  /** An agent's id: shows the desk as that agent could see it. A preview; the server's elision is the boundary. */
  @property({ attribute: 'read-as', hasChanged: () => true }) readAs?: string;
  /** Says whose view the rows are, where a server took asides out: an agent's id, or empty for the public. */
  @property({ attribute: 'shown-to' }) shownTo?: string;
  /** Any subset of the labels. */
  @property({ attribute: false }) strings?: Partial<Strings>;
  /** The page's own moves by name, each with a `label`. `--hive-move-NAME` colours one. */
  @property({ attribute: false }) moves?: Readonly<Record<string, OwnMove>>;
  /** An IANA time zone for all times. The default is the reader's. */
  @property({ attribute: 'time-zone' }) timeZone?: string;
  /** `compact` halves the spacing. */
  @property() density?: 'comfortable' | 'compact';
  /** Keeps the asides that this reader may read in printouts and exports, which otherwise show them as stubs. */
  @property({ attribute: 'with-asides', type: Boolean, converter: ON_OR_INHERITED }) withAsides?: boolean;
  /** The page's address for a desk, an episode or a row. Without it nothing is a link to copy. */
  @property({ attribute: false }) hrefFor?: (place: Place) => string | undefined;
  /** The page's own controls for a row now drawn, styled by the page's own CSS. */
  @property({ attribute: false }) renderActions?: RowHook;
  /** The page's own body for a row now drawn, styled by the page's own CSS. */
  @property({ attribute: false }) renderBody?: RowHook;
  /** The page's own content under a row now drawn, such as its reactions. */
  @property({ attribute: false }) renderRowFooter?: RowHook;
  /** The page's own content at the foot of an open episode, such as an approval card. */
  @property({ attribute: false }) renderEpisodeFooter?: EpisodeHook;

  readonly #outer = new ContextConsumer(this, { context: settingsContext, subscribe: true });
  readonly #inner = new ContextProvider(this, { context: settingsContext, initialValue: {} });
  readonly #lang = new Store<string | undefined>(this, undefined);
  readonly #isPrinting = new Store(this, false);
  /** The settings that the reader picked in a menu, and what the elements round this one said at the time. */
  readonly #picks = new Map<Pickable, { picked: unknown; inherited: unknown }>();
  #words = new Wording();
  #reader: Viewer = PERSON;
  /** It was in the page before its class was defined. */
  #isLate = this.isConnected;
  #stopWatching?: () => void;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'lang'];
  }

  /** @internal The settings in force. A new object whenever one changes. */
  get settings(): Settings {
    return this.#inner.value;
  }

  /** @internal */
  get words(): Wording {
    return this.#words;
  }

  /** @internal Who is reading the screen. */
  get reader(): Viewer {
    return this.#reader;
  }

  /** @internal Who will read what is passed on: an export, a record, a printout. */
  get recipient(): Viewer {
    return this.settings.withAsides ? this.reader : PUBLIC;
  }

  /** @internal */
  get isPrinting(): boolean {
    return this.#isPrinting.value;
  }

  override connectedCallback(): void {
    // The settings of its last place must not follow it to one that has none.
    this.#outer.value = undefined;
    super.connectedCallback();
    if (this.#isLate) this.#greetInner();
    this.#stopWatching = watchPage(this, () => {
      this.#readPage();
      // The browser prints as soon as its event has been handled, so this update cannot wait.
      this.performUpdate();
    });
    this.#readPage();
    // Its settings, its size and the page's content for its rows all depend on where it is.
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopWatching?.();
  }

  /** @internal It has moved to another document, which has taken its style sheets away. */
  adoptedCallback(): void {
    if (this.shadowRoot) adopt(this);
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name === 'lang') this.#readPage();
  }

  /** @internal Tells the page of a fault that does not stop the rest from showing. */
  report(error: unknown): void {
    this.dispatchEvent(new HiveErrorEvent(error));
  }

  /** @internal The classes of the one box inside the host. */
  rootClass(more = ''): string {
    return `root ${this.settings.density === 'compact' ? 'compact' : ''} ${more}`;
  }

  /** Lit's own sheets belong to the document that loaded it, and throw in any other. */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
    adopt(this, ...((this.constructor as typeof LitElement).elementStyles as CSSResult[]));
    return root;
  }

  /** Settings that stand in where neither the page nor an outer element gives any. */
  protected defaults(): Settings {
    return {};
  }

  /** Sets a setting for the reader. Their pick gives way when an element round this one changes that setting. */
  protected pick<Name extends Pickable>(name: Name, picked: this[Name]): void {
    this.#picks.set(name, { picked, inherited: this.#outer.value?.[SET_BY[name]] });
    this[name] = picked;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const [before, outer, defaults] = [this.settings, this.#outer.value ?? {}, this.defaults()];
    for (const [name, { picked, inherited }] of this.#picks) {
      if (outer[SET_BY[name]] === inherited) continue;
      if (this[name] === picked) this[name] = undefined;
      this.#picks.delete(name);
    }
    const next: Settings = Object.fromEntries([
      ['lang', this.#lang.value],
      ['readAsSet', (this.readAs ?? null) === null ? outer.readAsSet : changed.has('readAs') ? {} : before.readAsSet],
      ...INHERITED.map((name) => [name, this[name] ?? outer[name] ?? defaults[name]]),
    ]);
    const differs = (name: keyof Settings): boolean => !Object.is(next[name], before[name]);
    if (!differs('lang') && !differs('readAsSet') && !INHERITED.some(differs)) return;
    this.#inner.setValue(next);
    const { lang, strings, members, desks, moves, readAs } = next;
    if (WORDED.some(differs))
      this.#words = new Wording({ lang, strings, members, desks, moves, timeZone: this.#checkedTimeZone() });
    if (differs('moves')) adoptOwnMoves(this, this.#words.ownMoves);
    if (differs('readAs')) this.#reader = readAs ? { kind: 'agent', id: readId(readAs) ?? '' } : PERSON;
  }

  /** Elements inside it that were defined sooner have asked for settings already, and got no answer. */
  #greetInner(): void {
    this.#isLate = false;
    for (const inner of this.querySelectorAll('*')) if (#outer in inner) inner.#outer.hostConnected();
  }

  #readPage(): void {
    this.#lang.set(languageOf(this));
    this.#isPrinting.set(isPrinting(this));
  }

  #checkedTimeZone(): string | undefined {
    const { timeZone } = this.settings;
    try {
      return timeZone ? new Intl.DateTimeFormat([], { timeZone }).resolvedOptions().timeZone : undefined;
    } catch (error) {
      this.report(error);
      return undefined;
    }
  }
}
