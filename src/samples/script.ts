// Writes meetings out as the journal that a host would have stored.
import type { TurnStep } from '../model/rows/types.js';
import { company, desks, type AgentId, type DeskId } from './company.js';

export interface JournalRecord {
  seq: number;
  company: string;
  event: { kind: string } & Record<string, unknown>;
  at_millis: number;
}

/** One thing said. In its text, `^2` and `>2` name the meeting's second line, and `^0` its opening message. */
export interface Line {
  by: AgentId | 'hive-report' | 'hive-failure' | 'hive-referral';
  text: string;
  steps?: TurnStep[];
  /** Where the line before it sent a question, and who took it there. `text` is the answer, or empty for none. */
  from?: { desk: DeskId; agent: AgentId };
}

export interface Meeting {
  desk: DeskId;
  /** When it opens, in UTC. */
  at: string;
  person: string;
  asks: string;
  lines: Line[];
  /** An ordinary exchange, which is no episode. */
  plain?: boolean;
  /** The host ended it outside its rows, for this reason. */
  cutShort?: string;
}

export const say = (by: AgentId, text: string, ...steps: TurnStep[]): Line => ({ by, text, steps });
export const report = (text: string): Line => ({ by: 'hive-report', text });
export const failure = (agent: AgentId, error: string): Line => ({
  by: 'hive-failure',
  text: `@${agent}'s turn did not finish: ${error}`,
});
export const answer = (desk: DeskId, agent: AgentId, text = ''): Line => ({
  by: 'hive-referral',
  text,
  from: { desk, agent },
});

export const tool = (label: string, detail: string, result: string, elapsedMs: number): TurnStep => ({
  kind: 'tool_call',
  status: 'ok',
  label,
  detail,
  result,
  elapsedMs,
});
export const brokenTool = (label: string, detail: string, failure: string, elapsedMs: number): TurnStep => ({
  kind: 'tool_call',
  status: 'error',
  label,
  detail,
  failure,
  elapsedMs,
});

/** A record whose event can be written only once every record has its number. */
interface Draft {
  seq: number;
  atMillis: number;
  event(): JournalRecord['event'];
}

/** Longer lines and slower tools take longer, so that the times look as a desk's do. */
export const millisFor = ({ text, steps = [] }: Pick<Line, 'text' | 'steps'>): number =>
  steps.reduce((sum, { elapsedMs = 0 }) => sum + elapsedMs + 4000, 7000 + text.length * 110);

function draftsOf(meeting: Meeting): Draft[] {
  const drafts: Draft[] = [];
  let atMillis = Date.parse(`${meeting.at}Z`);
  const add = (afterMillis: number, event: Draft['event']): Draft => {
    drafts.push({ seq: 0, atMillis: (atMillis += afterMillis), event });
    return drafts.at(-1)!;
  };
  const leg = (from: DeskId, asker: string, trigger: Draft, to: DeskId, target: string, first?: Draft): Draft =>
    add(300, () => ({
      kind: 'ReferralEnqueued',
      from_desk: from,
      from_desk_name: desks[from].name,
      asker,
      trigger_sequence: trigger.seq,
      to_desk: to,
      target,
      returning: Boolean(first),
      ...(first && { answers: first.seq }),
    }));
  /** Sends the last line's question to another desk, and gives the host's sentence for what came of it. */
  const refer = (line: Line, asker: string): string => {
    const { desk, agent } = line.from!;
    const sent = leg(meeting.desk, asker, drafts.at(-1)!, desk, agent);
    const whom = `@${agent} on the ${desks[desk].name}`;
    if (!line.text) return `${whom} did not answer the question.`;
    const reply = add(9000, () => ({ kind: 'AgentReply', chat_id: desk, agent_id: agent, text: line.text }));
    leg(desk, agent, reply, meeting.desk, asker, sent);
    return `${whom} answered the question: ${line.text}`;
  };

  const trigger = add(0, () => ({
    kind: 'OperatorMessage',
    text: meeting.asks,
    by: { kind: 'user', id: meeting.person },
    chat: meeting.desk,
  }));
  const said = [trigger];
  meeting.lines.forEach((line, index) => {
    const text = line.from ? refer(line, meeting.lines[index - 1].by) : line.text;
    const addressee = /^!aside @(\w+)/.exec(text)?.[1];
    said.push(
      add(line.by === 'hive-report' ? 1200 : millisFor(line), () => ({
        kind: 'AgentReply',
        chat_id: meeting.desk,
        agent_id: line.by,
        text: text.replace(/ ([>^])(\d+)(?= |$)/g, (_, sign, number) => ` ${sign}${said[number].seq}`),
        parent: trigger.seq,
        ...(!meeting.plain && { episode_id: String(trigger.seq) }),
        ...(addressee && { audience: [addressee] }),
        ...(line.steps?.length && { steps: line.steps }),
      })),
    );
  });
  if (meeting.cutShort) {
    add(300_000, () => ({
      kind: 'EpisodeCompleted',
      chat_id: meeting.desk,
      episode_id: String(trigger.seq),
      reason: meeting.cutShort,
    }));
  }
  return drafts;
}

/** The records of some meetings in time order, so meetings that overlap interleave. */
export function recordsOf(meetings: Meeting[], firstSeq: number): JournalRecord[] {
  const drafts = meetings.flatMap(draftsOf).sort((a, b) => a.atMillis - b.atMillis);
  drafts.forEach((draft, index) => (draft.seq = firstSeq + index));
  return drafts.map(({ seq, event, atMillis }) => ({ seq, company: company.id, event: event(), at_millis: atMillis }));
}
