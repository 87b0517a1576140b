// A journal's desks, found by id or by name without a look at the others.
import { deskKey } from '../../../model/timeline/referrals.js';
import { GENERAL, isGeneral, type DeskInfo } from '../desks.js';

export class DeskList<Desk extends DeskInfo> {
  readonly all: Desk[] = [];
  readonly #byId = new Map<string, Desk>();
  readonly #byName = new Map<string, Desk>();
  readonly #byKey = new Map<string, Desk>();

  /** A desk by its id, else by its name, in any case. */
  called(chat = ''): Desk | undefined {
    const wanted = chat.toLowerCase();
    const desk = this.#byId.get(wanted) ?? this.#byName.get(wanted);
    return desk ?? (isGeneral(chat) ? this.#byId.get(GENERAL) : undefined);
  }

  /** The desk that one of the host's sentences means. */
  meant(said: string): Desk | undefined {
    return this.#byKey.get(deskKey(said));
  }

  add(desk: Desk): void {
    this.all.push(desk);
    this.#byId.set(desk.id.toLowerCase(), desk);
    if (isGeneral(desk.id)) this.#byId.set(GENERAL, desk);
    for (const name of [desk.id, desk.name]) this.#alias(name, desk);
  }

  /** Names a desk that has been known only by its id. */
  name(desk: Desk, name: string): void {
    if (desk.name !== desk.id) return;
    desk.name = name;
    this.#alias(name, desk);
  }

  /** `alias` was only another name for `desk`. */
  merge(alias: Desk, desk: Desk): void {
    this.all.splice(this.all.lastIndexOf(alias), 1);
    this.#byId.set(alias.id.toLowerCase(), desk);
    if (this.meant(alias.id) === alias) this.#byKey.set(deskKey(alias.id), desk);
    this.name(desk, alias.name);
  }

  #alias(name: string, desk: Desk): void {
    if (!this.#byName.has(name.toLowerCase())) this.#byName.set(name.toLowerCase(), desk);
    if (!this.meant(name)) this.#byKey.set(deskKey(name), desk);
  }
}
