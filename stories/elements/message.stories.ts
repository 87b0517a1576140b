import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { MOVE_KINDS, type MessageView } from '../../src/model/index.js';
import { buildRow } from '../../src/samples/index.js';
import { anatomy } from '../support/anatomy.js';
import { controlsOf } from '../support/api.js';
import { click, play, PLAYS_IN_DOCS } from '../support/play.js';
import { cash, chiller, crisps, hrefFor, LONG_NAME, rowOf } from '../support/rows.js';

export default { title: 'Elements/Message', component: 'hive-message' } satisfies Meta;

/** Each entry is a row, or a row and its thread. */
const rows =
  (...entries: (MessageView | MessageView[])[]): StoryObj['render'] =>
  () =>
    html`<div class="panel stack">
    ${entries.map((entry) => [entry].flat()).map(([row, ...thread]) => html`<hive-message .message=${row} .thread=${thread} .hrefFor=${hrefFor}></hive-message>`)}
  </div>`;

const threadOf = (episode: MessageView[]): MessageView[] => {
  const answer = episode.find(({ referral }) => referral)!;
  return [episode.find(({ id }) => id === answer.referral!.under)!, answer];
};
const [proposal, evidence, aside] = (['propose', 'evidence', 'aside'] as const).map((move) => rowOf(chiller, move));

export const Default: StoryObj = {
  args: {
    hiveMove: 'propose',
    author: proposal.author,
    text: proposal.text,
    topic: proposal.topic,
    audience: [],
    elided: false,
    readAs: '',
  },
  argTypes: {
    hiveMove: {
      control: 'select',
      options: [undefined, ...MOVE_KINDS],
      description: 'The move. With none there is no badge.',
    },
    author: { description: 'An agent’s id.' },
    text: { description: 'Markdown.' },
    topic: { description: 'The option that it is about.' },
    audience: { description: 'Who may read it besides its author. Any id makes it private.' },
    elided: { description: 'This viewer may not read it.' },
    ...controlsOf('hive-message', ['readAs']),
  },
  render: ({ readAs, ...fields }) =>
    html`<div class="panel"><hive-message .message=${buildRow(fields)} .readAs=${readAs || undefined}></hive-message></div>`,
};

export const Anatomy: StoryObj = {
  tags: ['!autodocs'],
  render: () => {
    const [question, answer] = threadOf(chiller);
    const row = { ...question, topic: 'penalty', steps: evidence.steps, cites: [answer.id] };
    return anatomy(
      'row badge avatar author topic cite time body steps referral referral-answer',
      html`<hive-message class="panel" .message=${row} .thread=${[answer]}></hive-message>`,
    );
  },
};

/** A row with no move has no badge and no stripe. */
export const NoMove: StoryObj = {
  render: rows(chiller[0], buildRow({ author: 'orchestrator', text: 'I have passed that to the Operations desk.' })),
};

/** An aside as its audience reads it, the stub that others get, and a private row that keeps its own move. */
export const Private: StoryObj = {
  render: rows(aside, { ...aside, elided: true }, { ...proposal, audience: ['fleet_tech', 'stock_controller'] }),
};

/** Steps are folded until the reader opens them. */
export const ToolSteps: StoryObj = {
  parameters: PLAYS_IN_DOCS,
  render: rows({
    ...evidence,
    steps: [
      ...evidence.steps!,
      {
        kind: 'tool_call',
        status: 'error',
        label: 'Ring the site',
        failure: 'No answer after ten rings',
        elapsedMs: 31_000,
      },
      { kind: 'tool_call', status: 'awaiting_approval', label: 'Order a relay', detail: 'part R-220, £38' },
      { kind: 'thinking', status: 'running', label: 'Weighing the two routes' },
    ],
  }),
  play: play(click('[part=steps] button')),
};

/** A question to another desk, answered and not. */
export const Referrals: StoryObj = { render: rows(threadOf(chiller), threadOf(crisps)) };

/** Markdown is drawn as agents write it: no character is lost, and HTML is text. */
export const Markdown: StoryObj = {
  render: rows(
    buildRow({
      author: 'stock_controller',
      hiveMove: 'evidence',
      text: [
        '## Tuesday at the college',
        'Crisps sell **three times** as fast, ~~in the morning~~ after lunch. See [the log](https://example.com/log).',
        '| Machine | Sold | Empty by |\n|---|--:|---|\n| VM-21 | 64 | 13:10 |\n| VM-22 | 58 | 13:40 |',
        '1. Each tray holds 4*6*2 packs.\n2. `restock.py` reads logs/**/*.gz and <machine>.csv',
        '```sql\nselect machine, count(*) from sales group by 1;\n```',
        '> The canteen closes early on Tuesdays.',
      ].join('\n\n'),
    }),
  ),
};

/** One action shows the line as it was written. */
export const ExactSource: StoryObj = {
  parameters: PLAYS_IN_DOCS,
  render: rows(evidence),
  play: play(click('[part~=action-source]')),
};

/** A very long text folds. */
export const LongText: StoryObj = {
  render: rows(
    buildRow({
      hiveMove: 'evidence',
      text: Array.from({ length: 90 }, (_, at) => `- VM-${at + 1}: in order`).join('\n'),
    }),
  ),
};

/** Long names wrap, and a right-to-left name cannot move the badge or the time. */
export const AwkwardNames: StoryObj = {
  render: rows(
    {
      ...aside,
      author: LONG_NAME,
      audience: ['route_planner', 'stock_controller'],
      topic: 'refurbished-relays-under-warranty',
    },
    buildRow({ author: 'נועה לוי', hiveMove: 'support', text: 'אני מסכימה עם ההצעה.\n\nAnd in English: I agree.' }),
  ),
};

/** What the host writes: a failed turn and a report. Last, the notice for a row that cannot be read. */
export const FromTheHost: StoryObj = {
  render: rows(cash.at(-2)!, chiller.at(-1)!, { text: 'No id.' } as MessageView),
};

/** A row's controls show under the pointer and with focus, and always on a touch screen. */
export const Hover: StoryObj = { parameters: { hover: '[part~=action-link]' }, render: rows(proposal) };
