import { chatKey, isHiveDesk, type DeskInfo } from '../desks.js';
import { Feed } from './feed.js';
import { stringIn } from '../../json.js';
import type { HostError } from './transport.js';

/** A company's desks, and which of them are at work: what a channel rail needs. */
export class CompanyFeed extends Feed {
  #name?: string;
  #liveDesks: string[] = [];
  #loaded = false;

  /** The host's list. */
  get desks(): DeskInfo[] {
    return this.deskList;
  }

  /** The company's name, if the host gives one. */
  get name(): string | undefined {
    return this.#name;
  }

  /** The ids of the desks with an episode running. */
  get liveDesks(): string[] {
    return this.#liveDesks;
  }

  protected refetch(): void {
    this.session?.connection.companies(this.session.signal).then(
      (companies) => {
        const company = companies.find(({ id }) => id === (this.options.company || id));
        this.#name = stringIn(company?.name);
        this.update();
      },
      // A rail can do without a heading, and whatever else is wrong shows in the desks.
      () => {},
    );
  }

  protected progress(): { loaded: boolean; error?: HostError } {
    const { desks, desksError } = this.session!.connection;
    return { loaded: (this.#loaded ||= Boolean(desks)), error: desksError };
  }

  protected settle(): unknown[] {
    const connection = this.session?.connection;
    const running = connection?.isLive
      ? connection.runs.working.map(({ chatId }) => chatKey(this.deskList, chatId))
      : [];
    const live = this.deskList.filter((desk) => isHiveDesk(desk) && running.includes(desk.id.toLowerCase()));
    this.#liveDesks = this.kept(
      this.#liveDesks,
      live.map(({ id }) => id),
    );
    return [this.#name, this.#liveDesks];
  }
}
