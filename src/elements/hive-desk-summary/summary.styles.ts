import { css } from 'lit';

export const summaryStyles = css`
  .summary { border: 1px solid var(--_border); border-radius: var(--_radius); background: var(--_surface); }
  .summary > * { padding: calc(var(--_space) * 1.5) calc(var(--_space) * 2); }
  .summary > section { min-width: 0; border-top: 1px solid var(--_border); }
  h2, h3, p, ul { margin: 0; padding: 0; list-style: none; }
  h2 { font-size: 1.02em; font-weight: 600; }
  h3 { margin-bottom: calc(var(--_space) * 0.75); color: var(--_muted); font-size: 0.86em; font-weight: 600; }

  .figure { display: inline-flex; align-items: center; gap: 0.35em; min-width: 24px; min-height: 24px; border-radius: calc(var(--_radius) / 2); font-variant-numeric: tabular-nums; }
  .figure:focus-visible { outline-offset: 1px; }
  .figure:dir(rtl), .summary span:dir(rtl), .summary p:dir(rtl) { unicode-bidi: plaintext; }
  .summary p { width: fit-content; }
  .figure > .icon { color: var(--_accent); }
  .figure:hover { text-decoration: underline; text-underline-offset: 0.2em; }
  .attention .figure { gap: 0.55em; width: 100%; min-height: 26px; font-weight: 500; }
  .tally { display: flex; flex-wrap: wrap; gap: 0 0.75em; font-size: 0.9em; }
  .tally > li { min-width: 8.2em; }

  .chart { display: flex; overflow: auto hidden; height: 64px; margin-top: calc(var(--_space) * 1.5); border-bottom: 1px solid var(--_border); forced-color-adjust: none; }
  .chart > * { flex: 1; min-width: 24px; padding-inline: 3px; border-radius: 0; }
  .chart .figure:focus-visible { outline-offset: -2px; }
  .chart .figure:hover { background: color-mix(in srgb, var(--_muted) 10%, transparent); }
  .chart svg { width: 100%; max-width: 32px; height: 100%; margin: auto; }
  .chart rect { fill: var(--_accent); stroke: var(--_surface); vector-effect: non-scaling-stroke; }
  .chart .outcome-none { --_accent: var(--_border); }
  .axis { display: flex; justify-content: space-between; gap: 1em; padding-top: 2px; font-size: 0.8em; }

  .member { display: grid; grid-template-columns: 22px minmax(0, 1fr); align-items: start; gap: 0 0.6em; }
  .member + .member { margin-top: var(--_space); }
  .member > .avatar { margin-top: 1px; }
  .member > :not(.avatar) { grid-column: 2; }
  .member > .figure { justify-self: start; }
  .member .name { flex-wrap: wrap; gap: 0 0.5em; }
  .member > .used { line-height: 24px; }
  .member .tally > span { display: none; }
  .member .tally .figure { gap: 0.25em; white-space: nowrap; }

  @container (width > 720px) {
    .summary { display: grid; grid-template-columns: 1fr 2fr; }
    .summary > header, .summary > .members { grid-column: 1 / -1; }
    .members > ul { display: grid; grid-template-columns: 22px minmax(8em, 1fr) minmax(0, 2.2fr) auto; column-gap: 0.6em; }
    .member { grid-column: 1 / -1; grid-template-columns: subgrid; padding-block: calc(var(--_space) / 2); }
    .member + .member { margin: 0; border-top: 1px solid var(--_border); }
    .member > .tally { grid-column: 3; }
    .aligned .member .tally { gap: 0; }
    .aligned .member .tally > * { display: flex; flex: 1 1 0; }
    .member > .used { grid-column: 4; justify-self: end; }
    .member > .carried { grid-column: 4; justify-self: end; }
  }
`;
