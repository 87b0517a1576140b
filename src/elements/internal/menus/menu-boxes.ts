// The transcript's popovers. The browser opens and dismisses them. What they hold loads on first use.
import { html, nothing } from 'lit';
import type { HiveElement } from '../hive-element.js';
import { Lazy } from '../lazy.js';
import { Store } from '../store.js';
import type { View } from '../view.js';
import type { Menu } from './menus.strings.js';

const MENUS: Menu[] = ['read-as', 'export', 'keys'];

export class MenuBoxes {
  readonly #host: HiveElement;
  readonly #open: Store<Menu | undefined>;
  readonly #menus: Lazy<typeof import('./menus.js')>;
  #shown?: { menu: Menu; stop?: () => void };

  constructor(host: HiveElement) {
    this.#host = host;
    this.#open = new Store<Menu | undefined>(host, undefined);
    this.#menus = Lazy.styled(host, () => import('./menus.js'));
    host.addController(this);
  }

  get open(): Menu | undefined {
    return this.#open.value;
  }

  get loading(): Promise<unknown> | undefined {
    return this.#menus.loading;
  }

  toggle(menu: Menu): void {
    this.#note(menu, this.#boxOf(menu).togglePopover());
  }

  render(view: View): unknown {
    const menus = this.#menus.value;
    return MENUS.map((menu) => {
      const content = menu === this.open ? menus?.renderMenu(menu, view) : undefined;
      return html`<div id=${menu} part=${content ? 'menu' : nothing} class=${menu} popover @toggle=${({ newState }: ToggleEvent) => this.#note(menu, newState === 'open')}>${content ?? nothing}</div>`;
    });
  }

  hostUpdated(): void {
    const [menu, menus] = [this.open, this.#menus.value];
    if (menu === this.#shown?.menu) return;
    this.#shown?.stop?.();
    const button = this.#host.renderRoot.querySelector(`button[part=${menu}]`);
    this.#shown = menu && menus && { menu, stop: menus.show(this.#boxOf(menu), button) };
  }

  hostDisconnected(): void {
    this.#open.set(undefined);
  }

  #boxOf(menu: Menu): HTMLElement {
    return this.#host.shadowRoot!.getElementById(menu)!;
  }

  #note(menu: Menu, isOpen: boolean): void {
    if (isOpen || this.open === menu) this.#open.set(isOpen ? menu : undefined);
    if (isOpen) void this.#menus.get();
  }
}
