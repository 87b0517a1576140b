import { ContextConsumer, ContextProvider } from '@lit/context';
import { LitElement, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { PERSON, PUBLIC } from '../../model/rows/privacy.js';
import { readId } from '../../model/rows/read-row.js';
import type { Directory, Place, Viewer } from '../../model/rows/types.js';
import { Wording } from '../../model/i18n/wording.js';
import type { Strings } from '../all-strings.js';
import { HiveErrorEvent } from '../events.js';
import { isPrinting, languageOf, watchPage } from './page.js';
import { settingsContext, type RowHook, type Settings } from './settings.js';

const INHERITED = [
  'members',
  'desks',
  'readAs',
  'strings',
  'timeZone',
  'density',
  'withAsides',
  'hrefFor',
  'renderActions',
  'renderBody',
] as const;
/** What is worked out for one `words` is worked out again for the next, so a new reader gets new words too. */
const WORDED = ['lang', 'strings', 'members', 'desks', 'timeZone', 'readAs'] as const;

/** An element that takes the settings, from its own properties or from the elements round it, and hands them on. */
export class HiveElement extends LitElement {
  /** Agents' names and avatars by id. Without them ids show as they are. */
  @property({ attribute: false }) members?: Directory;
  /** Desks' names by id. */
  @property({ attribute: false }) desks?: Directory;
  /** An agent's id: shows the desk as that agent could see it. A preview; the server's elision is the boundary. */
  @property({ attribute: 'read-as' }) readAs?: string;
  /** Any subset of the labels. */
  @property({ attribute: false }) strings?: Partial<Strings>;
  /** An IANA time zone for all times. The default is the reader's. */
  @property({ attribute: 'time-zone' }) timeZone?: string;
  /** `compact` halves the spacing. */
  @property() density?: 'comfortable' | 'compact';
  /** Keeps the asides that this reader may read in printouts and exports, which otherwise show them as stubs. */
  @property({ attribute: 'with-asides', type: Boolean }) withAsides?: boolean;
  /** The page's address for a desk, an episode or a row. Without it nothing is a link to copy. */
  @property({ attribute: false }) hrefFor?: (place: Place) => string | undefined;
  /** The page's own controls for a row now drawn, styled by the page's own CSS. */
  @property({ attribute: false }) renderActions?: RowHook;
  /** The page's own body for a row now drawn, styled by the page's own CSS. */
  @property({ attribute: false }) renderBody?: RowHook;

  /** @internal The settings in force. A new object whenever one changes. */
  settings: Settings = {};
  /** @internal */
  words = new Wording();

  readonly #outer = new ContextConsumer(this, { context: settingsContext, subscribe: true });
  readonly #inner = new ContextProvider(this, { context: settingsContext, initialValue: this.settings });
  /** It was in the page before its class was defined. */
  #isLate = this.isConnected;
  #lang?: string;
  #stopWatching?: () => void;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'lang'];
  }

  /** @internal Who is reading the screen. */
  get reader(): Viewer {
    const { readAs } = this.settings;
    return readAs ? { kind: 'agent', id: readId(readAs) ?? '' } : PERSON;
  }

  /** @internal Who will read what is passed on: an export, a record, a printout. */
  get recipient(): Viewer {
    return this.settings.withAsides ? this.reader : PUBLIC;
  }

  /** @internal Whom the rows are drawn for now. */
  get viewer(): Viewer {
    return isPrinting() ? this.recipient : this.reader;
  }

  override connectedCallback(): void {
    // The settings of its last place must not follow it to one that has none.
    this.#outer.value = undefined;
    super.connectedCallback();
    if (this.#isLate) this.#greetInner();
    this.#readLanguage();
    this.#stopWatching = watchPage(() => {
      this.#readLanguage();
      // The browser prints as soon as its event has been handled.
      this.settings = { ...this.settings };
      this.flush();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopWatching?.();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name === 'lang') this.#readLanguage();
  }

  /** @internal Tells the page of a fault that does not stop the rest from showing. */
  report(error: unknown): void {
    this.dispatchEvent(new HiveErrorEvent(error));
  }

  /** @internal Does the pending update now. */
  flush(): void {
    this.performUpdate();
  }

  /** @internal The classes of the one box inside the host. */
  rootClass(more = ''): string {
    return `root ${this.settings.density === 'compact' ? 'compact' : ''} ${more}`;
  }

  /** Settings that stand in where neither the page nor an outer element gives any. */
  protected defaults(): Settings {
    return {};
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const [outer, defaults] = [this.#outer.value ?? {}, this.defaults()];
    const next: Record<string, unknown> = { lang: this.#lang };
    for (const name of INHERITED) next[name] = this[name] ?? outer[name] ?? defaults[name];
    if (Object.entries(next).every(([name, value]) => Object.is(value, this.settings[name as keyof Settings]))) return;
    const reworded = WORDED.some((name) => !Object.is(next[name], this.settings[name]));
    this.settings = next;
    const { lang, strings, members, desks } = this.settings;
    if (reworded) this.words = new Wording({ lang, strings, members, desks, timeZone: this.#checkedTimeZone() });
    this.#inner.setValue(this.settings);
  }

  /** Elements inside it that were defined sooner have asked for settings already, and got no answer. */
  #greetInner(): void {
    this.#isLate = false;
    for (const inner of this.querySelectorAll('*')) if (#outer in inner) inner.#outer.hostConnected();
  }

  #readLanguage(): void {
    this.#lang = languageOf(this);
    this.requestUpdate();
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
