import { audienceLabel, speakerName, wordsOf } from '../i18n/labels.js';
import type { Wording } from '../i18n/wording.js';
import { jsonLinesOf } from '../../text/json.js';
import { causeOf } from '../i18n/work-labels.js';
import { mentionsIn } from '../rows/mentions.js';
import { isPrivate } from '../rows/privacy.js';
import type { Row } from '../rows/read-row.js';
import type { Episode } from '../timeline/episode.js';
import { finderIn, type Term } from './terms.js';

/** A row that a query is tried on. Only some tests need to pay for its episode, or for its text. */
export interface Subject {
  /** As the viewer may see it, so a stub has no text to match. */
  row: Row;
  episode(): Episode | undefined;
  shows(term: Term): boolean;
  /** The time that a date is compared with. */
  atMillis?: number;
}

export type Test = (subject: Subject) => boolean;

/** JSON is shown without its escapes. */
const unescaped = (text?: string): string | undefined =>
  (text?.includes('\\') &&
    jsonLinesOf(text)
      ?.map((line) => `${line.key ?? ''}: ${line.text}`)
      .join('\n')) ||
  text;

/** All that a row shows besides its markdown. */
function shownBeside(row: Row, words: Wording): string[] {
  const texts = [
    // The host's own notes are not signed.
    (!row.byHost || row.relayed) && speakerName(row, words),
    isPrivate(row) && audienceLabel(row, words),
    row.topic && `#${row.topic}`,
    row.strayWords,
    row.model,
    row.hiveMove && words.moveLabel(words.moveOf(row)!),
    (row.referral ?? row.relayed) &&
      words.say('referredTo', { desk: words.deskName({ ...row.relayed, ...row.referral }) }),
    ...(row.to ?? []).map((id) => words.name(id)),
    ...(row.attachments ?? []).map(({ name }) => name),
    ...mentionsIn(wordsOf(row)).map((mention) => words.mentioned(mention)),
    ...(row.steps ?? []).flatMap(({ label, detail, result, failure }) => [
      label,
      unescaped(detail),
      unescaped(result),
      failure,
      failure && causeOf(failure),
    ]),
  ];
  return texts.filter((text) => typeof text === 'string');
}

export function subjectOf(row: Row, episode: Subject['episode'], words: Wording): Subject {
  let finder: Subject['shows'] | undefined;
  const shows: Subject['shows'] = (term) => (finder ??= finderIn(wordsOf(row), shownBeside(row, words)))(term);
  return { row, episode, shows, atMillis: row.atMillis };
}
