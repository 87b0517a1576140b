// A row as one line of an outline. It loads when the reader first asks for one.
import { css, html, nothing, type TemplateResult } from 'lit';
import { ChevronUp } from 'lucide';
import { lineOf } from '../../../model/i18n/labels.js';
import { troublesOf } from '../../../model/i18n/work-labels.js';
import { isPrivate } from '../../../model/rows/privacy.js';
import type { Row } from '../../../model/rows/read-row.js';
import { presentable } from '../../../text/unfinished.js';
import { sends } from '../actions.js';
import { icon } from '../theme/icon.js';
import { MOVE_LOOKS } from '../theme/looks.js';
import type { View } from '../view.js';
import { renderTrouble, troubleStyles } from './trouble.js';
import { WORK_STRINGS } from './work.strings.js';

export const styles = [
  troubleStyles,
  css`
    .row.brief { padding-block: 0; }
    .brief .who { flex: 1; flex-wrap: nowrap; }
    .brief .author { flex: none; max-width: 12em; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
    .brief :is(.meta > .action, .meta > slot, .usage) { display: none; }
    .line-start { display: flex; flex: 1 1 8em; min-width: 0; min-height: 24px; align-items: center; font-size: 0.95em; }
    .line-start:hover { text-decoration: underline dotted; }
    .brief .trouble { min-width: 1.2em; max-width: 45%; padding-inline: 0 0.4em; white-space: nowrap; }
    .brief .trouble bdi { overflow: hidden; text-overflow: ellipsis; }
    .lock { color: var(--_accent); }
    @container (width <= 560px) {
      .brief > .head { flex-wrap: nowrap; }
      .brief :is(time, .who > .author, .to, .trouble bdi) { display: none; }
      .brief .chip { gap: 0; padding: 4px; font-size: 0; }
      .brief .chip .icon { font-size: 12px; }
    }
  `,
];

/** The start of a row's words, and what went wrong in it. A press shows all of it. */
export function renderExcerpt(view: View, row: Row): TemplateResult {
  const [trouble] = troublesOf(row, view.words);
  const lock = isPrivate(row) && row.hiveMove !== 'aside' && !row.elided;
  return html`${lock ? icon(MOVE_LOOKS.aside.icon, 'move-aside lock') : nothing}<button part="excerpt" class="line-start" aria-expanded="false" @click=${sends({ type: 'switch', what: 'in-full', id: row.id, on: true })}><bdi class="excerpt">${lineOf(row, view.words, row.status === 'streaming' ? presentable(row.text) : undefined) || '…'}</bdi></button>${trouble && renderTrouble(trouble)}`;
}

export const renderBackToLine = ({ words }: View, { id }: Row): TemplateResult =>
  html`<button part="fold" class="quiet fold" aria-expanded="true" @click=${sends({ type: 'switch', what: 'in-full', id, on: false })}>${icon(ChevronUp)}${words.speaker(WORK_STRINGS)('showLine')}</button>`;
