// The morning on which the business park signs. It follows every meeting of the other desks.
import { chart } from './chart.js';
import { approval, thought, type Job } from './jobs.js';
import { brokenTool, tool } from './script.js';

export const installsDesk: Job[] = [
  {
    desk: 'installs',
    at: '2026-03-12T07:48:20',
    person: 'Dana',
    asks: 'The college is repainting its foyer over Easter. Can its machine stay where it is?',
    turns: [
      {
        by: 'install_lead',
        handsTo: 'site_surveyor',
        text: 'You measured that foyer in September. Is there room to paint behind it?',
        tokens: [1840, 42],
      },
      {
        by: 'site_surveyor',
        isDone: true,
        text: 'No. It stands 8 cm from the wall, but its lead is long enough to roll it a metre forward.',
        steps: [tool('Read survey', '{"site":"college"}', '{"wall_gap_cm":8,"lead_m":3,"socket_m":1.4}', 260)],
        tokens: [2630, 88],
      },
      {
        by: 'install_lead',
        isDone: true,
        text: 'It can stay, and keep selling. Van 1 will roll it a metre forward on its last call of term.',
        tokens: [2910, 51],
      },
    ],
  },
  {
    desk: 'installs',
    at: '2026-03-12T08:41:05',
    person: 'Marek',
    asks: 'The business park has signed. Where do its three machines go, and how soon?',
    attachments: [{ name: 'park-floor-plans.pdf', mime: 'application/pdf', size: 1_840_000 }],
    turns: [
      {
        by: 'install_lead',
        handsTo: 'site_surveyor',
        text: 'Pick three spots in the two buildings that are let. @#commercial priced this on 340 people, so each must earn its place.',
        steps: [
          thought(
            'Three of the five buildings are empty until September at least, so only Alder and Birch count.\n\nThe date depends on whether we have machines to hand. The spots come first: they decide which kind we need.',
          ),
        ],
        tokens: [4120, 164],
      },
      {
        by: 'site_surveyor',
        text: 'Five spots have a socket and a level floor. I am having the park’s door logs counted for each.',
        steps: [
          tool(
            'Read floor plans',
            '{"file":"park-floor-plans.pdf","buildings":["Alder","Birch"]}',
            '{"spots":["Alder lobby","Alder kitchen","Birch lobby","Birch stairs","Cycle store"],"narrowest_door_cm":84}',
            2140,
          ),
        ],
        subAgent: {
          name: 'door_counter',
          turns: [
            {
              text: 'February has 20 weekdays. A badge that opens one door twice in a minute counts once.',
              steps: [tool('Read door logs', '{"site":"business-park","month":"2026-02"}', '31,460 swipes', 1870)],
              tokens: [9480, 132],
            },
            {
              text: '| Spot | Passes a day |\n| --- | --: |\n| Alder lobby | 610 |\n| Birch lobby | 420 |\n| Alder kitchen | 290 |\n| Birch stairs | 120 |\n| Cycle store | 45 |',
              tokens: [9720, 96],
            },
          ],
        },
        tokens: [7350, 148],
      },
      {
        by: 'site_surveyor',
        text: 'The kitchen’s door is 84 cm. Have we a slim machine that is not promised to anyone?',
        asks: {
          agent: 'parts_buyer',
          answer: {
            text: 'One, and two full-size. Keep it quiet for now: the slim one was half offered to the college.',
            steps: [tool('Depot stock', '{"kind":"machine"}', '{"full_size":2,"slim":1,"card_readers":0}', 310)],
            tokens: [1560, 74],
          },
        },
        tokens: [7810, 39],
      },
      { by: 'site_surveyor', text: '', publishes: 'park-survey.md', tokens: [8040, 910] },
      {
        by: 'site_surveyor',
        isDone: true,
        text: 'Both lobbies and the Alder kitchen, by a wide margin. I could not send the survey to the park: mail to a new address must come from Marek.',
        attachments: [chart],
        steps: [
          brokenTool('Send mail', '{"to":"estates@park.example","file":"park-survey.md"}', 'blocked_by_policy', 90),
        ],
        tokens: [9130, 121],
      },
      {
        by: 'install_lead',
        isDone: true,
        text: 'Both lobbies and the Alder kitchen, on Tuesday if we order card readers today.',
        tokens: [6270, 83],
      },
    ],
  },
  {
    desk: 'installs',
    at: '2026-03-12T10:06:40',
    person: 'Marek',
    asks: 'Survey sent, and Tuesday suits them. Order the card readers.',
    turns: [
      {
        by: 'install_lead',
        handsTo: 'parts_buyer',
        text: 'Three readers, at the depot by Monday noon. Birch has a weak signal, so one needs an outside aerial.',
        tokens: [2480, 57],
      },
      {
        by: 'parts_buyer',
        text: 'Only Tapwell can deliver by Monday. Three readers and an aerial come to **£687**, which is over my £500 limit. They ship today if it is approved by 15:00.',
        steps: [
          thought(
            'Coinline is £42 cheaper, but Wednesday would lose the install date. Two orders under the limit would only hide one that is over it.',
          ),
          tool(
            'Get quotes',
            '{"readers":3,"aerials":1}',
            '[{"from":"Tapwell","gbp":687,"arrives":"2026-03-16"},{"from":"Coinline","gbp":645,"arrives":"2026-03-18"}]',
            3420,
          ),
          approval('Pay Tapwell £687', '{"supplier":"Tapwell","readers":3,"aerials":1,"gbp":687}'),
        ],
        tokens: [3950, 236],
      },
    ],
  },
];
