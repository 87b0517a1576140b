// What a row has besides its words: reasoning before them, and attachments and tool steps after.
import { html, nothing, type TemplateResult } from 'lit';
import { Brain, ChevronDown, ChevronRight, Wrench } from 'lucide';
import { excerptOf } from '../../../model/i18n/labels.js';
import type { Wording } from '../../../model/i18n/wording.js';
import { troublesOf } from '../../../model/i18n/work-labels.js';
import { hasFailed, isReasoning } from '../../../model/rows/steps.js';
import type { MessageView, TurnStep } from '../../../model/rows/types.js';
import { showControls } from '../../../text/controls.js';
import { sends } from '../actions.js';
import type { Switch } from '../choices.js';
import { icon } from '../theme/icon.js';
import type { View } from '../view.js';
import { renderAttachments } from './attachments.js';
import { renderProse } from './body.js';
import { renderStepList } from './step-list.js';
import { renderTrouble } from './trouble.js';
import { WORK_STRINGS } from './work.strings.js';
import { STEP_STRINGS } from '../../../model/i18n/step.strings.js';

/** The count of failures says that there are more. */
const MOST_TROUBLES = 3;

/** A button that opens a part of a row. */
export const renderDisclosure = (what: Switch, id: string, open: boolean, content: unknown): TemplateResult =>
  html`<button class="quiet disclosure" aria-expanded=${open} @click=${sends({ type: 'switch', what, id, on: !open })}>
    ${icon(open ? ChevronDown : ChevronRight, 'pointing')}${content}
  </button>`;

function summaryOf(steps: TurnStep[], isUnderWay: boolean, words: Wording): string {
  const running = isUnderWay && steps.findLast(({ status }) => status === 'running');
  const allCalls = steps.every(({ kind }) => kind === 'tool_call');
  const failed = steps.filter(hasFailed).length;
  const elapsed = steps.reduce((sum, { elapsedMs = 0 }) => sum + elapsedMs, 0);
  return [
    words.speaker(STEP_STRINGS)(allCalls ? 'toolCalls' : 'steps', { count: steps.length }),
    failed && words.speaker(STEP_STRINGS)('stepsFailed', { count: failed }),
    elapsed && words.elapsed(elapsed),
    running &&
      words.say('stepState', { label: showControls(running.label), state: words.speaker(WORK_STRINGS)('stepRunning') }),
  ]
    .filter(Boolean)
    .join(' · ');
}

const isOpen = (view: View, what: Switch, id: string): boolean =>
  view.isPrinting || view.isOn(what, id, view.isMatch(id));

export function renderReasoning(view: View, { id, steps }: MessageView): unknown {
  const thoughts = steps?.filter(isReasoning);
  if (!thoughts?.length) return nothing;
  const text = thoughts
    .flatMap(({ label, detail, result }) => (detail || result ? [detail ?? [], result ?? []].flat() : label))
    .join('\n\n');
  const open = isOpen(view, 'reasoning', id);
  const label = html`${icon(Brain)}${view.words.speaker(WORK_STRINGS)('reasoning')}${open ? nothing : html`<bdi class="excerpt">${excerptOf(text)}</bdi>`}`;
  return html`<div part="reasoning" class="reasoning">${renderDisclosure('reasoning', id, open, label)}${open ? renderProse(view, text) : nothing}</div>`;
}

/** Tool steps are folded until the reader, a search or the printer wants them. What went wrong shows even then. */
function renderTools(view: View, row: MessageView): unknown {
  const tools = row.steps?.filter((step) => !isReasoning(step));
  if (!tools?.length) return nothing;
  const open = isOpen(view, 'steps', row.id);
  const troubles = troublesOf(row, view.words).sort(
    (a, b) => Number(b.tone === 'waiting') - Number(a.tone === 'waiting'),
  );
  return html`<div part="steps" class="steps">
    ${renderDisclosure('steps', row.id, open, [icon(Wrench), summaryOf(tools, row.status === 'streaming', view.words)])}
    ${open ? renderStepList(view, row) : troubles.slice(0, MOST_TROUBLES).map(renderTrouble)}
  </div>`;
}

export const renderSteps = (view: View, row: MessageView): unknown => [
  row.attachments?.length ? renderAttachments(view, row.attachments) : nothing,
  renderTools(view, row),
];
