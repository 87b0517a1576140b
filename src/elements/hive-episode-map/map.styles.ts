import { css } from 'lit';

export const LANE_HEIGHT = 36;

export const mapStyles = css`
  .map { display: flex; padding: var(--_space) calc(var(--_space) * 2) 0; }
  .lanes { flex: none; max-width: min(32%, 14em); padding-inline-end: calc(var(--_space) * 1.5); }
  .lanes div { height: ${LANE_HEIGHT}px; overflow: hidden; line-height: ${LANE_HEIGHT}px; text-overflow: ellipsis; white-space: nowrap; }
  .lanes .desk { font-style: italic; }
  .lanes .sub-agent::before { content: '↳ '; }
  .lanes .sub-agent:dir(rtl)::before { content: '↲ '; }
  .lanes .current { color: var(--_text); }
  .plot { flex: 1; min-width: 0; overflow: auto hidden; scrollbar-width: thin; }
  .plot > svg { display: block; min-width: 100%; }
  .plot > svg:dir(rtl), .mark:dir(rtl) { scale: -1 1; }
  svg svg { overflow: visible; }

  .rule { stroke: var(--_border); }
  .link { fill: none; stroke: var(--_muted); stroke-width: 1.2; vector-effect: non-scaling-stroke; opacity: 0.6; }
  .link:not(.cite) { stroke: var(--_accent); stroke-width: 1.5; opacity: 0.9; }
  .link.aside { stroke-dasharray: 3 3; }
  .link.referral { stroke-dasharray: 1 4; stroke-linecap: round; stroke-width: 2; }
  .link.sub-agent { stroke-dasharray: 6 2 1 2; }
  .link.handoff { stroke-width: 2; }
  .arrowhead { fill: var(--_accent); }
  .link.dissent { stroke-dasharray: 9 3; }
  .plot .link.lit { stroke-width: 2; opacity: 1; }
  .crowded .link:not(.lit), .tracing .link:not(.lit) { opacity: 0.22; }
  .hearer { fill: var(--_surface); stroke: var(--_accent); stroke-width: 1.5; }

  .mark { color: var(--_accent); cursor: pointer; outline: 0; }
  .mark > circle { fill: color-mix(in srgb, var(--_accent) 12%, var(--_surface)); stroke: currentColor; }
  .mark.final > circle { fill: var(--_accent); stroke: var(--_accent); }
  .mark.final { color: var(--_surface); }
  .mark > .halo.halo { fill: transparent; stroke: none; }
  .mark:is(:hover, :focus-visible) > .halo.halo { stroke: var(--_focus); stroke-width: 2; }
  /* A glyph is drawn again when its mark takes focus, which would lose a click that began on it. */
  .glyph { pointer-events: none; fill: none; stroke: currentColor; stroke-width: 2.2; stroke-linecap: round; stroke-linejoin: round; }

  .caption { position: relative; display: flex; flex-wrap: wrap; align-items: center; gap: 0 1.4em; min-height: 2.6em; padding: 0.3em calc(var(--_space) * 2); }
  .caption > span { display: flex; align-items: center; gap: 0.5em; }
  /* The words cover the legend, so that the rows below stay put. */
  .caption > bdi { position: absolute; inset-inline: calc(var(--_space) * 2); overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .caption > bdi ~ span { visibility: hidden; }
  @media (forced-colors: active) {
    .plot, .caption svg { forced-color-adjust: none; }
  }
`;
