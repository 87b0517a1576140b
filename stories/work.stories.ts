import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import type { Episode as EpisodeView, MessageView } from '../src/model/index.js';
import { desks, members } from '../src/samples/index.js';
import { click, play, PLAYS_IN_DOCS } from './support/play.js';
import { campus, hrefFor, service } from './support/rows.js';
import { transcript } from './support/transcript.js';
import * as runs from './support/work.js';

/** Most runs do not vote. Agents hand work on, call tools, start sub-agents and wait for people, and one gives the answer. */
export default {
  title: 'Agents that work',
  tags: ['autodocs', 'main'],
  parameters: { controls: { disable: true }, ...PLAYS_IN_DOCS },
} satisfies Meta;

const episode = (messages: MessageView[]) => () =>
  html`<hive-episode .messages=${messages} .members=${members} .desks=${desks} .hrefFor=${hrefFor}></hive-episode>`;

/** A hand-off, a done and a result, with mentions, files and usage. Reasoning, tools and a sub-agent are folded. */
export const Episode: StoryObj = { render: episode(runs.survey) };

/** Closed, each says in a line what came of it: a result, a wait, a failure, a decision, rivals, or only the last words. */
export const Gists: StoryObj = {
  args: { expand: 'none', hideToolbar: true },
  render: transcript([...campus, ...service, ...runs.unanswered, ...runs.failed, ...runs.waiting, ...runs.survey]),
};

/** A sub-agent stands under the row that started it. Folded, it says who worked, for how long, and how it ended. */
export const SubAgents: StoryObj = {
  name: 'Sub-agents',
  render: episode(runs.subAgents),
  play: play(click('[part=sub-agent] [aria-expanded=false]'), click('[part=sub-agent] [aria-expanded=false]')),
};

/** JSON is laid out and keeps every digit. Long output folds, and loses its terminal codes. */
export const ToolCalls: StoryObj = { render: episode(runs.toolCalls), play: play(click('[part=steps] button')) };

/** Reasoning reads as prose, above the words that it led to. Code takes its colours from the tokens. */
export const ReasoningAndCode: StoryObj = {
  render: episode(runs.reasoned),
  play: play(click('[part=reasoning] button')),
};

function renderApproval({ rows }: EpisodeView): unknown {
  const asked = rows.find(({ status }) => status === 'waiting')?.extra?.approval as { what: string; by: string };
  if (!asked) return undefined;
  return html`<div class="panel cluster">
    <p style="flex: 1 1 14em"><b>${asked.what}</b> <span class="muted">by ${asked.by}</span></p>
    <div class="cluster"><button>Approve</button><button>Refuse</button></div>
  </div>`;
}

/** Rows that stream, wait and fail. The approval card is the page's own: `renderEpisodeFooter` draws it from `extra`. */
export const UnderWay: StoryObj = {
  render: () =>
    html`<hive-transcript hide-toolbar expand="all" .messages=${runs.unfinished} .liveEpisodes=${['writing']} .renderEpisodeFooter=${renderApproval}></hive-transcript>`,
};

/** One line for each turn, to find the bad ones in a long run. */
export const Outline: StoryObj = { render: transcript(runs.audit, 520), play: play(click('[part=outline]')) };

/** `.moves` names a move of the page's own, `--hive-move-amend` colours it, and `renderRowFooter` adds to its rows. */
export const OwnMove: StoryObj = {
  name: 'A page’s own move',
  render: () =>
    html`<hive-episode
      style="--hive-move-amend: light-dark(#0f766e, #5eead4)"
      .messages=${runs.amended}
      .moves=${{ amend: { label: 'amends', meaning: 'Changes an option.' } }}
      .renderRowFooter=${({ moveName }: MessageView) => moveName && html`<button>Accept the change</button>`}
    ></hive-episode>`,
};

/** The map draws hand-offs and sub-agents. The summary totals usage, and lists what needs a person. */
export const MapAndSummary: StoryObj = {
  render: () =>
    html`<div class="stack">
      <hive-episode-map class="panel flush" .messages=${runs.survey}></hive-episode-map>
      <hive-desk-summary .messages=${[...runs.failed, ...runs.waiting, ...runs.survey]}></hive-desk-summary>
    </div>`,
};
