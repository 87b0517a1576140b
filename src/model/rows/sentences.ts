// The fixed sentences that an OpenCompany host writes under its reserved authors.
import { isOutcome, type Outcome } from './moves.js';
import type { MessageView, ReferralRole } from './types.js';

export const REPORT_AUTHOR = 'hive-report';
export const FAILURE_AUTHOR = 'hive-failure';
export const REFERRAL_AUTHOR = 'hive-referral';
export const SYSTEM_AUTHOR = 'system';
const HOST_AUTHORS = [REPORT_AUTHOR, FAILURE_AUTHOR, REFERRAL_AUTHOR, SYSTEM_AUTHOR];

/** A person may sign with any name, so a reserved author counts only on a row that no person wrote. */
export const isBy = (row: MessageView, author: string): boolean => row.author === author && !row.byPerson;

/** Whether the host itself wrote the row. */
export const isByHost = (row: MessageView): boolean => HOST_AUTHORS.includes(row.author) && !row.byPerson;

/** The row as it was written: a host may have put names for ids in `text`. */
export const sourceOf = (row: MessageView): string => row.cueText ?? row.text;

const FAILED_TURN = /^\s*@(.{1,200}?)['’]s turn did not finish/;

/** A turn that failed, or the host's note that one did, and whose turn it was. */
function readFailure(row: MessageView): { agentId?: string } | undefined {
  const noted = isBy(row, FAILURE_AUTHOR);
  const isOwn = row.status === 'failed' && !noted && !row.byPerson && !row.outcome && !isBy(row, REPORT_AUTHOR);
  if (isOwn) return { agentId: isByHost(row) ? undefined : row.author };
  const match = noted || isBy(row, REPORT_AUTHOR) ? FAILED_TURN.exec(sourceOf(row)) : null;
  return noted || match ? { agentId: match?.[1] } : undefined;
}

export interface Ending {
  outcome: Outcome;
  /** The host's own count. */
  turns?: number;
  /** What the desk settled on. */
  topic?: string;
  /** The proposal that it settled on, and whatever the host added after it. */
  quote?: string;
  /** The topics that a deadlock was between. */
  rivals?: string[];
}

const ENDINGS: [RegExp, Outcome][] = [
  [/^The desk settled on #(?<topic>\S+) after (?<turns>\d+) turns?\b/, 'committed'],
  [
    /^The desk settled after (?<turns>\d+) turns? \(#(?<topic>\S+), backed by (?:[^)]*\): (?<quote>[^]*))?/,
    'committed',
  ],
  [/^The desk deadlocked after (?<turns>\d+) turns?\b(?:: #(?<rivals>\S+(?: and #\S+)+) carried)?/, 'deadlocked'],
  [/^The desk spent its (?<turns>\d+)-turn budget/, 'exhausted'],
  [/^Nobody on the desk had anything to add(?<turns>)/, 'deferred'],
  [/^Finished in (?<turns>\d+) turns?:/, 'completed'],
];

function readEnding(text: string): Ending {
  for (const [sentence, outcome] of ENDINGS) {
    const groups = sentence.exec(text)?.groups;
    if (groups)
      return {
        outcome,
        turns: Number(groups.turns),
        topic: groups.topic,
        quote: groups.quote,
        rivals: groups.rivals?.split(' and #'),
      };
  }
  const firstWord = /^[*_]*([a-z]+)/i.exec(text)?.[1].toLowerCase();
  return { outcome: isOutcome(firstWord) ? firstWord : 'closed' };
}

export const isReport = (row: MessageView): boolean =>
  (isBy(row, REPORT_AUTHOR) || Boolean(row.outcome)) && !row.elided && !readFailure(row);

/** What a report says, or undefined for a row that is none. */
function readReport(row: MessageView): Ending | undefined {
  if (!isReport(row)) return undefined;
  const ending = isBy(row, REPORT_AUTHOR) ? readEnding(sourceOf(row).trimStart()) : undefined;
  return {
    ...ending,
    topic: ending?.topic ?? row.topic,
    outcome: row.outcome ?? ending!.outcome,
  };
}

export interface Relayed {
  /** `inbound` is another desk's question to this one. */
  role: Exclude<ReferralRole, 'question'> | 'inbound';
  agentId?: string;
  deskName: string;
  /** What the other side said, without the host's words round it. */
  text: string;
}

/** Whether an answer's words are the host's note that there was none. */
export const isNoAnswer = (text: string): boolean => text.startsWith('(the desk closed without an answer');

const ANSWERED =
  /^(?:@(?<agent>\S+) on )?the (?<desk>.{1,200}?) (?:answered the question: ?|(?<none>did not answer the question\.))/;
const RELAYED = /^@(?<agent>\S+) on #(?<desk>.{1,200}?) (?:(?<asks>asks)|answered): ?/;
const PUT_TO_THIS_DESK =
  /^@?(?<agent>\S+) on the (?<desk>.{1,200}?) has put a question to this desk\.[^]*?\n\nTheir message:\n\n/;

/** Reads the host's sentence for a referral's answer, the lack of one, or a question from another desk. */
export function readReferralSentence(row: MessageView): Relayed | undefined {
  if (row.byPerson) return undefined;
  const source = sourceOf(row);
  // One wording is stored under the asker's name, so it counts only where it opens an episode.
  const put = row.id === row.episodeId || !row.episodeId ? PUT_TO_THIS_DESK.exec(source) : null;
  const match = put ?? (row.author === REFERRAL_AUTHOR && (ANSWERED.exec(source) ?? RELAYED.exec(source)));
  if (!match) return undefined;
  const { agent, desk, asks, none } = match.groups!;
  const text = source.slice(match[0].length);
  return {
    role: put || asks ? 'inbound' : none || isNoAnswer(text) ? 'no-answer' : 'answer',
    agentId: agent,
    // Early hosts add " desk" to a name that already ends so.
    deskName: desk.replace(/( desk) desk$/i, '$1'),
    text,
  };
}

/** What the host's reserved authors and sentences say of a row. */
export interface HostFields {
  /** The host itself wrote it. */
  byHost?: true;
  /** The host wrote it on behalf of a referral, so its author is no speaker. */
  byRelay?: true;
  /** It is a report. */
  ending?: Ending;
  /** It is a turn that failed, or the host's note that one did. */
  failedTurn?: { agentId?: string };
  /** The host passes on what another desk said, or that it said nothing. */
  relayed?: Relayed;
}

export function readHostFields(row: MessageView): HostFields {
  const [ending, failedTurn, relayed] = [readReport(row), readFailure(row), readReferralSentence(row)];
  return {
    ...(isByHost(row) && { byHost: true }),
    ...(isBy(row, REFERRAL_AUTHOR) && { byRelay: true }),
    ...(ending && { ending }),
    ...(failedTurn && { failedTurn }),
    ...(relayed && { relayed }),
  };
}
