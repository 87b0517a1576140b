import type { Phrase } from './strings.js';

/** What rows and records say of tool calls. */
export const STEP_STRINGS = {
  toolCalls: { one: '{count} tool call', other: '{count} tool calls' },
  steps: { one: '{count} step', other: '{count} steps' },
  stepsFailed: { other: '{count} failed' },
  stepAwaiting: 'awaiting approval',
  stepTruncated: '(cut short by the host)',
  stepAsked: 'asked for approval',
  stepApproved: 'approved',
  stepDenied: 'denied',
  stepFailedBecause: '{label} failed: {cause}',
} satisfies Record<string, Phrase>;
