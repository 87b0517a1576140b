import type { Phrase } from '../../model/i18n/strings.js';

export const MAP_STRINGS = {
  mapEmpty: 'No turns to draw yet.',
  mapCite: 'rests on',
  mapDissent: 'disputes',
  mapAside: 'sent privately to',
  mapHandoff: 'hands off to',
  mapSubAgent: 'started a sub-agent',
  mapReferral: 'asked another desk',
} satisfies Record<string, Phrase>;
