// What a screen reader is told of new rows. It loads when the first of them comes.
import { lineOf, outcomeLabel, speakerName, titleOf } from '../../model/i18n/labels.js';
import type { Row } from '../../model/rows/read-row.js';
import type { View } from '../internal/view.js';
import { NOTICE_STRINGS } from './notice.strings.js';

/** Of a batch, only this many of the last rows are looked at for outcomes. */
const MOST_ANNOUNCED = 20;
const TITLE_LENGTH = 80;

export function noticeOf(view: View, rows: Row[]): string {
  const { words } = view;
  const endings = rows.slice(-MOST_ANNOUNCED).flatMap(({ id }) => {
    const episode = view.episode(view.episodeIdOf(id)!);
    if (episode?.report?.id !== id) return [];
    const [outcome, title] = [outcomeLabel(episode, words)!, titleOf(episode, words, TITLE_LENGTH)];
    return words.speaker(NOTICE_STRINGS)('announceOutcome', { outcome, title });
  });
  const only = rows.length === 1 ? rows[0] : undefined;
  const what =
    only &&
    (only.status
      ? words.say(only.status)
      : only.hiveMove
        ? words.moveLabel(words.moveOf(only)!)
        : !only.byHost && lineOf(only, words));
  const turn = what && words.speaker(NOTICE_STRINGS)('announceRow', { name: speakerName(only, words), move: what });
  return [...(only && endings.length ? [] : [turn || words.say('newRows', { count: rows.length })]), ...endings].join(
    '. ',
  );
}
