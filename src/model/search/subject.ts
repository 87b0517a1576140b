import { audienceLabel, speakerName, wordsOf } from '../i18n/labels.js';
import type { Wording } from '../i18n/wording.js';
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

/** All that a row shows besides its markdown. */
function shownBeside(row: Row, words: Wording): string[] {
  const texts = [
    // The host's own notes are not signed.
    (!row.byHost || row.relayed) && speakerName(row, words),
    isPrivate(row) && audienceLabel(row, words),
    row.topic && `#${row.topic}`,
    row.strayWords,
    ...(row.steps ?? []).flatMap(({ label, detail, result, failure }) => [label, detail, result, failure]),
  ];
  return texts.filter((text) => typeof text === 'string');
}

export function subjectOf(row: Row, episode: Subject['episode'], words: Wording): Subject {
  let finder: Subject['shows'] | undefined;
  const shows: Subject['shows'] = (term) => (finder ??= finderIn(wordsOf(row), shownBeside(row, words)))(term);
  return { row, episode, shows, atMillis: row.atMillis };
}
