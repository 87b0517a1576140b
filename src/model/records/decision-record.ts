// An episode as Markdown for a ticket: its rows by their part in the decision.
import { portableLine } from '../../text/portable.js';
import { gistOf } from '../i18n/gist.js';
import { quoteOf, speakerName, wordsOf } from '../i18n/labels.js';
import { isPrivate, PUBLIC } from '../rows/privacy.js';
import { elide } from '../timeline/elide.js';
import { readRow, type Row } from '../rows/read-row.js';
import type { MessageView } from '../rows/types.js';
import { decisionChain, isDissent } from '../timeline/chain.js';
import { linksOf, sidesOf } from '../timeline/decision.js';
import { readEpisode, withSureDecision, type Episode, type EpisodeView } from '../timeline/episode.js';
import { rowsOf, type Referral } from '../timeline/referrals.js';
import type { RECORD_STRINGS } from './strings.js';
import { heading, namedBy, paragraphs, unnamedAmong, Writer, type Part, type RecordOptions } from './writer.js';

/** A longer run with no moves is too much for a ticket. */
const MOST_PLAIN_TURNS = 12;

const hasMoves = ({ turnRows }: Episode): boolean =>
  turnRows.some(({ hiveMove }) => hiveMove && hiveMove !== 'unknown');

const hasVotes = ({ turnRows }: Episode): boolean =>
  turnRows.some(({ hiveMove }) => hiveMove === 'propose' || hiveMove === 'commit');

/** Of a long run with no moves, the turns that are not a member's last and that nothing refers to. */
function leftOutOf(episode: Episode, links: string[]): Set<Row> {
  const { turnRows, trigger, report, referrals } = episode;
  if (hasMoves(episode) || turnRows.length <= MOST_PLAIN_TURNS) return new Set();
  const lasts = new Map(turnRows.map((row) => [row.author, row]));
  const kept = new Set([...lasts.values(), trigger, report, ...rowsOf(referrals)]);
  const linked = new Set(links);
  return new Set(
    turnRows.filter((row) => !kept.has(row) && !linked.has(row.id) && !row.byHost && !row.status && !row.attachments),
  );
}

/** Each section takes its rows from those that no earlier one has written, and the last takes the rest. */
class Ticket {
  readonly #episode: Episode;
  readonly #writer: Writer;
  readonly #chain: Set<string>;
  readonly #leftOut: Set<Row>;
  readonly #citedElsewhere: Row[];
  readonly #unwritten: Set<Row>;

  constructor(episode: Episode, others: Row[], options: RecordOptions) {
    const { rows, trigger, report, decision, referrals } = episode;
    const cited = new Set(rows.flatMap(linksOf));
    this.#citedElsewhere = others.filter(({ id }) => cited.has(id));
    const all = [...rows, ...this.#citedElsewhere];
    const links = [...all.flatMap(namedBy), ...referrals.map(({ at }) => at.id)];
    const contents = {
      ids: new Set(all.map(({ id }) => id)),
      labelled: new Set(unnamedAmong(links, episode, options.hasOlder)),
    };
    this.#episode = episode;
    this.#writer = new Writer(options, contents, episode);
    this.#chain = decisionChain(episode);
    this.#leftOut = leftOutOf(episode, links);
    const placed = new Set([
      trigger,
      report,
      decision ? decision.commit : episode.result,
      ...rowsOf(referrals),
      ...this.#leftOut,
    ]);
    this.#unwritten = new Set(rows.filter((row) => !placed.has(row)));
  }

  write(title = this.#writer.title(this.#episode)): string {
    const [writer, episode] = [this.#writer, this.#episode];
    const { trigger, decision, referrals } = episode;
    const section = (name: keyof typeof RECORD_STRINGS, parts: Part[]): Part =>
      parts.some(Boolean) && paragraphs([heading(2, writer.say(name)), ...parts]);
    const those = (belongs: (row: Row) => boolean): string[] => this.#take(belongs).map((row) => this.#row(row));
    const count = this.#leftOut.size;
    return paragraphs([
      heading(1, title),
      writer.stats(episode),
      writer.source(title),
      section('recordQuestion', [trigger && this.#quoted(trigger)]),
      section(decision ? 'recordDecision' : episode.result ? 'recordResult' : 'recordOutcome', this.#ending()),
      section('recordProposals', this.#sides()),
      section(
        'recordEvidence',
        those((row) => row.hiveMove === 'evidence'),
      ),
      section(
        'recordDissent',
        those((row) => isDissent(row) || row.hiveMove === 'defer'),
      ),
      section(
        'recordReferrals',
        referrals.map((referral) => this.#referral(referral)),
      ),
      section(
        'recordAsides',
        those((row) => row.hiveMove === 'aside' || (isPrivate(row) && !row.hiveMove)),
      ),
      section(hasVotes(episode) ? 'recordOthers' : 'recordDiscussion', [
        count > 0 && portableLine(writer.say('recordLeftOut', { count })),
        ...those((row) => !row.within),
      ]),
      section(
        'recordSubAgents',
        those(() => true),
      ),
      section(
        'recordElsewhere',
        this.#citedElsewhere.map((row) => this.#quoted(row)),
      ),
    ]);
  }

  #take(belongs: (row: Row) => boolean): Row[] {
    const taken = [...this.#unwritten].filter(belongs);
    for (const row of taken) this.#unwritten.delete(row);
    return taken;
  }

  #row(row: Row): string {
    const writer = this.#writer;
    return paragraphs([
      writer.row(row, { note: this.#chain.has(row.id) && writer.say('recordInChain') }),
      writer.troubles(row),
    ]);
  }

  /** A row under the name of whoever speaks in it, and of their desk if it is another. */
  #quoted(row: Row): string {
    const name = speakerName(row, this.#writer.words);
    const desk = row.relayed?.agentId && row.relayed.deskName;
    return this.#writer.row(row, {
      name: desk ? this.#writer.words.say('referredFrom', { name, desk }) : name,
      text: wordsOf(row) || row.text,
    });
  }

  #ending(): Part[] {
    const [writer, { decision, report, result }] = [this.#writer, this.#episode];
    const answer = result && this.#row(result);
    if (!report) {
      const { kind, byline, text } = gistOf(this.#episode, writer.words);
      const wait = kind === 'waiting' && portableLine(`${writer.words.say('gistLead', { byline })} ${text}`);
      return [answer, portableLine(writer.say('recordNoOutcome')), wait];
    }
    if (!decision) return [answer, report !== result && writer.row(report)];
    const { commit, statement } = decision;
    return [
      statement && writer.body(statement, quoteOf(statement)),
      `${portableLine(gistOf(this.#episode, writer.words)!.byline)} · ${writer.facts(commit)}`,
      report !== commit && writer.row(report),
    ];
  }

  /** Each side's proposals and supports stand together. */
  #sides(): string[] {
    const sides = sidesOf(this.#episode.rows);
    const backing = this.#take(({ hiveMove }) => hiveMove === 'propose' || hiveMove === 'support');
    const bySide = Map.groupBy(backing, (row) => sides.get(row.id) ?? row);
    return [...bySide.values()].flat().map((row) => this.#row(row));
  }

  #referral(referral: Referral): string {
    const { at, lines } = referral;
    const withAsker = lines[0].role !== 'question' && this.#unwritten.delete(at);
    return paragraphs([
      this.#writer.referralHead(referral, !withAsker && at !== lines[0].row),
      withAsker && this.#row(at),
      this.#writer.referralLines(referral, false),
    ]);
  }
}

/** An episode, or its rows, as Markdown for a ticket. Each turn is in it, or is counted as left out. */
export function decisionRecord(episode: EpisodeView | readonly MessageView[], options: RecordOptions = {}): string {
  const [given, view] = 'rows' in episode ? [episode.rows, episode] : [episode];
  const seen = (rows: readonly MessageView[]): Map<string, Row> =>
    new Map(elide(rows, options.viewer ?? PUBLIC).map((row) => [row.id, readRow(row)]));
  const own = seen(given);
  const rows = [...own.values()];
  const others = [...seen(options.deskRows ?? []).values()].filter(({ id }) => !own.has(id));
  const id = view?.id ?? rows.find((row) => row.episodeId)?.episodeId ?? rows[0]?.id ?? '';
  // Read again, since a decision or a title worked out for one viewer may be private to another.
  const read = readEpisode(id, rows, !view || view.missing === 'start');
  return `${new Ticket(withSureDecision(read, options.hasOlder), others, options).write(options.title)}\n`;
}
