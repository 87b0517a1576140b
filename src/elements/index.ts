import { define } from './define.js';
import { HiveDeskIndicator } from './hive-desk-indicator/hive-desk-indicator.js';
import { HiveDeskSummary } from './hive-desk-summary/hive-desk-summary.js';
import { HiveEpisodeMap } from './hive-episode-map/hive-episode-map.js';
import { HiveEpisode } from './hive-episode/hive-episode.js';
import { HiveMessage } from './hive-message/hive-message.js';
import { HiveMoveBadge } from './hive-move-badge/hive-move-badge.js';
import { HiveProvider } from './hive-provider/hive-provider.js';
import { HiveTranscript } from './hive-transcript/hive-transcript.js';

define({
  'hive-provider': HiveProvider,
  'hive-transcript': HiveTranscript,
  'hive-episode': HiveEpisode,
  'hive-message': HiveMessage,
  'hive-episode-map': HiveEpisodeMap,
  'hive-desk-summary': HiveDeskSummary,
  'hive-move-badge': HiveMoveBadge,
  'hive-desk-indicator': HiveDeskIndicator,
});

export {
  HiveDeskIndicator,
  HiveDeskSummary,
  HiveEpisode,
  HiveEpisodeMap,
  HiveMessage,
  HiveMoveBadge,
  HiveProvider,
  HiveTranscript,
};
export type { EpisodeView as Episode } from '../model/timeline/episode.js';
export type { HiveMoveKind, Outcome } from '../model/rows/moves.js';
export type { Phrase } from '../model/i18n/strings.js';
export type * from '../model/rows/types.js';
export type { SavedView } from './hive-transcript/transcript-element.js';
export type { Strings } from './all-strings.js';
export {
  settingsContext,
  type EpisodeHook,
  type RowContext,
  type RowHook,
  type Settings,
} from './internal/settings.js';
export * from './events.js';
