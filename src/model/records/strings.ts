import type { Phrase } from '../i18n/strings.js';

export const RECORD_STRINGS = {
  recordDesk: 'Desk: {desk}',
  recordQuestion: 'Question',
  recordDecision: 'Decision',
  recordOutcome: 'Outcome',
  recordProposals: 'Proposals',
  recordEvidence: 'Evidence',
  recordDissent: 'Dissent',
  recordReferrals: 'Referrals',
  recordAsides: 'Asides',
  recordOthers: 'Also said',
  recordDiscussion: 'Discussion',
  recordElsewhere: 'Cited from outside this episode',
  recordLoose: 'Outside any episode',
  recordNoOutcome: 'No outcome was reported.',
  recordOlder: 'Older rows were not loaded, and are left out.',
  recordLeftOut: {
    one: 'Each member’s last turn is here. {count} earlier turn is left out.',
    other: 'Each member’s last turn is here. {count} earlier turns are left out.',
  },
  recordInChain: 'bears on the decision',
  recordCites: 'cites {rows}',
  recordRow: 'row {id}',
  recordAbsentRow: 'row {id} (not in this record)',
  recordTrigger: 'the question',
  recordAskedAt: 'after {row}',
} satisfies Record<string, Phrase>;
