import type { Phrase } from '../../model/i18n/strings.js';

export const SUMMARY_STRINGS = {
  summary: 'Summary',
  summaryEpisodes: { one: '{count} episode', other: '{count} episodes' },
  summarySpan: '{from} to {to}',
  summaryPartial: 'Older rows are not loaded, and are not counted.',
  summaryAttention: 'Needs a person',
  summaryCalm: 'Nothing is waiting, deadlocked, unanswered or failed.',
  summaryWaiting: { one: '{count} row waits for a person', other: '{count} rows wait for a person' },
  summaryDeadlocks: { one: '{count} deadlock', other: '{count} deadlocks' },
  summaryFailures: { one: '{count} failed episode', other: '{count} failed episodes' },
  summaryUnanswered: { one: '{count} unanswered referral', other: '{count} unanswered referrals' },
  summaryFailedTurns: { one: '{count} failed turn', other: '{count} failed turns' },
  summaryOutcomes: 'Outcomes',
  summaryNoOutcome: 'with no outcome',
  summaryCount: '{count} {what}',
  summaryPeriod: '{when}: {counts}',
  summaryMembers: 'Members',
  summarySubAgent: 'sub-agent',
  summaryCarried: { one: '{carried} of {count} proposal carried', other: '{carried} of {count} proposals carried' },
} satisfies Record<string, Phrase>;
