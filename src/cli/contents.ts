// What a file holds: a journal's desks, or rows that make one desk.
import { PERSON } from '../model/rows/privacy.js';
import { faultOf, isObject } from '../model/rows/read-row.js';
import type { MessageView } from '../model/rows/types.js';
import { isHiveDesk } from '../sources/opencompany/desks.js';
import { Journal, type JournalDesk } from '../sources/opencompany/journal/journal.js';
import { project } from '../sources/opencompany/projection/project.js';

/** The id of the one desk that a file of rows makes. */
const FILE_DESK = 'file';

const isRecord = (value: unknown): boolean => isObject(value) && isObject(value.event);

export class Contents {
  /** Whether any value has been a journal record or a readable row. */
  recognised = false;
  /** The company's name, where more than its id is known. */
  title?: string;
  #rowsDesk?: JournalDesk;

  /** `name` is what a desk of rows is called. */
  constructor(
    readonly name: string,
    readonly journal = new Journal(),
  ) {}

  get holdsRows(): boolean {
    return Boolean(this.#rowsDesk);
  }

  /** The desk to show when none is asked for. */
  get firstDesk(): JournalDesk | undefined {
    const { desks } = this.journal;
    return desks.find(({ projector }) => projector.hasEpisodes) ?? desks.find(isHiveDesk) ?? desks[0];
  }

  /** Adds one line's value. The first that can be read decides which kind of file this is. */
  add(value: unknown, line: number): void {
    if (!this.recognised) {
      const cause = isRecord(value) ? undefined : faultOf(value);
      if (cause) return void this.journal.problems.push({ line, cause });
      this.recognised = true;
      if (!isRecord(value)) this.#openRowsDesk();
    }
    if (this.#rowsDesk) this.journal.addRow(this.#rowsDesk, value, line);
    else this.journal.add(value, line);
  }

  /** Adds a whole list. Its rows are a saved history, in which nothing is running any more. */
  addAll(values: unknown[]): void {
    if (values.some(isRecord)) return values.forEach((value, index) => this.add(value, index + 1));
    this.recognised = !values.length || values.some((value) => !faultOf(value));
    const { projector } = this.#openRowsDesk();
    const report = ({ unreadable }: MessageView): unknown =>
      unreadable && this.journal.problems.push({ line: unreadable.index + 1, cause: unreadable.cause });
    for (const row of project(values, { viewer: PERSON, live: [] })) {
      report(row);
      projector.add(row);
    }
  }

  #openRowsDesk(): JournalDesk {
    return (this.#rowsDesk = Object.assign(this.journal.deskFor(FILE_DESK), {
      name: this.name,
      hive: { enabled: true },
    }));
  }
}
