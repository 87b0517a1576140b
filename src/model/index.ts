export type { Decision, Episode } from './episode.js';
export { MOVE_KINDS, MOVES, OUTCOME_KINDS, OUTCOMES, type HiveMoveKind, type Outcome } from './moves.js';
export { audienceOf, elide, isPrivate } from './privacy.js';
export type { Referral, ReferralLine } from './referrals.js';
export { groupTimeline, type LooseRow, type TimelineEntry } from './timeline.js';
export type * from './types.js';
export { decisionChain } from './chain.js';
export { decisionRecord, deskRecord, exportRows, type RecordOptions } from './record.js';
