// Invented runs of agents that work. They are rows, not a journal, so they can hold states that pass in a moment.
import type { MessageView, TurnStep } from '../../src/model/index.js';
import { chart } from '../../src/samples/chart.js';
import { buildEpisode, type EpisodePlan } from '../../src/samples/index.js';
import { approval, thought } from '../../src/samples/jobs.js';
import { brokenTool, tool } from '../../src/samples/script.js';

type Turn = NonNullable<EpisodePlan['turns']>[number];

const at = (hour: number, minute = 0): number => Date.UTC(2026, 2, 12, hour, minute);

const used = (inputTokens: number, outputTokens: number, costUsd: number): Turn => ({
  model: 'heron-2',
  usage: { inputTokens, outputTokens, costUsd },
});

const [lead, surveyor, buyer] = ['install_lead', 'site_surveyor', 'parts_buyer'].map(
  (author) =>
    (text: string, fields?: Turn): Turn => ({ author, text, ...fields }),
);

const plans = tool(
  'Read floor plans',
  '{"buildings":["Alder","Birch"]}',
  '{"survey":7310044821956730113,"note":"Caf\\u00e9 shuts at 14:00.\\nRing first.","spots":[{"name":"Alder lobby","door_cm":120}],"stairs":[]}',
  2140,
);
const mail = brokenTool('Send mail', '{"to":"estates@park.example"}', 'blocked_by_policy', 90);
const payment = approval('Pay Tapwell £687', '{"readers":3,"gbp":687}');

const counting: Turn[] = [
  surveyor('Five spots have a socket. I am having each one counted.', {
    id: 'count',
    steps: [plans, mail],
    ...used(7350, 148, 0.024),
  }),
  { id: 'doors', within: 'count', author: 'door_counter', text: 'Reading February’s logs.', ...used(9480, 132, 0.03) },
  { within: 'doors', author: 'log_reader', text: 'There are 31,460 swipes.', ...used(800, 12, 0.003) },
  { within: 'doors', author: 'log_reader', hiveMove: 'done', text: '1,760 were repeats.', ...used(900, 14, 0.003) },
  {
    within: 'count',
    author: 'door_counter',
    hiveMove: 'result',
    text: 'The two lobbies see 69% of all who pass.',
    ...used(9720, 96, 0.031),
  },
];

/** From a hand-off to a result. */
export const survey = buildEpisode({
  id: 'survey',
  title: 'Where do the park’s three machines go?',
  atMillis: at(10, 20),
  turns: [
    lead('@site_surveyor, pick three spots. @#commercial priced this on 340 people.', {
      hiveMove: 'handoff',
      to: ['site_surveyor'],
      steps: [thought('Three of the five buildings are empty until September, so only Alder and Birch count.')],
      ...used(4120, 164, 0.015),
    }),
    ...counting,
    surveyor('Three spots stand out.', {
      hiveMove: 'done',
      to: ['install_lead'],
      attachments: [
        chart,
        { name: 'park-survey.md', size: 4200, url: 'https://example.com/park-survey.md' },
        { name: 'door-logs.csv', size: 1_840_000 },
      ],
      ...used(9130, 121, 0.029),
    }),
    lead('Both lobbies and the Alder kitchen, on Tuesday.', {
      hiveMove: 'result',
      outcome: 'completed',
      ...used(6270, 83, 0.02),
    }),
  ],
});

export const subAgents = buildEpisode({
  title: 'Which spots are busiest, and do they have a signal?',
  turns: [
    ...counting,
    lead('I am having the signal checked.', { id: 'signal' }),
    { within: 'signal', author: 'signal_checker', status: 'failed', text: 'The coverage map did not answer.' },
  ],
});

const log = Array.from({ length: 400 }, (_, line) => `\x1b[32mok\x1b[0m reader ${line + 1} answered`).join('\n');
const steps: TurnStep[] = [plans, tool('Test readers', 'readers --ping all', log, 8300), mail, payment];

export const toolCalls = buildEpisode({
  title: 'Get the park’s machines ready.',
  turns: [buyer('All is ready but the payment.', { status: 'waiting', steps })],
});

export const reasoned = buildEpisode({
  title: 'How were the doors counted?',
  turns: [
    surveyor(
      'By this, for each door:\n\n```python\ndef people(swipes, gap=60):\n    # A badge that is shown twice in a minute counts once.\n    return sum(s.wait > gap for s in swipes if s.kind == "entry")\n```',
      {
        steps: [
          thought(
            'Dana wants the method, not the figures. Two things could mislead:\n\n- a badge that is shown **twice**\n- people who follow a colleague in, whom no log sees',
          ),
        ],
      },
    ),
  ],
});

export const amended = buildEpisode({
  title: 'When do we install?',
  turns: [
    lead('Tuesday at eight.', { hiveMove: 'propose' }),
    surveyor('Make it ten: the lobbies are full until then.', { hiveMove: 'unknown', moveName: 'amend', target: 1 }),
  ],
});

export const failed = buildEpisode({
  id: 'failed',
  title: 'Book the tail-lift van for Tuesday.',
  atMillis: at(9, 30),
  turns: [
    lead('Ours is too small, so I am asking the hire firm.'),
    lead('The hire firm’s diary did not answer in 30 seconds.', { status: 'failed', outcome: 'failed' }),
  ],
});

export const waiting = buildEpisode({
  id: 'waiting',
  title: 'Order the card readers.',
  atMillis: at(10, 6),
  turns: [
    buyer('Three readers come to **£687**, which is over my limit.', {
      status: 'waiting',
      steps: [payment],
      extra: { approval: { what: 'Pay Tapwell £687', by: '15:00' } },
    }),
  ],
});

export const writing = buildEpisode({
  id: 'writing',
  title: 'Draft a note for the park’s tenants.',
  atMillis: at(10, 15),
  turns: [
    lead('From Tuesday there will be drinks and snacks in **both lobb', {
      status: 'streaming',
      steps: [{ kind: 'tool_call', status: 'running', label: 'Look up prices' }],
    }),
  ],
});

export const unfinished: MessageView[] = [...failed, ...waiting, ...writing];

export const unanswered = buildEpisode({
  id: 'unanswered',
  title: 'Does the park want its own logo on the machines?',
  atMillis: at(8),
  turns: [surveyor('Their brochure does not say. I have left a message.')],
});

const SITES = ['hospital', 'college', 'station', 'campus', 'library', 'town hall', 'swimming pool'];

function auditTurn(turn: number): Turn {
  const machine = `VM-${String(turn + 1).padStart(2, '0')}`;
  const said = `${machine} at the ${SITES[turn % SITES.length]}`;
  if (turn === 4) return surveyor(`${said} has no certificate on file.`, { steps: [mail] });
  if (turn === 8) return surveyor(`The record of ${said} could not be read.`, { status: 'failed' });
  return surveyor(`${said} passed its last test, and its lead and plug were photographed in good order.`);
}

/** Forty machines, of which two went wrong. */
export const audit = buildEpisode({
  title: 'Check every machine’s electrical test.',
  turns: [
    lead('Go through all forty.', { hiveMove: 'handoff', to: ['site_surveyor'] }),
    ...Array.from({ length: 40 }, (_, turn) => auditTurn(turn)),
    lead('38 are in date. VM-05 and VM-09 need a visit.', { hiveMove: 'result', outcome: 'completed' }),
  ],
});
