import { answer, brokenTool, failure, report, say, tool, type Meeting } from './script.js';

export const opsFirstWeek: Meeting[] = [
  {
    desk: 'ops',
    at: '2026-03-02T08:05:12',
    person: 'Dana',
    asks: 'The bridge on Mill Lane is shut for three weeks. How do we cover the east loop?',
    lines: [
      say(
        'route_planner',
        '!propose #reverse-loop Run the east loop backwards and come home by the bypass. It adds 11 km a day and keeps every stop.',
        tool('Plan route', 'loop=east avoid="Mill Lane"', '14 stops, 71 km, 5h 40m', 912),
      ),
      say(
        'field_realist',
        '!object #reverse-loop >1 Backwards puts us at the primary school at 15:10. Nobody gets a van through that gate at pick-up time.',
      ),
      say(
        'route_planner',
        '!propose #school-first ^2 Then the school first, at 07:40, and the rest backwards. That is 14 km extra instead of 11.',
      ),
      say(
        'stock_controller',
        '!support #school-first ^3 The school takes only water and fruit bars, so its crates can ride by the door.',
      ),
      say('field_realist', '!support #school-first ^3 The caretaker unlocks at 07:30. That works.'),
      say(
        'route_planner',
        '!commit #school-first ^4 ^5 School at 07:40, then the east loop in reverse until the bridge reopens.',
      ),
      report('The desk settled on #school-first after 6 turns (backed by stock_controller, field_realist).'),
    ],
  },
  {
    desk: 'ops',
    at: '2026-03-02T14:21:40',
    person: 'Marek',
    asks: 'Should we trial night restocking?',
    lines: [report('Nobody on the desk had anything to add, so the room did not open.')],
  },
  {
    desk: 'ops',
    at: '2026-03-03T11:02:05',
    person: 'Dana',
    asks: 'Why are crisps selling out at the college on Tuesdays?',
    lines: [
      say(
        'stock_controller',
        '!evidence ^0 It is one machine, VM-22, and one day:\n\n| Day | Bags sold | Empty by |\n| --- | ---: | --- |\n| Monday | 19 | never |\n| Tuesday | 58 | 19:20 |\n| Wednesday | 21 | never |',
        tool('Sales by day', 'machine=VM-22 line=crisps weeks=6', '42 rows', 388),
      ),
      say('field_realist', '!question @#intel Is anything on at the college on Tuesday evenings?'),
      answer('intel', 'market_scout'),
      say('route_planner', '!propose #tuesday-top-up Add a top-up on Tuesday at 16:00. Van 1 passes the gate anyway.'),
      say('fleet_tech', '!propose #wider-spirals Give crisps two more spirals and drop the mints. No extra visit.'),
      say(
        'stock_controller',
        '!refute #wider-spirals ^1 Two spirals hold 20 bags. At that rate we would still be empty by 21:00.',
      ),
      say('field_realist', '!object #tuesday-top-up >4 Van 1 passes at 16:00 with nothing left in it.'),
      say('route_planner', '!question Could it carry two extra cases from the morning?'),
      say(
        'stock_controller',
        '!evidence #tuesday-top-up It leaves the depot 4 kg under its limit, and with no free shelf.',
        tool('Van load', 'van=1 day=tuesday', '846 of 850 kg', 141),
      ),
      say('fleet_tech', '!hunch The canteen may be shutting early that day. I have nothing to back that up.'),
      say('field_realist', '!defer #tuesday-top-up I would want to stand there on a Tuesday before changing a route.'),
      say('route_planner', '!question Do we know that it will last beyond this term?'),
      say('stock_controller', '!defer #wider-spirals Not from six weeks of sales.'),
      report(
        'The desk spent its 12-turn budget without reaching a decision. The room asked 1 question of another desk (@market_scout on intel). 1 question went unanswered.',
      ),
    ],
  },
  {
    desk: 'ops',
    at: '2026-03-04T07:48:30',
    person: 'Marek',
    plain: true,
    asks: 'When does the depot open on Saturday?',
    lines: [
      say(
        'route_planner',
        'At **07:30**. The loading bay closes at noon.',
        tool('Depot hours', 'day=saturday', '07:30 to 12:00', 184),
      ),
    ],
  },
  {
    desk: 'ops',
    at: '2026-03-04T13:15:02',
    person: 'Dana',
    asks: 'The supplier has recalled oat bars, batch 2611, for undeclared peanut. Get them out of every machine today.',
    lines: [
      say(
        'stock_controller',
        '!evidence #recall ^0 We took 144 bars of that batch:\n\n- **96** are still in the depot, now quarantined\n- **41** are in VM-03, VM-14 and VM-22\n- **7** have been sold, all at VM-03',
        tool('Trace batch', 'sku=oat-bar batch=2611', '144 units in 4 places', 655),
      ),
      say(
        'fleet_tech',
        '!evidence #recall ^1 Those spirals are locked, and all three machines have confirmed it:\n\n```text\nVM-03  C4  locked  13:16:02\nVM-14  B2  locked  13:16:03\nVM-22  C1  locked  13:16:05\n```',
        tool('Lock spirals', 'VM-03:C4 VM-14:B2 VM-22:C1', '3 of 3 acknowledged', 3120),
      ),
      say('route_planner', '!evidence #recall ^1 Van 2 will collect from all three by 16:30.'),
      say(
        'field_realist',
        '!evidence #recall ^1 The library has the recall notice, and is taping it to VM-03 for the seven people who bought one.',
      ),
      report('Finished in 4 turns: stock_controller, fleet_tech, route_planner, field_realist reported the work done.'),
    ],
  },
  {
    desk: 'ops',
    at: '2026-03-05T10:30:44',
    person: 'Marek',
    asks: 'VM-09 at the bus depot jammed again overnight. Repair it or swap it?',
    lines: [
      say('route_planner', '!propose #swap Swap it for the spare on Friday, when van 2 has the tail lift.'),
      failure('fleet_tech', 'the model timed out'),
      say(
        'stock_controller',
        '!evidence #swap ^0 Jams cost it £38 in refunds this week, and about twice that in lost sales.',
        tool('Refunds', 'machine=VM-09 days=7', '23 refunds, £38.10', 203),
      ),
      say(
        'stock_controller',
        '!aside @fleet_tech Is that spiral motor still under warranty? I would rather not ask the supplier twice.',
      ),
      say('fleet_tech', '!aside @stock_controller It ran out in January. I missed the claim.'),
      say('fleet_tech', '!support #swap ^3 The tray is bent, so a third motor would go the way of the first two.'),
      say('field_realist', '!support #swap ^3 The night drivers have started kicking it.'),
      say('fleet_tech', '!commit #swap ^6 ^7 Swap VM-09 for the spare on Friday and straighten its tray on the bench.'),
      report(
        'The desk settled on #swap after 6 turns (backed by fleet_tech, field_realist). 1 turn did not finish and the room continued without it.',
      ),
    ],
  },
  {
    desk: 'ops',
    at: '2026-03-06T16:52:18',
    person: 'Dana',
    cutShort: 'timeout',
    asks: 'Cash counted is £61.40 short of what the machines reported this week. Where did it go?',
    lines: [
      say(
        'stock_controller',
        '!evidence ^0 All but £2 of it is on the north loop. I cannot narrow it down without the coin logs.',
        tool('Cash by route', 'week=10', 'north −£59.40, east −£2.00', 274),
      ),
      say(
        'fleet_tech',
        '!defer #coin-logs The telemetry service is down, so I cannot read them.',
        brokenTool('Coin log', 'loop=north week=10', '503 Service Unavailable', 30004),
        brokenTool('Coin log', 'machine=VM-31 week=10', '503 Service Unavailable', 30011),
      ),
      failure('route_planner', 'a tool did not return within 120 s'),
    ],
  },
];
