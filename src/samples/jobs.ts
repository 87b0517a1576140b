// Writes out the jobs of a desk that works and does not vote, as a journal in format D.
import type { Attachment, MessageView, TurnStep } from '../model/rows/types.js';
import { company, type AgentId, type DeskId } from './company.js';
import { millisFor, type JournalRecord } from './script.js';

interface Words extends Pick<MessageView, 'text' | 'steps' | 'attachments'> {
  /** Tokens in and out. */
  tokens: [number, number];
}

interface Turn extends Words {
  by: AgentId;
  /** Who takes the work on. */
  handsTo?: AgentId;
  /** The speaker has finished its part. On a job's last turn, that ends the job with this answer. */
  isDone?: boolean;
  /** The turn is a private question. */
  asks?: { agent: AgentId; answer: Words };
  subAgent?: { name: string; turns: Words[] };
  /** The title of a file that it published. */
  publishes?: string;
}

export interface Job {
  desk: DeskId;
  /** When it opens, in UTC. */
  at: string;
  person: string;
  asks: string;
  attachments?: Attachment[];
  turns: Turn[];
}

export const thought = (detail: string): TurnStep => ({ kind: 'thinking', label: 'Thinking', detail });
export const approval = (label: string, detail: string): TurnStep => ({
  kind: 'tool_call',
  status: 'awaiting_approval',
  label,
  detail,
});

/** An invented model, and its invented prices in dollars for a million tokens. */
const MODEL = { name: 'heron-2', input: 3, output: 15 };

/** OpenCompany stores no model, usage, embedded file or sub-agent. These are the fields that any host may add. */
const fieldsOf = ({ text, steps, attachments, tokens: [inputTokens, outputTokens] }: Words): object => ({
  text,
  ...(steps && { steps }),
  ...(attachments && { attachments }),
  model: MODEL.name,
  usage: { inputTokens, outputTokens, costUsd: (inputTokens * MODEL.input + outputTokens * MODEL.output) / 1e6 },
});

function recordsOfJob(job: Job, firstSeq: number): JournalRecord[] {
  const { desk, person, attachments, turns } = job;
  const records: JournalRecord[] = [];
  const id = `job-${firstSeq}`;
  let atMillis = Date.parse(`${job.at}Z`);
  let revision = 0;

  /** These three add a record, and give its number. */
  const add = (afterMillis: number, event: JournalRecord['event']): number => {
    const seq = firstSeq + records.length;
    records.push({ seq, company: company.id, event, at_millis: (atMillis += afterMillis) });
    return seq;
  };
  const note = (kind: string, fields: object): number => add(300, { kind, chat_id: desk, episode_id: id, ...fields });
  const reply = (agent: string, words: Words, kind: string, fields: object = {}): number =>
    add(millisFor(words), {
      kind: 'AgentReply',
      chat_id: desk,
      agent_id: agent,
      parent: firstSeq,
      episode: { id, revision, kind },
      ...fieldsOf(words),
      ...fields,
    });

  function ask(turn: Turn, { agent, answer }: NonNullable<Turn['asks']>): void {
    const chat = `dm:${[turn.by, agent].sort().join('+')}`;
    const episode = { id, revision, kind: 'ask', to: [agent] };
    const root = reply(turn.by, turn, 'ask', { chat_id: chat, parent: undefined, audience: [agent], episode });
    note('ConversationOpened', { conversation_id: chat, root, asker: turn.by, askee: agent });
    reply(agent, answer, 'complete_episode', { chat_id: chat, parent: root, audience: [turn.by] });
  }

  function speak(turn: Turn): void {
    const { by, handsTo, isDone, subAgent, publishes, steps } = turn;
    const kind = handsTo ? 'broadcast' : isDone ? 'complete_episode' : 'post';
    const outputs = publishes && [{ kind: 'artifact', targetId: `${id}-${revision}`, title: publishes }];
    const seq = reply(by, turn, kind, outputs ? { outputs } : {});
    for (const words of subAgent?.turns ?? []) reply(subAgent!.name, words, 'post', { within: String(seq) });
    if (handsTo)
      note('BroadcastRouted', { revision, agent_id: by, message_seq: seq, plan: { kind: 'one', primaryId: handsTo } });
    if (steps?.some(({ status }) => status === 'awaiting_approval'))
      note('EpisodeSeatParked', { seat: by, approval_ids: [`approval-${seq}`] });
    if (isDone && turn === turns.at(-1))
      note('EpisodeCompleted', { revision, rounds: revision + 1, reason: kind, completed_by: by, summary_seq: seq });
  }

  const by = { kind: 'user', id: person };
  add(0, { kind: 'OperatorMessage', text: job.asks, by, chat: desk, ...(attachments && { attachments }) });
  const lead = turns[0].by;
  note('EpisodeOpened', {
    opened_by_seq: firstSeq,
    parent: firstSeq,
    participants: [lead],
    plan: { kind: 'one', primaryId: lead },
  });
  for (const turn of turns) {
    if (turn.asks) ask(turn, turn.asks);
    else speak(turn);
    revision++;
  }
  return records;
}

/** The records of some jobs, one job after another. */
export function recordsOfJobs(jobs: Job[], firstSeq: number): JournalRecord[] {
  const records: JournalRecord[] = [];
  for (const job of jobs) records.push(...recordsOfJob(job, firstSeq + records.length));
  return records;
}
