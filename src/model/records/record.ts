// What is made to be passed on: an episode or a desk as Markdown, and rows as JSON.
import { portableCode, portableLine, portableMarkdown, quoted } from '../../text/portable.js';
import { decisionChain, isDissent } from '../timeline/chain.js';
import { linksOf } from '../timeline/decision.js';
import { readEpisode, type Episode, type EpisodeView } from '../timeline/episode.js';
import {
  audienceLabel,
  authorName,
  gistOf,
  isPartial,
  missingLabel,
  outcomeLabel,
  quoteOf,
  statsOf,
  stubLabel,
  titleOf,
} from '../i18n/labels.js';
import { elide, isPrivate, PUBLIC } from '../rows/privacy.js';
import { knownFields, readRow, type Row } from '../rows/read-row.js';
import { isOpen, rowsOf, type Referral } from '../timeline/referrals.js';
import type { Phrase } from '../i18n/strings.js';
import { Timeline } from '../timeline/timeline.js';
import type { MessageView, TurnStep, Viewer } from '../rows/types.js';
import { Wording, type Say, type WordingOptions } from '../i18n/wording.js';

export const RECORD_STRINGS = {
  recordQuestion: 'Question',
  recordDecision: 'Decision',
  recordOutcome: 'Outcome',
  recordProposals: 'Proposals',
  recordEvidence: 'Evidence',
  recordDissent: 'Dissent',
  recordReferrals: 'Referrals',
  recordAsides: 'Asides',
  recordLoose: 'Outside any episode',
  recordNoOutcome: 'No outcome was reported.',
  recordOlder: 'Older rows were not loaded, and are left out.',
  recordInChain: 'bears on the decision',
  recordCites: 'cites {rows}',
  recordRow: 'row {id}',
} satisfies Record<string, Phrase>;

export interface RecordOptions extends WordingOptions {
  /** Who it is for. The default is the public, so asides are stubs. */
  viewer?: Viewer;
  title?: string;
  /** There are older rows than those given, so an episode without its trigger is not whole. */
  hasOlder?: boolean;
}

const TITLE_LENGTH = 120;

type Part = string | false | undefined;
const paragraphs = (parts: Part[]): string => parts.filter(Boolean).join('\n\n');
const dotted = (parts: Part[]): string => portableLine(parts.filter(Boolean).join(' · '));
const heading = (level: number, text: string): string => `${'#'.repeat(level)} ${portableLine(text)}`;

/** Writes the rows of one episode, or loose ones. They are already as the viewer may see them. */
class Writer {
  readonly #words: Wording;
  readonly #say: Say<typeof RECORD_STRINGS>;
  readonly #zone: string;
  readonly #partial: boolean;
  readonly #turns: ReadonlyMap<string, number>;

  constructor(options: RecordOptions, episode?: Episode) {
    // A record is read in other places than it was written, so its times name their zone.
    this.#zone = options.timeZone || 'UTC';
    this.#words = new Wording({ ...options, timeZone: this.#zone });
    this.#say = this.#words.speaker(RECORD_STRINGS);
    this.#partial = Boolean(episode && isPartial(episode, options.hasOlder));
    this.#turns = episode && !this.#partial ? episode.turnNumbers : new Map();
  }

  decisionRecord(episode: Episode, title = titleOf(episode, this.#words, TITLE_LENGTH)): string {
    const { rows, trigger, decision, referrals } = episode;
    const chain = decisionChain(episode);
    const section = (name: keyof typeof RECORD_STRINGS, parts: Part[]): Part =>
      parts.some(Boolean) && paragraphs([heading(2, this.#say(name)), ...parts]);
    const those = (belongs: (row: Row) => boolean): string[] =>
      rows.filter(belongs).map((row) => this.#row(row, chain.has(row.id) && this.#say('recordInChain')));
    return paragraphs([
      heading(1, title),
      this.#stats(episode),
      section('recordQuestion', [trigger && this.#row(trigger)]),
      section(decision ? 'recordDecision' : 'recordOutcome', this.#ending(episode)),
      section(
        'recordProposals',
        those((row) => row.hiveMove === 'propose' || (row.hiveMove === 'support' && chain.has(row.id))),
      ),
      section(
        'recordEvidence',
        those((row) => row.hiveMove === 'evidence'),
      ),
      section('recordDissent', those(isDissent)),
      section(
        'recordReferrals',
        referrals.map((referral) => this.#referral(referral, true)),
      ),
      section(
        'recordAsides',
        those((row) => row.hiveMove === 'aside' || (isPrivate(row) && !row.hiveMove && row !== trigger)),
      ),
    ]);
  }

  wholeEpisode(episode: Episode): string {
    const referred = new Set(rowsOf(episode.referrals));
    const written = new Map(episode.rows.map((row) => [row, referred.has(row) ? [] : [this.wholeRow(row)]]));
    for (const referral of episode.referrals) written.get(referral.at)!.push(this.#referral(referral));
    return paragraphs([
      heading(2, titleOf(episode, this.#words, TITLE_LENGTH)),
      this.#stats(episode),
      this.#committer(episode),
      ...[...written.values()].flat(),
    ]);
  }

  wholeRow(row: Row): string {
    const gap = row.gapBefore && portableLine(this.#words.say('gap'));
    return paragraphs([gap, this.#row(row), this.#steps(row)]);
  }

  looseHeading(): string {
    return heading(2, this.#say('recordLoose'));
  }

  #moment(millis: number | undefined): Part {
    return millis !== undefined && `${this.#words.moment(millis)} ${this.#zone}`;
  }

  #stats(episode: Episode): string {
    const [words, partial] = [this.#words, this.#partial];
    return paragraphs([
      dotted([
        ...statsOf(episode, partial, outcomeLabel(episode, words), words),
        !partial && this.#moment(episode.startMillis),
      ]),
      partial && portableLine(missingLabel(episode, false, words) ?? words.say('startMissing')),
    ]);
  }

  #committer(episode: Episode): Part {
    const gist = gistOf(episode, this.#words);
    return gist && portableLine(gist.byline);
  }

  #ending(episode: Episode): Part[] {
    const { decision, report } = episode;
    if (!report) return [portableLine(this.#say('recordNoOutcome'))];
    return [
      decision?.statement && this.#body(decision.statement, quoteOf(decision.statement)),
      this.#committer(episode),
      report !== decision?.statement && report.text && this.#body(report),
    ];
  }

  #place(id: string): string {
    const number = this.#turns.get(id);
    return number ? this.#words.say('turn', { number }) : this.#say('recordRow', { id });
  }

  #body(row: Row, text = row.text): Part {
    const markdown = row.elided ? `*${portableLine(stubLabel(row, this.#words))}*` : portableMarkdown(text);
    return markdown && quoted(markdown);
  }

  #row(row: Row, note?: Part, name = authorName(row, this.#words), text = row.text): string {
    const words = this.#words;
    if (row.unreadable) return portableLine(words.say('unreadable', row.unreadable));
    const links = linksOf(row).map((id) => this.#place(id));
    const facts = dotted([
      row.hiveMove && words.say(row.hiveMove),
      row.topic && `#${row.topic}`,
      row.strayWords,
      isPrivate(row) && !row.elided && audienceLabel(row, words),
      this.#turns.has(row.id) && this.#place(row.id),
      links.length > 0 && this.#say('recordCites', { rows: words.list(links) }),
      this.#moment(row.atMillis),
      note,
    ]);
    const byline = [name.trim() && `**${portableLine(name)}**`, facts].filter(Boolean).join(' · ');
    return paragraphs([byline, this.#body(row, text)]);
  }

  #steps({ steps }: MessageView): Part {
    const lines = ({ label, status, elapsedMs, detail, result, failure, truncated }: TurnStep): Part[] => [
      [label, status, elapsedMs !== undefined && this.#words.elapsed(elapsedMs)].filter(Boolean).join(' · '),
      detail,
      result,
      truncated && this.#words.say('stepTruncated'),
      failure,
    ];
    return (
      Boolean(steps?.length) && portableCode(steps!.map((step) => lines(step).filter(Boolean).join('\n')).join('\n\n'))
    );
  }

  /** `withAsker` adds the turn that asked, where no other row holds the question. */
  #referral(referral: Referral, withAsker = false): string {
    const words = this.#words;
    const { at, lines } = referral;
    const desk = words.deskName(referral);
    const said = lines.map(({ row, role, agentId, text }) => {
      const name = agentId ? words.name(agentId) : role === 'question' ? '' : desk;
      const line = this.#row(row, role === 'no-answer' && words.say('noAnswer'), name, text);
      return paragraphs([line, !withAsker && this.#steps(row)]);
    });
    return paragraphs([
      `*${portableLine(words.say('referredTo', { desk }))}*`,
      withAsker && lines[0].role !== 'question' && at !== lines[0].row && this.#row(at),
      ...said,
      isOpen(referral) && portableLine(words.say('noAnswer')),
    ]);
  }
}

/** An episode, or its rows, as Markdown for a ticket: question, decision, committer, evidence, dissent and referrals. */
export function decisionRecord(episode: EpisodeView | readonly MessageView[], options: RecordOptions = {}): string {
  const given = 'rows' in episode ? episode.rows : episode;
  const rows = [...new Map(elide(given, options.viewer ?? PUBLIC).map((row) => [row.id, readRow(row)])).values()];
  // Read again, since a decision or a title worked out for one viewer may be private to another.
  const read = readEpisode(rows.find((row) => row.episodeId)?.episodeId ?? rows[0]?.id ?? '', rows);
  return `${new Writer(options, read).decisionRecord(read, options.title)}\n`;
}

/** Every row of a desk as Markdown, oldest first. */
export function deskRecord(rows: readonly MessageView[], options: RecordOptions = {}): string {
  const entries = new Timeline(elide(rows, options.viewer ?? PUBLIC)).entries();
  const loose = new Writer(options);
  const parts = entries.flatMap((entry, index) =>
    entry.kind === 'episode'
      ? new Writer(options, entry).wholeEpisode(entry)
      : [entries[index - 1]?.kind === 'episode' && loose.looseHeading(), loose.wholeRow(entry.row)],
  );
  const words = new Wording(options);
  const older = options.hasOlder && portableLine(words.speaker(RECORD_STRINGS)('recordOlder'));
  return `${paragraphs([heading(1, options.title ?? words.say('transcript')), older, ...parts])}\n`;
}

/** Rows to pass on as JSON, which reads back in: as `viewer` may see them, and with no field that is not ours. */
export const exportRows = (rows: readonly MessageView[], viewer: Viewer = PUBLIC): MessageView[] =>
  elide(rows, viewer).map(knownFields);
