// What the transcript says besides its rows: loading, empty, failed, older pages and new rows.
import { html, nothing, type TemplateResult } from 'lit';
import { ArrowDown, ArrowUp, Hexagon, TriangleAlert } from 'lucide';
import type { Wording } from '../../model/i18n/wording.js';
import { sends } from '../internal/actions.js';
import { icon } from '../internal/theme/icon.js';

export type Status = 'ready' | 'loading' | 'reconnecting' | 'failed';

export interface State {
  words: Wording;
  status: Status;
  isEmpty: boolean;
  hasOlder: boolean;
  /** Why it failed. */
  cause?: string;
}

function renderTrouble({ words, status, isEmpty, cause }: State): TemplateResult | undefined {
  const shape = isEmpty ? 'blank' : 'banner';
  if (status === 'reconnecting') {
    return html`<div part="status" class="${shape} outcome-exhausted" role="status">${icon(TriangleAlert, 'pulsing')}${words.say('reconnecting')}</div>`;
  }
  if (status !== 'failed') return undefined;
  return html`<div part="error" class="${shape} outcome-failed" role="alert">
    ${icon(TriangleAlert)}
    <div>${words.say(isEmpty ? 'loadFailed' : 'updateFailed')} <bdi class="muted">${cause && typeof cause === 'string' ? words.say('failureCause', { cause }) : ''}</bdi></div>
    <button part="retry" class="control" @click=${sends({ type: 'retry' })}>${words.say('retry')}</button>
  </div>`;
}

/** A failure or a lost connection, while there are rows. It floats over them, so that none moves. */
export const renderBanner = (state: State): unknown => (state.isEmpty ? nothing : renderTrouble(state));

/** What stands for the rows while there are none. */
export function renderBlank(state: State): unknown {
  const { words, status, isEmpty, hasOlder } = state;
  if (!isEmpty) return nothing;
  if (status === 'loading') {
    return html`<div part="loading" class="blank" role="status">${icon(Hexagon, 'pulsing')}${words.say('loading')}</div>`;
  }
  const empty = html`<div part="empty" class="blank"><slot name="empty">${icon(Hexagon)}${words.say('empty')}</slot></div>`;
  return renderTrouble(state) ?? (hasOlder ? nothing : empty);
}

export function renderOlder({ words, status, isEmpty, hasOlder }: State): unknown {
  if (!hasOlder || (isEmpty && status !== 'ready')) return nothing;
  return html`<div class="older">
    <button part="older" class="control" @click=${sends({ type: 'load-older' })}>${words.say(status === 'loading' ? 'loading' : 'loadOlder')}</button>
    <span class="muted">${words.say('olderNotPrinted')}</span>
  </div>`;
}

export const renderJump = (words: Wording, count: number, upwards: boolean): unknown =>
  count
    ? html`<button part="jump" class="control jump" @click=${sends({ type: 'show-new-rows' })}>${icon(upwards ? ArrowUp : ArrowDown)}${words.say('newRows', { count })}</button>`
    : nothing;
