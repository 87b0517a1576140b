'use client';
import { HiveDesk as Desk } from '../console/hive-desk/hive-desk.js';
import * as elements from '../elements/index.js';
import { wrap } from './wrap.js';

// Marked pure, so that a bundler leaves out the client unless the page uses `HiveDesk`.
export const HiveDesk = /* @__PURE__ */ wrap('hive-desk', Desk);
export const HiveDeskIndicator = /* @__PURE__ */ wrap('hive-desk-indicator', elements.HiveDeskIndicator);
export const HiveDeskSummary = /* @__PURE__ */ wrap('hive-desk-summary', elements.HiveDeskSummary);
export const HiveEpisode = /* @__PURE__ */ wrap('hive-episode', elements.HiveEpisode);
export const HiveEpisodeMap = /* @__PURE__ */ wrap('hive-episode-map', elements.HiveEpisodeMap);
export const HiveMessage = /* @__PURE__ */ wrap('hive-message', elements.HiveMessage);
export const HiveMoveBadge = /* @__PURE__ */ wrap('hive-move-badge', elements.HiveMoveBadge);
export const HiveProvider = /* @__PURE__ */ wrap('hive-provider', elements.HiveProvider);
export const HiveTranscript = /* @__PURE__ */ wrap('hive-transcript', elements.HiveTranscript);

export type * from '../model/rows/types.js';
export type { EpisodeRenderer, RowRenderer } from './row-content.js';
export type { HiveComponent, HiveProps } from './wrap.js';
