import { answer, brokenTool, report, say, tool, type Meeting } from './script.js';

export const opsSecondWeek: Meeting[] = [
  {
    desk: 'ops',
    at: '2026-03-09T09:10:09',
    person: 'Marek',
    asks: 'The leisure centre wants its machine moved to the pool side. Can we do it this week?',
    lines: [
      say('route_planner', '!propose #move-wednesday Wednesday at 14:00, with two people and the stair climber.'),
      say(
        'fleet_tech',
        '!object #move-wednesday >1 That cabinet is rated for dry rooms. Chlorinated air will have the coin mechanism in a season.',
      ),
      say('field_realist', '!question Do they mean the pool side itself, or the viewing gallery?'),
      report('Marek stopped the episode: the centre has withdrawn the request.'),
    ],
  },
  // The next two run at the same time, so their rows interleave in the journal.
  {
    desk: 'ops',
    at: '2026-03-10T08:31:00',
    person: 'Dana',
    asks: 'It will be 24 °C from Friday and the half marathon is on Sunday. Do we load extra water?',
    lines: [
      say('stock_controller', '!question @#intel How much more water did we sell on race day last year?'),
      answer(
        'intel',
        'demand_analyst',
        '3.4 times a normal Sunday, nearly all at the park and the station. Both were empty by 11:00, so the true figure is higher.',
      ),
      say(
        'route_planner',
        '!propose #water-wall ^2 On Saturday, turn the two bottom trays at the park and the station over to water.',
      ),
      say(
        'fleet_tech',
        '!evidence #water-wall ^3 A warm load takes nine hours to reach 5 °C, so it has to go in by Saturday evening.',
      ),
      say(
        'field_realist',
        '!support #water-wall ^2 ^4 The roads close at 07:00 on Sunday. There will be no second visit.',
      ),
      say('stock_controller', '!support #water-wall ^2 We have 31 cases, and this takes 12.'),
      say(
        'stock_controller',
        '!commit #water-wall ^5 ^6 Load twelve extra cases at the park and the station by 18:00 on Saturday.',
      ),
      report(
        'The desk settled on #water-wall after 6 turns (backed by field_realist, stock_controller). The room asked 1 question of another desk (@demand_analyst on intel).',
      ),
    ],
  },
  {
    desk: 'ops',
    at: '2026-03-10T08:31:35',
    person: 'Marek',
    asks: 'Van 1 is due its service. Which day can we spare it?',
    lines: [
      say('route_planner', '!propose #friday Friday. It is the shortest run of the week.'),
      say(
        'stock_controller',
        '!refute #friday ^1 Not this week: the water for the race comes on Friday, and we need both vans to move it.',
      ),
      say(
        'route_planner',
        '!propose #monday ^2 Monday, then. The college is on a reading week, which takes out four stops.',
      ),
      say(
        'fleet_tech',
        '!support #monday ^3 The brake pads have 900 km left in them. Monday is fine, and a week later is not.',
        tool('Vehicle report', 'van=1', 'front pads 3 mm, service due in 410 km', 327),
      ),
      say('field_realist', '!support #monday ^3 Van 2 can take the rest if it starts at 06:30.'),
      say('route_planner', '!commit #monday ^4 ^5 Book van 1 in for Monday; van 2 starts at 06:30.'),
      report('The desk settled on #monday after 6 turns (backed by fleet_tech, field_realist).'),
    ],
  },
  {
    desk: 'ops',
    at: '2026-03-11T16:40:21',
    person: 'Dana',
    asks: 'Replace the six campus machines or refurbish them?',
    lines: [
      say(
        'fleet_tech',
        '!propose #replace Replace them. They are eleven years old, and the control board is no longer made.',
      ),
      say(
        'stock_controller',
        '!propose #refurbish Refurbish them over Easter, and keep the cash for the second depot.',
      ),
      say(
        'fleet_tech',
        '!evidence #replace ^1 Per machine:\n\n| Cost | Replace | Refurbish |\n| --- | ---: | ---: |\n| Up front | £3,900 | £1,150 |\n| Power, a year | £310 | £540 |\n| Call-outs, a year | £60 | £420 |\n\nA new one has paid the difference in **4.7 years**.',
        tool('Supplier quotes', 'site=campus count=6', '2 quotes', 1480),
        tool('Repair history', 'site=campus years=3', '54 call-outs', 362),
      ),
      say('field_realist', '!question @#commercial How long does the campus contract still run?'),
      answer(
        'commercial',
        'contract_counsel',
        'Until August 2029, but the university may break it in August 2027 on six months’ notice.',
      ),
      say('field_realist', '!support #refurbish ^5 We could be out in seventeen months, long before they pay back.'),
      say(
        'route_planner',
        '!object #refurbish >6 ^3 Machines can be moved to another site. Eighteen call-outs a year cannot be moved out of my routes.',
      ),
      say(
        'field_realist',
        '!aside @stock_controller The estates manager was showing a rival round last week. It may be nothing.',
      ),
      say('route_planner', '!support #replace ^3 New machines would give us back a day a month.'),
      say('stock_controller', '!defer #replace I will not back £23,400 until we know about the break clause.'),
      report(
        'The desk deadlocked after 7 turns: #replace and #refurbish carried together and everyone had taken a side, so nobody was left to break the tie. It needs your call — say which to take, or what would settle it.',
      ),
    ],
  },
  {
    desk: 'ops',
    at: '2026-03-12T05:14:06',
    person: 'Dana',
    asks: 'The chiller in VM-14 is at 9 °C and the hospital café opens at six. What do we do?',
    lines: [
      say(
        'route_planner',
        '!propose #divert-van-2 Send van 2 to the hospital before the ring road. It costs 25 minutes and no other stop slips past noon.',
      ),
      say(
        'fleet_tech',
        '!evidence #divert-van-2 ^0 The compressor relay has tripped **four times** since 02:00 (fault `E-41`). Van 2 carries a spare.',
        tool('Read fault log', 'machine=VM-14 since=00:00', 'E-41 at 02:07, 02:55, 03:48 and 04:51', 412),
        brokenTool('Reset relay', 'machine=VM-14', 'The relay tripped again after 800 ms', 860),
        tool('Van inventory', 'van=2 part=relay', '1 in stock', 138),
      ),
      say(
        'fleet_tech',
        '!aside @route_planner The spare is a refurbished part. Leave me ten minutes of slack at that stop.',
      ),
      say('field_realist', '!question @#commercial What does the contract say if the machine stands empty at opening?'),
      answer(
        'commercial',
        'contract_counsel',
        'The penalty starts after four hours out of service, so we have until ten.',
      ),
      say(
        'stock_controller',
        '!object #divert-van-2 >1 Van 2 has no fresh dairy on board. Whatever we pull cannot be replaced today.',
      ),
      say('field_realist', '!support #divert-van-2 ^2 ^5 An empty shelf beats warm milk in a hospital.'),
      say('fleet_tech', '!support #divert-van-2 ^1 The swap takes fifteen minutes on site.'),
      say('route_planner', '!commit #divert-van-2 ^7 ^8 Divert van 2 to the hospital first and pull the dairy.'),
      report(
        'The desk settled on #divert-van-2 after 7 turns (backed by field_realist, fleet_tech). The room asked 1 question of another desk (@contract_counsel on commercial).',
      ),
    ],
  },
];

/** The episode that `serve` plays live. */
export const liveMeeting: Meeting = {
  desk: 'ops',
  at: '2026-03-12T10:32:00',
  person: 'Dana',
  asks: 'Card reader offline at the station concourse. Swap it or reboot remotely?',
  lines: [
    say('route_planner', '!propose #reboot Reboot it from here first. No van is within forty minutes of the station.'),
    say(
      'fleet_tech',
      '!evidence #reboot ^0 The reader is alive. Its modem lost the network at 10:04 and has not tried to rejoin.',
      tool('Ping reader', 'machine=VM-07', 'reader up, modem detached', 640),
      tool('Signal history', 'machine=VM-07 hours=2', '−71 dBm until 10:04', 233),
    ),
    say('stock_controller', '!question @#commercial Do we owe the station anything while we take only coins?'),
    answer(
      'commercial',
      'account_manager',
      'Nothing for the first day, but they like to hear it from us before a passenger tells them.',
    ),
    say(
      'field_realist',
      '!object #reboot >1 A reboot blanks the screen for three minutes, and the 10:41 is about to unload.',
    ),
    say(
      'fleet_tech',
      '!aside @stock_controller If it drops again I will want the last spare modem. Please hold it back from the campus job.',
    ),
    say('field_realist', '!support #reboot ^2 The platform is empty by 10:45. Do it then.'),
    say('stock_controller', '!support #reboot ^2 ^4 Four sales in five there are by card, so no later than that.'),
    say(
      'fleet_tech',
      '!commit #reboot ^7 ^8 Reboot the reader at 10:45, tell the station, and swap the modem only if it drops again.',
    ),
    report(
      'The desk settled on #reboot after 7 turns (backed by field_realist, stock_controller). The room asked 1 question of another desk (@account_manager on commercial).',
    ),
  ],
};
