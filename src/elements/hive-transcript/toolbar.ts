import { html, nothing, type TemplateResult } from 'lit';
import { ChevronDown, ChevronsDownUp, ChevronsUpDown, Download, Eye, Search } from 'lucide';
import type { Wording } from '../../model/i18n/wording.js';
import { showControls } from '../../text/controls.js';
import { icon } from '../internal/theme/icon.js';

export type Menu = 'read-as' | 'export' | 'keys';

export interface Toolbar {
  words: Wording;
  query: string;
  readAs?: string;
  allOpen: boolean;
  /** The menu that is open. */
  menu?: Menu;
  /** What the search adds once it has loaded: beside the field, and under the toolbar. */
  searchControls?: unknown;
  searchNotes?: unknown;
  onSearchEvent(event: Event): void;
  openMenu(menu: Menu): void;
  toggleAll(): void;
}

const renderSearch = ({ words, query, searchControls, onSearchEvent: listener }: Toolbar): TemplateResult =>
  html`<div class="control field" role="search" aria-label=${words.say('transcript')}>
    ${icon(Search)}
    <input
      part="search"
      type="search"
      dir="auto"
      autocomplete="off"
      spellcheck="false"
      aria-label=${words.say('search')}
      placeholder=${words.say('searchHint')}
      .value=${query}
      @input=${listener}
      @keydown=${listener}
      @focus=${listener}
      @blur=${listener}
    />
    ${query ? nothing : html`<kbd aria-hidden="true">/</kbd>`}${searchControls}
  </div>`;

const renderMenuButton = ({ menu, openMenu }: Toolbar, name: Menu, content: unknown): TemplateResult =>
  html`<button part=${name} class="control" aria-haspopup="menu" aria-expanded=${menu === name} @click=${() => openMenu(name)}>${content}</button>`;

export function renderToolbar(toolbar: Toolbar): TemplateResult {
  const { words, readAs, allOpen } = toolbar;
  const reader = readAs ? showControls(words.name(readAs)) : words.say('operator');
  return html`<div part="toolbar" class="toolbar">
    ${renderSearch(toolbar)}
    ${renderMenuButton(toolbar, 'read-as', html`${icon(Eye)}${words.say('readAs')} <b>${reader}</b>${icon(ChevronDown)}`)}
    <button part="expand" class="control" @click=${toolbar.toggleAll}>${icon(allOpen ? ChevronsDownUp : ChevronsUpDown)}<span class="optional">${words.say(allOpen ? 'collapseAll' : 'expandAll')}</span></button>
    ${renderMenuButton(toolbar, 'export', html`${icon(Download)}<span class="optional">${words.say('export')}</span>`)}
    ${toolbar.searchNotes}
  </div>`;
}
