// What the transcript says besides its rows: loading, empty, failed, older pages and new rows.
import { html, nothing, type TemplateResult } from 'lit';
import { ArrowDown, ArrowUp, Hexagon, TriangleAlert } from 'lucide';
import type { Wording } from '../../model/i18n/wording.js';
import { icon } from '../internal/theme/icon.js';

export type Status = 'ready' | 'loading' | 'reconnecting' | 'failed';

export interface State {
  words: Wording;
  status: Status;
  isEmpty: boolean;
  hasOlder: boolean;
  /** Why it failed. */
  cause?: string;
  retry(): void;
  loadOlder(): void;
}

/** A failure or a lost connection: a banner over the rows, or the whole screen where there are none. */
export function renderTrouble({ words, status, isEmpty, cause, retry }: State): unknown {
  if (status === 'reconnecting') {
    return html`<div part="status" class="banner outcome-exhausted" role="status">${icon(TriangleAlert, 'pulsing')}${words.say('reconnecting')}</div>`;
  }
  if (status !== 'failed') return nothing;
  return html`<div part="error" class="${isEmpty ? 'blank' : 'banner'} outcome-failed" role="alert">
    ${icon(TriangleAlert)}
    <div>${words.say(isEmpty ? 'loadFailed' : 'updateFailed')} <bdi class="muted">${cause && typeof cause === 'string' ? words.say('failureCause', { cause }) : ''}</bdi></div>
    <button part="retry" class="control" @click=${retry}>${words.say('retry')}</button>
  </div>`;
}

export function renderEmptiness({ words, status, isEmpty, hasOlder }: State): unknown {
  if (!isEmpty || status === 'failed' || status === 'reconnecting') return nothing;
  if (status === 'loading') {
    return html`<div part="loading" class="blank" role="status">${icon(Hexagon, 'pulsing')}${words.say('loading')}</div>`;
  }
  return hasOlder
    ? nothing
    : html`<div part="empty" class="blank"><slot name="empty">${icon(Hexagon)}${words.say('empty')}</slot></div>`;
}

export function renderOlder({ words, status, isEmpty, hasOlder, loadOlder }: State): unknown {
  if (!hasOlder || (isEmpty && status !== 'ready')) return nothing;
  return html`<div class="older">
    <button part="older" class="control" @click=${loadOlder}>${words.say(status === 'loading' ? 'loading' : 'loadOlder')}</button>
    <span class="muted">${words.say('olderNotPrinted')}</span>
  </div>`;
}

export const renderJump = (words: Wording, count: number, upwards: boolean, jump: () => void): TemplateResult =>
  html`<div class="jump ${upwards ? 'up' : 'down'}">
    <button part="jump" class="control" @click=${jump}>${icon(upwards ? ArrowUp : ArrowDown)}${words.say('newRows', { count })}</button>
  </div>`;
