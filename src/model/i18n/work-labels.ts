// What is said of a row's work: what went wrong, and what it waits for.
import { showControls } from '../../text/controls.js';
import { asksApproval, hasFailed } from '../rows/steps.js';
import type { MessageView, TurnStep } from '../rows/types.js';
import type { Wording } from './wording.js';
import { STEP_STRINGS } from './step.strings.js';

/** A host's code, such as `blocked_by_policy`, reads as words. */
export const causeOf = (failure: string): string =>
  /^[a-z]+(_[a-z]+)+$/.test(failure) ? failure.replaceAll('_', ' ') : failure;

/** A step says that it awaits approval for ever, so only its row can tell whether it still does. Its `result` may be the verdict. */
export function approvalLabel({ status }: MessageView, { result }: Pick<TurnStep, 'result'>, words: Wording): string {
  const past = result === 'approved' ? 'stepApproved' : result === 'denied' ? 'stepDenied' : 'stepAsked';
  return words.speaker(STEP_STRINGS)(status === 'waiting' ? 'stepAwaiting' : past);
}

export interface Trouble {
  tone: 'failed' | 'waiting' | 'past';
  text: string;
}

const CAUSE_LENGTH = 160;

/** A line for each step that failed or asked for approval. */
export function troublesOf(row: MessageView, words: Wording): Trouble[] {
  return (row.steps ?? []).flatMap((step): Trouble | [] => {
    const label = showControls(step.label);
    if (asksApproval(step)) {
      return {
        tone: row.status === 'waiting' ? 'waiting' : 'past',
        text: words.say('stepState', { label, state: approvalLabel(row, step, words) }),
      };
    }
    if (!hasFailed(step)) return [];
    const cause = showControls(causeOf((step.failure ?? step.result ?? '').slice(0, CAUSE_LENGTH))).replace(
      /\s+/g,
      ' ',
    );
    return {
      tone: 'failed',
      text: cause
        ? words.speaker(STEP_STRINGS)('stepFailedBecause', { label, cause })
        : words.say('stepFailed', { label }),
    };
  });
}
