// What is made to be passed on: an episode or a desk as Markdown, and rows as JSON.
import { portableLine } from '../../text/portable.js';
import { gistOf } from '../i18n/gist.js';
import { PUBLIC } from '../rows/privacy.js';
import { elide } from '../timeline/elide.js';
import { knownFields, type Row } from '../rows/read-row.js';
import type { MessageView, Viewer } from '../rows/types.js';
import { withSureDecision, type Episode } from '../timeline/episode.js';
import { rowsOf } from '../timeline/referrals.js';
import { Timeline, type TimelineEntry } from '../timeline/timeline.js';
import { heading, namedBy, paragraphs, unnamedAmong, Writer, type Contents, type RecordOptions } from './writer.js';

export { decisionRecord } from './decision-record.js';
export type { RecordOptions } from './writer.js';

const wholeRow = (writer: Writer, row: Row): string =>
  paragraphs([row.gapBefore && portableLine(writer.words.say('gap')), writer.row(row), writer.steps(row)]);

function wholeEpisode(writer: Writer, episode: Episode): string {
  const referred = new Set(rowsOf(episode.referrals));
  const written = new Map(episode.rows.map((row) => [row, referred.has(row) ? [] : [wholeRow(writer, row)]]));
  for (const referral of episode.referrals) {
    written.get(referral.at)!.push(writer.referralHead(referral), writer.referralLines(referral, true));
  }
  const gist = (episode.decision ?? episode.result ?? episode.waiting) && gistOf(episode, writer.words);
  return paragraphs([
    heading(2, writer.title(episode)),
    writer.stats(episode),
    gist &&
      portableLine(
        gist.kind === 'decision'
          ? gist.byline
          : `${writer.words.say('gistLead', { byline: gist.byline })} ${gist.text}`,
      ),
    ...[...written.values()].flat(),
  ]);
}

function contentsOf(entries: TimelineEntry[], hasOlder?: boolean): Contents {
  const rowsIn = (entry: TimelineEntry): Row[] => (entry.kind === 'row' ? [entry.row] : entry.rows);
  const labelled = entries.flatMap((entry) =>
    unnamedAmong(rowsIn(entry).flatMap(namedBy), entry.kind === 'episode' ? entry : undefined, hasOlder),
  );
  return { ids: new Set(entries.flatMap(rowsIn).map(({ id }) => id)), labelled: new Set(labelled) };
}

/** Every row of a desk as Markdown, oldest first. */
export function deskRecord(rows: readonly MessageView[], options: RecordOptions = {}): string {
  const entries = new Timeline(elide(rows, options.viewer ?? PUBLIC)).entries();
  const contents = contentsOf(entries, options.hasOlder);
  const loose = new Writer(options, contents);
  const parts = entries.flatMap((entry, index) =>
    entry.kind === 'episode'
      ? wholeEpisode(new Writer(options, contents, entry), withSureDecision(entry, options.hasOlder))
      : [entries[index - 1]?.kind === 'episode' && heading(2, loose.say('recordLoose')), wholeRow(loose, entry.row)],
  );
  const title = options.title ?? loose.deskName ?? loose.words.say('transcript');
  const older = options.hasOlder && portableLine(loose.say('recordOlder'));
  return `${paragraphs([heading(1, title), loose.source(title), older, ...parts])}\n`;
}

/** Rows to pass on as JSON, which reads back in: as `viewer` may see them, and with no field that is not ours. */
export const exportRows = (rows: readonly MessageView[], viewer: Viewer = PUBLIC): MessageView[] =>
  elide(rows, viewer).map(knownFields);
