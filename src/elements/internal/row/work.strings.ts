import type { Phrase } from '../../../model/i18n/strings.js';

export const WORK_STRINGS = {
  reasoning: 'Reasoning',
  subAgent: 'Sub-agent',
  showLine: 'Back to one line',
  input: 'Input',
  output: 'Output',
  error: 'Error',
  copyPayload: 'Copy: {what}',
  jsonItems: { one: '{count} item', other: '{count} items' },
  tokensInAndOut: '{input} in, {output} out',
  stepOk: 'done',
  stepError: 'failed',
  stepRunning: 'running',
} satisfies Record<string, Phrase>;
