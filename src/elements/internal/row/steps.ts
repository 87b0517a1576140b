import { html, nothing, type TemplateResult } from 'lit';
import { Check, ChevronDown, ChevronRight, Hourglass, Wrench, X } from 'lucide';
import type { MessageView, TurnStep } from '../../../model/rows/types.js';
import type { Wording } from '../../../model/i18n/wording.js';
import { showControls } from '../../../text/controls.js';
import { icon, type Icon } from '../theme/icon.js';
import { sends } from '../actions.js';
import { renderPlain } from './body.js';
import type { View } from '../view.js';

type Status = [label: Parameters<Wording['say']>[0], shapes: Icon, accent: string];

const STATUSES = new Map<unknown, Status>([
  ['ok', ['stepOk', Check, 'outcome-completed']],
  ['error', ['stepError', X, 'outcome-failed']],
  ['running', ['stepRunning', Hourglass, 'live']],
  ['awaiting_approval', ['stepAwaiting', Hourglass, 'outcome-exhausted']],
]);

function summaryOf(steps: TurnStep[], words: Wording): string {
  const allCalls = steps.every(({ kind }) => kind === 'tool_call');
  const failed = steps.filter(({ status }) => status === 'error').length;
  const elapsed = steps.reduce((sum, { elapsedMs = 0 }) => sum + elapsedMs, 0);
  return [
    words.say(allCalls ? 'toolCalls' : 'steps', { count: steps.length }),
    failed && words.say('stepsFailed', { count: failed }),
    elapsed && words.elapsed(elapsed),
  ]
    .filter(Boolean)
    .join(' · ');
}

function renderStep(view: View, step: TurnStep): TemplateResult {
  const { words } = view;
  const [label, shapes, accent] = STATUSES.get(step.status) ?? [];
  const said = [step.detail, step.result, step.failure];
  return html`<li part="step" class=${accent ?? ''}>
    <div class="step-head">
      <div class="step-label">${renderPlain(view, step.label)}</div>
      <span class="step-status">${shapes && icon(shapes)}${label ? words.say(label) : showControls(step.status ?? '')}</span>
      ${step.elapsedMs === undefined ? nothing : html`<span class="meta muted">${words.elapsed(step.elapsedMs)}</span>`}
    </div>
    ${said.map((text, at) => (text ? html`<div class=${at ? 'step-result' : 'step-detail'}>${renderPlain(view, text)}</div>` : nothing))}
    ${step.truncated ? html`<div class="muted">${words.say('stepTruncated')}</div>` : nothing}
  </li>`;
}

/** A row's tool steps: folded until the reader, a search or the printer wants them. */
export function renderSteps(view: View, row: MessageView): unknown {
  const { steps, id } = row;
  if (!steps?.length) return nothing;
  const open = view.isPrinting || view.isOn('steps', id, view.isMatch(id));
  return html`<div part="steps" class="steps">
    <button class="quiet" aria-expanded=${open} @click=${sends({ type: 'switch', what: 'steps', id, on: !open })}>
      ${icon(open ? ChevronDown : ChevronRight, 'pointing')}${icon(Wrench)}${summaryOf(steps, view.words)}
    </button>
    ${open ? html`<ol>${steps.map((step) => renderStep(view, step))}</ol>` : nothing}
  </div>`;
}
