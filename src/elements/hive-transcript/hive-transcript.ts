import { property } from 'lit/decorators.js';
import type { MessageView } from '../../model/rows/types.js';
import type { Status } from './states.js';
import { TranscriptElement } from './transcript-element.js';

/**
 * A desk's history, read-only, with search. Given a height it scrolls itself; given none it flows in the page.
 * It has every part of `<hive-episode>` and `<hive-message>` too.
 * @tag hive-transcript
 * @slot header - Above the toolbar.
 * @slot toolbar - Replaces the toolbar.
 * @slot empty - Replaces the words for a desk with no rows.
 * @slot footer - Below the rows.
 * @fires {HiveToggleEvent} hive-toggle - The reader opened or closed an episode.
 * @fires {HiveLoadOlderEvent} hive-load-older - The reader is near the oldest row, or asked for older ones.
 * @fires {HiveRetryEvent} hive-retry - The reader asked to try a failed load again.
 * @fires {HiveNavigateEvent} hive-navigate - The reader followed a link to a row, an episode or a desk. Cancelable.
 * @fires {HiveQueryEvent} hive-query - The reader changed the search.
 * @fires {HiveReadAsEvent} hive-read-as - The reader chose whom to read as.
 * @fires {HiveErrorEvent} hive-error - Something could not be read or loaded. The rest still shows.
 * @csspart viewport - The box that scrolls, when the transcript has a height.
 * @csspart toolbar - The toolbar.
 * @csspart search - The search field.
 * @csspart matches - The count of matches.
 * @csspart match - A row that the search found.
 * @csspart search-older - The button that searches older pages too.
 * @csspart hint - What the search says of a query that it cannot read.
 * @csspart read-as - The button that picks whom to read as.
 * @csspart outline - The button that shows each turn as one line.
 * @csspart excerpt - That line's words, which show the row in full when pressed.
 * @csspart expand - The button that opens or closes every episode.
 * @csspart export - The button that exports and prints.
 * @csspart menu - An open menu, or the list of keys.
 * @csspart loose - A run of rows that are in no episode.
 * @csspart older - The button that loads older rows.
 * @csspart jump - The button that goes to new rows.
 * @csspart loading - Shown until the first rows come.
 * @csspart empty - Shown for a desk with no rows, or a search with no match.
 * @csspart status - Shown while reconnecting.
 * @csspart error - Shown after a failure.
 * @csspart retry - The button in it.
 */
export class HiveTranscript extends TranscriptElement {
  /** The desk's rows, oldest first. Assign a new array to update. */
  @property({ attribute: false }) messages: readonly MessageView[] = [];
  /** The ids of the episodes now running. */
  @property({ attribute: false }) liveEpisodes: Iterable<string> = [];
  /** How loading is going. */
  @property() status: Status = 'ready';
  /** Why loading failed, in words for the reader. */
  @property({ attribute: 'error-message' }) errorMessage?: string;
  /** There are older pages to ask for. */
  @property({ attribute: 'has-older', type: Boolean }) hasOlder = false;
}

declare global {
  interface HTMLElementTagNameMap {
    'hive-transcript': HiveTranscript;
  }
}
