// A journal's chats: which are desks, which are private, and which are only another's name.
import { isByHost, SYSTEM_AUTHOR } from '../../../model/rows/sentences.js';
import type { MessageView } from '../../../model/rows/types.js';
import { GENERAL, isGeneral, type DeskInfo } from '../desks.js';
import { participantsOf } from '../private-chats.js';
import { Projector } from '../projection/projector.js';
import { DeskList } from './desk-list.js';

export interface JournalDesk extends DeskInfo {
  readonly projector: Projector;
}

/** The host writes under these in private chats as it does on desks. */
const isHosts = (speaker: string): boolean =>
  [SYSTEM_AUTHOR, 'operator'].includes(speaker) || /^hive-|-report$/.test(speaker);

export class Chats {
  readonly list = new DeskList<JournalDesk>();
  /** The chat that each episode is in, by the episode's id. */
  readonly ofEpisode = new Map<string, JournalDesk>();

  /** The ids of the agents known so far, by their lower case. */
  readonly #agents = new Map<string, string>();
  /** The chats that nobody listed, whose ids may yet turn out to be agents'. */
  readonly #unlisted = new Set<JournalDesk>();
  /** A person's chat with each agent, by the agent's id in lower case. */
  readonly #direct = new Map<string, JournalDesk>();

  constructor(private readonly onRow: (desk: JournalDesk, row: MessageView, position: number) => void) {}

  /** A chat by its id or name, in any case. */
  called(chat?: string): JournalDesk | undefined {
    // Half of a character pair cannot go into an address.
    const name = chat?.toWellFormed();
    return this.list.called(name) ?? this.#direct.get((participantsOf(name)?.join('+') ?? name ?? '').toLowerCase());
  }

  /** Whether a chat is known to be private, or to be a desk, by more than who has written in it. */
  isCertain(desk: JournalDesk): boolean {
    return !this.#unlisted.has(desk);
  }

  open(info: DeskInfo): JournalDesk {
    const desk = { ...info, members: [...info.members], projector: new Projector((said) => this.list.meant(said)) };
    // The journal says itself which rows wait.
    desk.projector.host.recordsApprovals = true;
    const members = new Set(desk.members);
    const agents = participantsOf(desk.id);
    desk.projector.onRow = (row, position) => {
      const isMember = row.turn !== false && row.author && !row.byPerson && !isByHost(row);
      if (isMember && members.size < members.add(row.author).size) desk.members.push(row.author);
      if (row.episodeId && !agents?.[1]) this.ofEpisode.set(row.episodeId, desk);
      this.onRow(desk, row, position);
    };
    if (agents) desk.projector.restrictTo({ agents });
    if (agents?.length === 1) this.#direct.set(agents[0].toLowerCase(), desk);
    this.list.add(desk);
    return desk;
  }

  /** The chat that a record names, opened if it is new. Until an agent writes in it, it may be private. */
  for(chat: string | undefined): JournalDesk {
    for (const agent of participantsOf(chat) ?? []) this.meet(agent);
    const known = this.called(chat);
    if (known) return known;
    if (isGeneral(chat)) return this.open({ id: GENERAL, name: 'General', members: [] });
    const id = chat!.toWellFormed();
    const desk = this.open({ id, name: id, members: [] });
    if (participantsOf(id) || isHosts(id)) return desk;
    const agent = this.#agents.get(id.toLowerCase());
    if (agent) this.#makeDirect(desk, agent);
    else {
      this.#unlisted.add(desk);
      desk.projector.restrictTo({ agents: [id], inDoubt: true });
    }
    return desk;
  }

  /** Learns of an agent, and of a chat that it takes part in. A chat with an agent's id is private for good. */
  meet(agent: string | undefined, chat?: JournalDesk): void {
    if (!agent || isHosts(agent)) return;
    const key = agent.toLowerCase();
    if (!this.#agents.has(key)) {
      this.#agents.set(key, agent);
      const namesake = this.list.called(agent);
      if (namesake?.id.toLowerCase() === key && this.#unlisted.delete(namesake)) this.#makeDirect(namesake, agent);
    }
    if (chat && this.#unlisted.has(chat)) chat.projector.restrictTo(undefined);
  }

  #makeDirect(desk: JournalDesk, agent: string): void {
    this.#direct.set(agent.toLowerCase(), desk);
    desk.projector.restrictTo({ agents: [agent] });
  }
}
