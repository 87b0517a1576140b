import { RECORD_STRINGS } from '../model/records/strings.js';
import { SEARCH_STRINGS } from '../model/search/strings.js';
import { STEP_STRINGS } from '../model/i18n/step.strings.js';
import { CORE_STRINGS, type Phrase } from '../model/i18n/strings.js';
import { SUMMARY_STRINGS } from './hive-desk-summary/summary.strings.js';
import { MAP_STRINGS } from './hive-episode-map/map.strings.js';
import { NOTICE_STRINGS } from './hive-transcript/notice.strings.js';
import { MENU_STRINGS } from './internal/menus/menus.strings.js';
import { WORK_STRINGS } from './internal/row/work.strings.js';
import { SEARCH_FIELD_STRINGS } from './internal/search/search.strings.js';

/** Every label in English: the list to translate. The elements never load it whole. */
export const STRINGS = {
  ...CORE_STRINGS,
  ...NOTICE_STRINGS,
  ...STEP_STRINGS,
  ...WORK_STRINGS,
  ...MENU_STRINGS,
  ...SEARCH_STRINGS,
  ...SEARCH_FIELD_STRINGS,
  ...MAP_STRINGS,
  ...SUMMARY_STRINGS,
  ...RECORD_STRINGS,
};

export type Strings = Record<keyof typeof STRINGS, Phrase>;
