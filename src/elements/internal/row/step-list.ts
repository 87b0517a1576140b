// A row's tool steps, open.
import { html, nothing, type TemplateResult } from 'lit';
import { Check, Hourglass, X } from 'lucide';
import { approvalLabel, causeOf } from '../../../model/i18n/work-labels.js';
import { asksApproval, hasFailed, isReasoning } from '../../../model/rows/steps.js';
import type { MessageView, TurnStep } from '../../../model/rows/types.js';
import { showControls } from '../../../text/controls.js';
import { icon, type Icon } from '../theme/icon.js';
import type { View } from '../view.js';
import { renderPlain } from './body.js';
import { renderPayload } from './payload.js';
import { WORK_STRINGS } from './work.strings.js';
import { STEP_STRINGS } from '../../../model/i18n/step.strings.js';

function statusOf({ words }: View, row: MessageView, step: TurnStep): [label: string, shapes?: Icon, accent?: string] {
  const say = words.speaker(WORK_STRINGS);
  if (hasFailed(step)) return [say('stepError'), X, 'outcome-failed'];
  if (asksApproval(step))
    return [approvalLabel(row, step, words), Hourglass, row.status === 'waiting' ? 'waiting' : undefined];
  if (step.status === 'ok') return [say('stepOk'), Check, 'outcome-completed'];
  return step.status === 'running' ? [say('stepRunning'), Hourglass, 'live'] : [showControls(step.status ?? '')];
}

function renderStep(view: View, row: MessageView, step: TurnStep, at: number): TemplateResult {
  const { words } = view;
  const [label, shapes, accent = 'plain-step'] = statusOf(view, row, step);
  const sides = [
    ['input', step.detail],
    ['output', step.result],
    ['error', step.failure && causeOf(step.failure)],
  ] as const;
  return html`<li part="step" class=${accent}>
    <div class="step-head">
      <div class="step-label">${renderPlain(view, step.label)}</div>
      <span class="step-status">${shapes && icon(shapes)}${label}</span>
      ${step.elapsedMs === undefined ? nothing : html`<span class="meta muted">${words.elapsed(step.elapsedMs)}</span>`}
    </div>
    ${sides.map(([side, text]) => (text ? renderPayload(view, `${row.id} ${at} ${side}`, side, text, view.isMatch(row.id)) : nothing))}
    ${step.truncated ? html`<div class="muted">${words.speaker(STEP_STRINGS)('stepTruncated')}</div>` : nothing}
  </li>`;
}

export const renderStepList = (view: View, row: MessageView): TemplateResult =>
  html`<ol>${row.steps!.map((step, at) => (isReasoning(step) ? nothing : renderStep(view, row, step, at)))}</ol>`;
