// Writes the pieces that every record is made of. The rows are already as the viewer may see them.
import { isLive } from '../../text/links.js';
import { portableAddress, portableCode, portableLine, portableMarkdown, quoted } from '../../text/portable.js';
import {
  audienceLabel,
  authorName,
  isPartial,
  lacksStart,
  missingLabel,
  outcomeLabel,
  statsOf,
  stubLabel,
  titleOf,
} from '../i18n/labels.js';
import { usageLabels } from '../i18n/usage-labels.js';
import { approvalLabel, causeOf, troublesOf } from '../i18n/work-labels.js';
import { Wording, type Say, type WordingOptions } from '../i18n/wording.js';
import { isPrivate } from '../rows/privacy.js';
import type { Row } from '../rows/read-row.js';
import type { MessageView, TurnStep, Viewer } from '../rows/types.js';
import { linksOf } from '../timeline/decision.js';
import type { Episode } from '../timeline/episode.js';
import { isOpen, type Referral } from '../timeline/referrals.js';
import { RECORD_STRINGS } from './strings.js';
import { STEP_STRINGS } from '../i18n/step.strings.js';

export interface RecordOptions extends WordingOptions {
  /** Who it is for. The default is the public, so asides are stubs. */
  viewer?: Viewer;
  title?: string;
  /** The desk's name, or its id in `desks`. */
  desk?: string;
  /** An absolute address that leads back to the transcript. */
  link?: string;
  /** More of the desk's rows. A decision record quotes those that its episode cites. */
  deskRows?: readonly MessageView[];
  /** There are older rows than those given, so an episode without its trigger is not whole. */
  hasOlder?: boolean;
}

const TITLE_LENGTH = 120;

export type Part = string | false | undefined;
export const paragraphs = (parts: Part[]): string => parts.filter(Boolean).join('\n\n');
export const heading = (level: number, text: string): string => `${'#'.repeat(level)} ${portableLine(text)}`;
const dotted = (parts: Part[]): string => portableLine(parts.filter(Boolean).join(' · '));

/** The ids of a record's rows, and of those among them that need a label because something refers to them. */
export interface Contents {
  ids: ReadonlySet<string>;
  labelled: ReadonlySet<string>;
}

interface RowParts {
  name?: string;
  text?: string;
  note?: Part;
}

/** Writes the rows of one episode, or loose ones. */
export class Writer {
  readonly words: Wording;
  readonly say: Say<typeof RECORD_STRINGS>;
  readonly #options: RecordOptions;
  readonly #contents: Contents;
  readonly #episode?: Episode;
  readonly #turns: ReadonlyMap<string, number>;

  constructor(options: RecordOptions, contents: Contents, episode?: Episode) {
    // A record is read in other places than it was written, so the writer's own zone is no default.
    this.words = new Wording({ ...options, timeZone: options.timeZone || 'UTC' });
    this.say = this.words.speaker(RECORD_STRINGS);
    this.#options = options;
    this.#contents = contents;
    this.#episode = episode;
    this.#turns = episode && !isPartial(episode, options.hasOlder) ? episode.turnNumbers : new Map();
  }

  title(episode: Episode): string {
    return titleOf(episode, this.words, TITLE_LENGTH);
  }

  get deskName(): string | undefined {
    const { desk } = this.#options;
    return desk ? this.words.deskName({ deskId: desk }) : undefined;
  }

  /** Where the record comes from. A desk that `title` names is not named again. */
  source(title: string): string {
    const [desk, { link }] = [this.deskName, this.#options];
    const named = desk && desk !== title && portableLine(this.say('recordDesk', { desk }));
    return [named, link && portableAddress(link)].filter(Boolean).join(' · ');
  }

  stats(episode: Episode): string {
    const [words, { hasOlder }] = [this.words, this.#options];
    const isCut = lacksStart(episode, hasOlder);
    // Whoever gets a record has no older pages to load.
    const missing = isCut ? words.say('startMissing') : missingLabel(episode, false, words);
    const stats = statsOf(episode, isPartial(episode, hasOlder), outcomeLabel(episode, words), words);
    return paragraphs([dotted([...stats, !isCut && this.#moment(episode.startMillis)]), dotted([missing])]);
  }

  body(row: Row, text = row.text): Part {
    const markdown = row.elided ? `*${portableLine(stubLabel(row, this.words))}*` : portableMarkdown(text);
    return markdown && quoted(markdown);
  }

  /** What is known of a row besides its author and its words. */
  facts(row: Row, note?: Part): string {
    const words = this.words;
    const links = [...new Set(linksOf(row))].map((id) => this.#place(id));
    return dotted([
      row.hiveMove && words.moveLabel(words.moveOf(row)!),
      Boolean(row.to?.length) && `${words.say('handsTo')} ${words.list(row.to!.map((id) => words.name(id)))}`,
      row.status && words.say(row.status),
      row.within && this.say('recordWithin', { row: this.#place(row.within) }),
      row.topic && `#${row.topic}`,
      row.strayWords,
      isPrivate(row) && !row.elided && audienceLabel(row, words),
      this.#turns.has(row.id) && this.#place(row.id),
      this.#contents.labelled.has(row.id) && this.say('recordRow', { id: row.id }),
      links.length > 0 && this.say('recordCites', { rows: words.list(links) }),
      this.#moment(row.atMillis),
      row.model,
      ...usageLabels(row.usage, words),
      note,
    ]);
  }

  row(row: Row, { name = authorName(row, this.words), text, note }: RowParts = {}): string {
    if (row.unreadable) return portableLine(this.words.say('unreadable', row.unreadable));
    const byline = [name.trim() && `**${portableLine(name)}**`, this.facts(row, note)].filter(Boolean).join(' · ');
    return paragraphs([byline, this.body(row, text), this.#attachments(row)]);
  }

  /** A line for each step that failed or asked for approval, where the steps themselves are left out. */
  troubles(row: Row): Part {
    return troublesOf(row, this.words)
      .map(({ text }) => `- ${portableLine(text)}`)
      .join('\n');
  }

  steps(row: MessageView): Part {
    const { steps } = row;
    const lines = ({ label, status, elapsedMs, detail, result, failure, truncated }: TurnStep): Part[] => [
      [
        label,
        status === 'awaiting_approval' ? approvalLabel(row, { result }, this.words) : status,
        elapsedMs !== undefined && this.words.elapsed(elapsedMs),
      ]
        .filter(Boolean)
        .join(' · '),
      detail,
      result,
      truncated && this.words.speaker(STEP_STRINGS)('stepTruncated'),
      failure && causeOf(failure),
    ];
    return (
      Boolean(steps?.length) && portableCode(steps!.map((step) => lines(step).filter(Boolean).join('\n')).join('\n\n'))
    );
  }

  /** `isApart` says that the row which asked is written somewhere else. */
  referralHead(referral: Referral, isApart = false): string {
    const to = this.words.say('referredTo', { desk: this.words.deskName(referral) });
    return `*${dotted([to, isApart && this.say('recordAskedAt', { row: this.#place(referral.at.id) })])}*`;
  }

  referralLines(referral: Referral, withSteps: boolean): string {
    const words = this.words;
    const said = referral.lines.flatMap(({ row, role, agentId, text }) => {
      const name = agentId ? words.name(agentId) : role === 'question' ? '' : words.deskName(referral);
      const note = role === 'no-answer' && words.say('noAnswer');
      return [this.row(row, { name, text, note }), withSteps && this.steps(row)];
    });
    const silence = isOpen(referral) && words.say(this.#episode?.outcome ? 'noAnswer' : 'noAnswerYet');
    return paragraphs([...said, dotted([silence])]);
  }

  /** An embedded file is named, and its bytes stay behind. */
  #attachments({ attachments = [] }: Row): Part {
    const lines = attachments.map(({ name, size, url = '' }) => {
      const file = dotted([this.say('recordAttached', { name }), size !== undefined && this.words.size(size)]);
      return `- ${file}${isLive(url) ? ` · ${portableAddress(url)}` : ''}`;
    });
    return lines.join('\n');
  }

  #moment(millis: number | undefined): Part {
    return millis !== undefined && this.words.exactly(millis);
  }

  #place(id: string): string {
    const number = this.#turns.get(id);
    if (number) return this.words.say('turn', { number });
    if (id === this.#episode?.trigger?.id) return this.say('recordTrigger');
    return this.say(this.#contents.ids.has(id) ? 'recordRow' : 'recordAbsentRow', { id });
  }
}

/** The ids of the rows that a record of a row names. */
export const namedBy = (row: Row): string[] => (row.within ? [row.within, ...linksOf(row)] : linksOf(row));

/** The rows that `links` lead to and that have no other name in their episode: no turn's number, nor "the question". */
export function unnamedAmong(links: string[], episode: Episode | undefined, hasOlder?: boolean): string[] {
  const numbers = episode && !isPartial(episode, hasOlder) ? episode.turnNumbers : undefined;
  return links.filter((id) => !numbers?.has(id) && id !== episode?.trigger?.id);
}
