import { css, unsafeCSS, type CSSResult } from 'lit';
import { MOVE_KINDS, OUTCOME_KINDS } from '../../../model/rows/moves.js';
import { MOVE_LOOKS } from './looks.js';
import { token } from './tokens.js';

const read = (name: string): CSSResult => unsafeCSS(token(name));

const moveAccents = MOVE_KINDS.map((move) => {
  const { light, dark, stripe } = MOVE_LOOKS[move];
  const name = `move-${move}`;
  const line = `--_stripe:${token(name, [stripe?.light ?? light, dark])};--_line:${stripe?.style ?? 'solid'}`;
  return `.${name}{--_accent:${token(name)};${line}}`;
});
const outcomeAccents = OUTCOME_KINDS.map((outcome) => `.outcome-${outcome}{--_accent:${token(`outcome-${outcome}`)}}`);

/**
 * A page's reset beats `:host`, so all that matters is set on `.root`, the one box inside it.
 * - `.fluid`: Lays out by its own width, and still has one where its parent shrinks to fit.
 * - `time:dir(rtl), .stats:dir(rtl), .quiet:dir(rtl), .count:dir(rtl)`: A label in the page's other direction keeps its number first.
 * - `.chip.final`: Printers leave backgrounds out.
 */
export const baseStyles = css`
  :host { display: block; min-width: 0; }
  :host([hidden]) { display: none !important; }
  *, ::before { box-sizing: border-box; }

  .root {
    --_surface: ${read('color-surface')};
    --_sunken: ${read('color-sunken')};
    --_text: ${read('color-text')};
    --_muted: ${read('color-muted')};
    --_border: ${read('color-border')};
    --_focus: ${read('color-focus')};
    --_match: ${read('color-match')};
    --_mono: ${read('font-mono')};
    --_space: ${read('space')};
    --_radius: ${read('radius')};
    --_accent: var(--_muted);
    font-family: ${read('font-family')};
    font-size: ${read('font-size')};
    font-weight: 400;
    line-height: 1.5;
    text-align: start;
    white-space: normal;
    color: var(--_text);
  }
  .compact { --_space: calc(${read('space')} / 2); line-height: 1.35; }
  .fluid { container-type: inline-size; contain-intrinsic-inline-size: 48rem; overflow-wrap: anywhere; }
  ${unsafeCSS([...moveAccents, ...outcomeAccents].join(''))}
  .live, .streaming { --_accent: ${read('color-live')}; }
  .waiting { --_accent: ${read('color-waiting')}; }

  .icon {
    flex: none;
    width: 1.1em;
    height: 1.1em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .pointing:dir(rtl) { scale: -1 1; }
  time:dir(rtl), .stats:dir(rtl), .quiet:dir(rtl), .count:dir(rtl) { unicode-bidi: plaintext; }
  .muted { color: var(--_muted); font-size: 0.9em; }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }

  button { padding: 0; border: 0; background: none; font: inherit; color: inherit; text-align: inherit; cursor: pointer; }
  :focus-visible { outline: 2px solid var(--_focus); outline-offset: -2px; }
  .quiet, .control { display: inline-flex; align-items: center; gap: 0.4em; min-height: 24px; border-radius: calc(var(--_radius) * 0.7); }
  .quiet { color: var(--_muted); font-size: 0.9em; }
  .quiet:focus-visible { outline-offset: 2px; }
  .quiet:hover, .quiet[aria-pressed='true'] { color: var(--_text); }
  .control {
    min-height: calc(24px + var(--_space));
    padding-inline: 0.75em;
    border: 1px solid var(--_border);
    background: var(--_surface);
    color: var(--_text);
    font-size: 0.93em;
  }
  button.control:hover { background: var(--_sunken); }

  .chip {
    display: inline-flex;
    align-items: center;
    gap: 0.35em;
    padding: 0 0.55em;
    border-radius: calc(var(--_radius) / 2);
    outline: 1px solid transparent;
    background: color-mix(in srgb, var(--_accent) 8%, var(--_surface));
    color: var(--_accent);
    font-size: 0.84em;
    font-weight: 600;
    line-height: 1.7;
    white-space: nowrap;
  }
  .chip.state { flex: none; padding-inline: 0.6em; border-radius: 1em; }
  .chip.final { background: var(--_accent); color: var(--_surface); font-weight: 700; }

  @media print {
    .chip.final { background: none; color: var(--_accent); outline: 2px solid; outline-offset: -1px; }
  }
  @media (forced-colors: active) {
    .chip.final, :is(.action, .control)[aria-pressed='true'] { forced-color-adjust: none; background: CanvasText !important; color: Canvas !important; }
    .avatar { outline: 1px solid; outline-offset: -1px; }
  }
  @media (prefers-reduced-motion: no-preference) {
    .pulsing { animation: pulse 1.2s ease-in-out infinite alternate; }
  }
  @keyframes pulse { to { opacity: 0.35; } }
`;
