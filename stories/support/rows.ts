// The invented rows that stories show: parts of the sample company, and hard cases built for the purpose.
import { MOVE_KINDS, type MessageView, type Place } from '../../src/model/index.js';
import { buildEpisode, messages, type EpisodePlan } from '../../src/samples/index.js';

function episodeAbout(words: string): MessageView[] {
  const { id } = messages.find((row) => row.id === row.episodeId && row.text.includes(words))!;
  return messages.filter(({ episodeId }) => episodeId === id);
}

export const chiller = episodeAbout('chiller');
export const campus = episodeAbout('campus');
export const crisps = episodeAbout('crisps');
export const cash = episodeAbout('Cash counted');
export const service = episodeAbout('its service');
export const jam = episodeAbout('jammed');

/** A desk short enough to see whole. */
export const fewEpisodes = [...crisps, ...cash, ...service];

export const rowOf = (rows: MessageView[], move: MessageView['hiveMove']): MessageView =>
  rows.find(({ hiveMove }) => hiveMove === move)!;

export const hrefFor = ({ desk = 'ops', episode, row }: Place): string =>
  `#/desks/${desk}/transcript${(row ?? episode) ? `?at=${row ?? episode}` : ''}`;

export const LONG_NAME = 'regional_refrigeration_compliance_and_warranty_coordinator';

const CROWD = [
  ...['route_planner', 'fleet_tech', 'stock_controller', 'field_realist', 'account_manager', 'pricing_analyst'],
  ...['contract_counsel', 'market_scout', 'demand_analyst', 'orchestrator', 'night_dispatcher', LONG_NAME],
];

type Turn = NonNullable<EpisodePlan['turns']>[number];

function crowdTurn(at: number): Turn {
  const moves = MOVE_KINDS.filter((move) => move !== 'commit' && move !== 'aside');
  const hiveMove = at ? moves[(at * 3 + Math.floor(at / 7)) % moves.length] : 'propose';
  const earlier = Math.max(1, at - (at % 5));
  const link = { support: { cites: [earlier] }, evidence: { cites: [earlier] }, object: { target: earlier } };
  return {
    author: CROWD[(at * 5 + Math.floor(at / 12)) % CROWD.length],
    hiveMove,
    text: `A view on site ${at + 1}.`,
    ...link[hiveMove as keyof typeof link],
  };
}

/** Twelve members and 200 turns. */
export const crowd = buildEpisode({
  id: 'crowd',
  title: 'Which ten sites do we give up next year?',
  outcome: 'committed',
  turns: [
    ...Array.from({ length: 199 }, (_, at) => crowdTurn(at)),
    { author: LONG_NAME, hiveMove: 'commit', text: 'Give up the ten with the longest drive for each sale.' },
  ],
});

/** A desk of so many episodes, three hours apart: the sample's own, over and over. */
export function longDesk(episodes: number): MessageView[] {
  const kinds = [service, jam, service, campus, chiller, crisps, service, cash, chiller];
  const end = chiller[0].atMillis!;
  return Array.from({ length: episodes }, (_, at) => {
    const rows = kinds[(at + Math.floor(at / 11)) % kinds.length];
    const shift = end - (episodes - 1 - at) * 3 * 3_600_000 - rows[0].atMillis!;
    const own = (id?: string): string | undefined => id && `${at}-${id}`;
    return rows.map((row) => ({
      ...row,
      id: own(row.id)!,
      episodeId: own(row.episodeId),
      target: own(row.target),
      cites: row.cites?.map((id) => own(id)!),
      referral: row.referral && { ...row.referral, under: own(row.referral.under) },
      atMillis: row.atMillis! + shift,
    }));
  }).flat();
}
