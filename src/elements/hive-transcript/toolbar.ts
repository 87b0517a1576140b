import { html, nothing, type TemplateResult } from 'lit';
import { ChevronDown, ChevronsDownUp, ChevronsUpDown, Download, Eye, List, Search } from 'lucide';
import { readerName } from '../../model/i18n/labels.js';
import { showControls } from '../../text/controls.js';
import { sends } from '../internal/actions.js';
import type { Menu } from '../internal/menus/menus.strings.js';
import { icon } from '../internal/theme/icon.js';
import type { View } from '../internal/view.js';

export interface Toolbar {
  /** The menu that is open. */
  menu?: Menu;
  /** What the search adds once it has loaded: beside the field, and under the toolbar. */
  searchControls?: unknown;
  searchNotes?: unknown;
  onSearchEvent(event: Event): void;
}

/** What is typed stays in the field, though the page round it has single-key shortcuts. */
function keepTyping(press: KeyboardEvent): void {
  if (press.key?.length === 1 && !press.ctrlKey && !press.metaKey) press.stopPropagation();
}

const renderSearch = (
  { words, choices: { query } }: View,
  { searchControls, onSearchEvent: listener }: Toolbar,
): TemplateResult =>
  html`<div class="control field" role="search" aria-label=${words.say('transcript')} @keydown=${keepTyping} @keypress=${keepTyping} @keyup=${keepTyping}>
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

const renderMenuButton = ({ menu }: Toolbar, name: Menu, content: unknown): TemplateResult =>
  html`<button part=${name} class="control" aria-haspopup="menu" aria-expanded=${menu === name} popovertarget=${name}>${content}</button>`;

export function renderToolbar(view: View, toolbar: Toolbar): TemplateResult {
  const { words } = view;
  const allOpen = view.rule === 'all';
  const reader = showControls(readerName(view.reader, view.shownTo, words));
  return html`<div part="toolbar" class="toolbar">
    ${renderSearch(view, toolbar)}
    ${renderMenuButton(toolbar, 'read-as', html`${icon(Eye)}${words.say('readAs')} <b>${reader}</b>${icon(ChevronDown)}`)}
    <button part="outline" class="control" aria-pressed=${Boolean(view.choices.isOutline)} title=${words.say('outline')} @click=${sends({ type: 'outline', on: !view.choices.isOutline })}>${icon(List)}<span class="optional">${words.say('outline')}</span></button>
    <button part="expand" class="control" @click=${sends({ type: 'expand-all', expand: allOpen ? 'none' : 'all' })}>${icon(allOpen ? ChevronsDownUp : ChevronsUpDown)}<span class="optional">${words.say(allOpen ? 'collapseAll' : 'expandAll')}</span></button>
    ${renderMenuButton(toolbar, 'export', html`${icon(Download)}<span class="optional">${words.say('export')}</span>`)}
    ${toolbar.searchNotes}
  </div>`;
}
