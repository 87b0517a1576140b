// What a file holds: a journal's desks, or rows that make one desk.
import { parse } from 'node:path';
import { audienceOf, PERSON } from '../model/rows/privacy.js';
import { noticeFor } from '../model/rows/read-row.js';
import type { Viewer } from '../model/rows/types.js';
import { fold } from '../model/search/fold.js';
import { nearest } from '../model/search/nearest.js';
import { isHiveDesk } from '../sources/opencompany/desks.js';
import { isRecord, Journal, type JournalDesk } from '../sources/opencompany/journal/journal.js';
import { rowFault } from '../sources/opencompany/projection/history-row.js';
import { hostOrder, isHistory, orderBy } from '../sources/opencompany/projection/order.js';
import { project } from '../sources/opencompany/projection/project.js';
import { participantsOf } from '../sources/opencompany/private-chats.js';
import { fieldsOf } from '../sources/opencompany/spelling.js';
import type { Names } from './company-folder.js';
import { unwrap } from './wrappers.js';

/** The id of the one desk that a file of rows makes. */
const FILE_DESK = 'file';

export class Contents {
  /** What the file is, once a value has been a journal record or a readable row. */
  kind?: 'journal' | 'rows';
  readonly journal: Journal;
  /** How many values have been added. */
  size = 0;
  /** Keeps a journal's records until `settle` too, to put them in order. */
  sortsRecords = false;

  /** The values that wait for `settle`, and the line of each. A host's rows can only be read together. */
  #values: unknown[] = [];
  #lines: number[] = [];
  #rowsDesk?: JournalDesk;
  #isHistory = false;
  #isOutdated = false;
  /** The desk that a file of rows says it was saved from. */
  #savedFrom?: string;

  /** `name` is what a desk of rows is called. */
  constructor(
    readonly name: string,
    readonly names: Names = {},
  ) {
    this.journal = new Journal({ ...names, team: Object.keys(names.members ?? {}) });
  }

  /** Whether what was added changes how earlier values read, so that the file must be read again. */
  get needsRereading(): boolean {
    const { isOutOfOrder, hasRestarted } = this.journal.sequence;
    return this.#isOutdated || (isOutOfOrder && !hasRestarted);
  }

  /** The desk to show when none is asked for. */
  get firstDesk(): JournalDesk | undefined {
    const spoken = this.journal.desks.filter(({ projector }) => projector.rows.length);
    const desks = spoken.length ? spoken : this.journal.desks;
    return desks.find(({ projector }) => projector.hasEpisodes) ?? desks.find(isHiveDesk) ?? desks[0];
  }

  /** What `--desk` may be. A file of rows goes by the desk that it names, or else by its own name. */
  get deskIds(): string[] {
    return this.#rowsDesk ? [this.#savedFrom ?? parse(this.name).name] : this.journal.desks.map(({ id }) => id);
  }

  get agentIds(): string[] {
    return [
      ...new Set([...Object.keys(this.names.members ?? {}), ...this.journal.desks.flatMap(({ members }) => members)]),
    ];
  }

  desk(asked: string): JournalDesk | undefined {
    const isThis = this.#rowsDesk && this.deskIds[0].toLowerCase() === asked.toLowerCase();
    return isThis ? this.#rowsDesk : this.journal.desk(asked);
  }

  /** A warning, if `viewer` is an agent who neither wrote nor was sent anything here. */
  doubtAbout(viewer: Viewer): string | undefined {
    const { desks } = this.journal;
    if (viewer.kind !== 'agent' || this.agentIds.includes(viewer.id)) return undefined;
    const rows = desks.flatMap(({ projector }) => projector.messages(PERSON));
    const agents = [...new Set(rows.flatMap((row) => [...(row.byPerson ? [] : [row.author]), ...audienceOf(row)]))];
    if (agents.includes(viewer.id)) return undefined;
    const meant = nearest(fold(viewer.id), agents);
    return `${this.name} has no agent "${viewer.id}", so every private row is a stub.${meant ? ` Did you mean ${meant}?` : ''}`;
  }

  /** Adds a value, or those that it wraps. With no `line`, each goes by its number among all. */
  add(value: unknown, line?: number): void {
    const wrapped = this.kind === 'journal' && isRecord(value) ? undefined : unwrap(value);
    if (!wrapped) return this.#take(value, line ?? this.size + 1);
    if (wrapped.cause) this.journal.report({ line: line ?? this.size + 1, cause: wrapped.cause }, true);
    else if (!wrapped.items.length) this.kind ??= 'rows';
    this.#savedFrom ??= wrapped.desk;
    for (const item of wrapped.items) this.#take(item, line ?? this.size + 1);
  }

  /** There are no more values for now. */
  settle(): void {
    const [values, lines] = [this.#values, this.#lines];
    [this.#values, this.#lines] = [[], []];
    if (this.kind === 'journal') for (const at of orderBy(values, 'seq')) this.journal.add(values[at], lines[at]);
    else if (this.kind) this.#addRows(values, lines);
    else values.forEach((value, at) => this.journal.report({ line: lines[at], cause: rowFault(value)! }, true));
    this.sortsRecords = false;
  }

  /** The first value that can be read decides which kind of file this is. */
  #take(value: unknown, line: number): void {
    this.size++;
    this.kind ??= isRecord(value) ? 'journal' : rowFault(value) ? undefined : 'rows';
    if (this.kind === 'journal' && !this.sortsRecords) return this.journal.add(value, line);
    this.#values.push(value);
    this.#lines.push(line);
  }

  #addRows(values: unknown[], lines: number[]): void {
    this.#isHistory ||= isHistory(values);
    this.#isOutdated ||= Boolean(this.#rowsDesk) && this.#isHistory && values.length > 0;
    if (this.#isOutdated) return;
    this.#rowsDesk ??= this.journal.open({ id: FILE_DESK, name: this.name, members: [], hive: { enabled: true } });
    const rows = hostOrder(values).map((at) => this.#checked(values[at], lines[at]));
    // Nothing is running any more in a saved history.
    for (const row of this.#isHistory ? project(rows, { viewer: PERSON, live: [] }) : rows)
      this.#rowsDesk.projector.add(row);
    // A person's chat with an agent may go by the agent's bare id.
    const namesake = this.#rowsDesk.members.find((id) => id.toLowerCase() === this.#savedFrom?.toLowerCase());
    const agents = participantsOf(this.#savedFrom) ?? (namesake && [namesake]);
    if (agents) this.#rowsDesk.projector.restrictTo({ agents });
  }

  /** A row, or a notice for it. Only a host's rows have markers, so any other is final. */
  #checked(value: unknown, line: number): unknown {
    const cause = rowFault(value);
    if (cause) this.journal.report({ line, cause }, false);
    if (!cause && this.#isHistory) return value;
    return { ...(cause ? noticeFor(value, line, cause) : fieldsOf(value)), projected: true };
  }
}
