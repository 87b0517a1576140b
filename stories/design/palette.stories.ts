import type { Args, Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { TOKEN_NOTES } from '../../src/elements/internal/theme/token-notes.js';
import { MOVE_KINDS, OUTCOME_KINDS, type HiveMoveKind, type Outcome } from '../../src/model/index.js';
import { buildEpisode, buildRow } from '../../src/samples/index.js';
import { contrast } from '../support/contrast.js';
import { tokenControls, tokenStyle } from '../support/token-controls.js';
import { withVision } from '../support/vision.js';
import './palette.css';

export default { title: 'Design/Move palette' } satisfies Meta;

const SAID: Record<HiveMoveKind, [author: string, text: string]> = {
  propose: ['route_planner', 'Send van 2 to the hospital first.'],
  evidence: ['fleet_tech', 'The relay has tripped four times.'],
  support: ['field_realist', 'An empty shelf beats warm milk.'],
  commit: ['route_planner', 'Divert van 2 and pull the dairy.'],
  question: ['field_realist', 'What does the contract say?'],
  defer: ['fleet_tech', 'This is one for the stock room.'],
  aside: ['fleet_tech', 'Leave me ten minutes of slack.'],
  object: ['field_realist', 'Van 2 has no fresh dairy on board.'],
  refute: ['fleet_tech', 'The log shows no power cut.'],
  handoff: ['route_planner', 'Please take the depot leg.'],
  done: ['fleet_tech', 'The depot leg is booked.'],
  result: ['route_planner', 'Leave at nine in van 2, depot first.'],
  unknown: ['route_planner', '!hunch It is the door seal.'],
};

function renderMove(hiveMove: HiveMoveKind): unknown {
  const [author, text] = SAID[hiveMove];
  const audience = hiveMove === 'aside' ? ['route_planner'] : undefined;
  const to = hiveMove === 'handoff' ? ['fleet_tech'] : undefined;
  return html`<hive-message .message=${buildRow({ author, text, hiveMove, audience, to, atMillis: undefined })}></hive-message>`;
}

function renderOutcome(outcome: Outcome): unknown {
  const turns = (['propose', 'evidence', 'object'] as const).map((hiveMove) => ({
    hiveMove,
    author: SAID[hiveMove][0],
  }));
  const rows = buildEpisode({ outcome, turns }).map((row) => ({ ...row, atMillis: undefined }));
  return html`<hive-episode collapsed .messages=${rows}></hive-episode>`;
}

function palette<Name extends string>(kind: string, names: readonly Name[], sample: (name: Name) => unknown): StoryObj {
  const renderEntry = (name: Name, inputs: Args) =>
    html`<div class="about">
        <b>${name}</b><code>--hive-${kind}-${name}</code><span class="muted">${TOKEN_NOTES[`${kind}-${name}`]}</span>
      </div>
      ${['light', 'dark'].map((scheme) => html`<div class="sample" style="color-scheme: ${scheme}">${sample(name)}${contrast(inputs)}</div>`)}`;
  return {
    argTypes: tokenControls(new RegExp(`-${kind}-`)),
    render: (args, { globals }) =>
      html`${withVision(html`<div class="palette" style=${tokenStyle(args)}>${names.map((name) => renderEntry(name, { args, globals }))}</div>`)}`,
  };
}

export const Moves = palette('move', MOVE_KINDS, renderMove);
export const Outcomes = palette('outcome', OUTCOME_KINDS, renderOutcome);
