// Adds up what rows say that they used. Nothing is priced here: a cost is only ever the host's own.
import type { MessageView, Usage } from '../rows/types.js';

export interface Total extends Usage {
  /** Some row gives tokens and no cost, so the cost is a lower bound. */
  lacksCost?: boolean;
}

const FIELDS = ['inputTokens', 'outputTokens', 'costUsd'] as const;

export function withUsageOf(total: Total | undefined, { usage }: MessageView): Total | undefined {
  if (!usage) return total;
  const sum: Total = { ...total, ...(usage.costUsd === undefined && { lacksCost: true }) };
  for (const field of FIELDS) if (usage[field] !== undefined) sum[field] = (sum[field] ?? 0) + usage[field];
  return sum;
}

export const usageOf = (rows: readonly MessageView[]): Total | undefined => rows.reduce(withUsageOf, undefined);
