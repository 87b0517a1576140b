import { answer, report, say, tool, type Meeting } from './script.js';

export const otherDesks: Meeting[] = [
  {
    desk: 'main',
    at: '2026-03-09T07:30:15',
    person: 'Dana',
    plain: true,
    asks: 'Morning. How did last week go?',
    lines: [
      say(
        'orchestrator',
        'Takings were **£6,240**, up 3%, and 39 of the 40 machines are selling. Two things need you:\n\n1. Operations could not trace a £61.40 cash shortfall, because telemetry was down.\n2. The college still runs out of crisps on Tuesdays, and nobody knows why.',
        tool('Weekly summary', 'week=10', '40 machines, 4,870 sales', 520),
      ),
    ],
  },
  {
    desk: 'commercial',
    at: '2026-03-03T15:05:48',
    person: 'Dana',
    asks: 'Water costs us 4p more from April. Should it stay at £1.20 at the hospital?',
    lines: [
      say(
        'pricing_analyst',
        '!propose #hold Hold it at £1.20 until the renewal. The rise costs us £19 a month there.',
        tool('Margin by line', 'site=hospital sku=water', '475 bottles a month, 61p each', 298),
      ),
      say(
        'contract_counsel',
        '!evidence #hold ^0 Clause 7.2 caps water at £1.25, and any change needs thirty days’ notice in writing.',
      ),
      say('account_manager', '!support #hold ^2 Five pence is not worth that letter, three months before a renewal.'),
      say('contract_counsel', '!support #hold ^1 We can ask for an indexed cap when we renew.'),
      say('pricing_analyst', '!commit #hold ^3 ^4 Keep water at £1.20, and raise the cap at the June renewal.'),
      report('The desk settled on #hold after 5 turns (backed by account_manager, contract_counsel).'),
    ],
  },
  {
    desk: 'commercial',
    at: '2026-03-10T11:20:33',
    person: 'Marek',
    asks: 'The new business park wants 18% commission for three machines. Do we take it?',
    lines: [
      say('account_manager', '!propose #accept Take it. There will be 900 people on site and no shop within a mile.'),
      say('pricing_analyst', '!question @#intel How full is the park today?'),
      answer(
        'intel',
        'market_scout',
        'Two of its five buildings are let, which is about 340 people. The third tenant arrives in September.',
      ),
      say('pricing_analyst', '!refute #accept ^3 With 340 people, three machines lose money at anything over 11%.'),
      say('contract_counsel', '!propose #step-up ^4 Offer 10% now, rising to 18% once 700 people are on site.'),
      say(
        'account_manager',
        '!aside @contract_counsel Their agent hinted that they would sign at 12%. Leave me room to get there.',
      ),
      say('account_manager', '!support #step-up ^5 It gives them their number, and a reason to fill the park.'),
      say('pricing_analyst', '!support #step-up ^4 That is profitable at both ends.'),
      say('account_manager', '!commit #step-up ^7 ^8 Offer 10%, stepping up to 18% at 700 people.'),
      report(
        'The desk settled on #step-up after 6 turns (backed by account_manager, pricing_analyst). The room asked 1 question of another desk (@market_scout on intel).',
      ),
    ],
  },
  {
    desk: 'intel',
    at: '2026-03-05T13:44:10',
    person: 'Dana',
    asks: 'A coffee kiosk has opened at the station. Is it hurting us?',
    lines: [
      say(
        'demand_analyst',
        '!evidence ^0 Our hot drinks are down 31% before 09:00, and unchanged after it.',
        tool('Sales by hour', 'machine=VM-07 weeks=4', '672 rows', 446),
      ),
      say(
        'market_scout',
        '!propose #leave-it ^1 Leave prices alone. The kiosk shuts at 14:00 and charges twice what we do: it sells to other people.',
      ),
      say(
        'demand_analyst',
        '!support #leave-it ^2 Its queue stands beside our machine, and snacks are up by nearly what coffee lost.',
      ),
      say('market_scout', '!commit #leave-it ^3 Change nothing, and look again in May.'),
      report('The desk settled on #leave-it after 4 turns (backed by market_scout, demand_analyst).'),
    ],
  },
  {
    desk: 'intel',
    at: '2026-03-11T09:26:52',
    person: 'Marek',
    asks: 'Would protein shakes sell outside the gyms?',
    lines: [
      say(
        'market_scout',
        '!propose #campus-trial Try one spiral on campus. Both supermarkets nearby have doubled their shelf of them.',
      ),
      say('demand_analyst', '!object #campus-trial >1 They keep for three weeks, and the Easter break starts in two.'),
      say('market_scout', '!propose #hospital-trial ^2 The hospital, then. Night staff buy meals from us, not snacks.'),
      say(
        'demand_analyst',
        '!evidence #hospital-trial ^3 Only 6% of its sales are above £2.50, and a shake would be £3.10.',
        tool('Sales by price', 'site=hospital weeks=12', '9 bands', 351),
      ),
      say('market_scout', '!question Is that because nobody will pay it, or because we stock nothing dearer?'),
      say('demand_analyst', '!defer #hospital-trial Our sales cannot tell those apart.'),
      report('The desk spent its 6-turn budget without reaching a decision.'),
    ],
  },
];
