import type { TurnStep } from './types.js';

export const isReasoning = ({ kind }: TurnStep): boolean => kind === 'thinking';
export const hasFailed = ({ status, failure }: TurnStep): boolean =>
  status === 'error' || (!status && Boolean(failure));
export const asksApproval = ({ status }: TurnStep): boolean => status === 'awaiting_approval';
