// The sample company, and the playing of its live script.
import { setTimeout as sleep } from 'node:timers/promises';
import { isByHost } from '../model/rows/sentences.js';
import type { MessageView } from '../model/rows/types.js';
import { company, deskList, journal, liveScript, type JournalRecord } from '../samples/index.js';
import { Contents } from './contents.js';
import type { Host } from './host.js';

const DAY_MILLIS = 86_400_000;
/** The pause before each row, and before each piece of one. */
const PACE = { rowMillis: 1500, pieceMillis: 70 };
const PIECE = /\s*\S+/g;
/** However long a reply is, its words come in about this many pieces. */
const MOST_PIECES = 60;

/** With `endsToday`, every date moves up by whole days, so that what is played next follows on from the last. */
export function sampleContents(endsToday: boolean): Contents {
  const contents = new Contents(company.name, { title: company.name, desks: deskList });
  const days = endsToday ? Math.floor((Date.now() - journal.at(-1)!.at_millis) / DAY_MILLIS) : 0;
  for (const record of journal) contents.add({ ...record, at_millis: record.at_millis + days * DAY_MILLIS });
  return contents;
}

/** An agent's reply as it stands after each few words. What it turns out to be is not known until it ends. */
function draftsOf(row: MessageView): MessageView[] {
  if (row.elided || row.byPerson || row.referral || isByHost(row)) return [];
  const { id, author, episodeId, audience, within, turn, atMillis, steps, hiveMove } = row;
  const known = { id, author, episodeId, audience, within, turn, atMillis, steps };
  const words = row.text.match(PIECE) ?? [];
  const size = Math.ceil(words.length / MOST_PIECES) || 1;
  return Array.from({ length: Math.ceil(words.length / size) }, (_, piece) => ({
    ...known,
    ...(hiveMove === 'aside' && { hiveMove }),
    text: words.slice(0, (piece + 1) * size).join(''),
    status: 'streaming',
  }));
}

export class Player {
  readonly #left: JournalRecord[];
  /** The same company a record ahead, which shows what row the record will be. */
  readonly #ahead = sampleContents(false);
  readonly #deskId?: string;

  constructor(
    private readonly host: Host,
    script: readonly JournalRecord[] = liveScript,
  ) {
    this.#left = [...script];
    this.#deskId = script[0]?.event.chat as string | undefined;
  }

  /** Adds the script's records, as of now, up to its desk's next row. False when there was none left. */
  step(): boolean {
    const { contents } = this.host;
    const rows = contents.journal.desk(this.#deskId)?.projector.rows ?? [];
    const before = rows.length;
    while (this.#left.length && rows.length === before) contents.add(this.#next());
    return rows.length > before;
  }

  /** Plays what is left, streaming the words of each reply. It rejects if `signal` is aborted. */
  async play(signal: AbortSignal, { rowMillis, pieceMillis } = PACE): Promise<void> {
    while (this.#left.length) {
      if ('text' in this.#left[0].event) await sleep(rowMillis, undefined, { signal });
      const record = this.#next();
      const desk = this.#ahead.journal.desks.find(({ projector }) => projector.rowOf(`${record.seq}`));
      const position = desk?.projector.positionOf(`${record.seq}`) ?? -1;
      for (const draft of desk ? draftsOf(desk.projector.rowAt(position, this.host.viewer)!) : []) {
        this.host.draft(desk!.id, draft, position);
        await sleep(pieceMillis, undefined, { signal });
      }
      this.host.contents.add(record);
    }
  }

  #next(): JournalRecord {
    const record = { ...this.#left.shift()!, at_millis: Date.now() };
    this.#ahead.add(record);
    return record;
  }
}
