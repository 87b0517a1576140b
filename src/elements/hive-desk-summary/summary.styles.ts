import { css } from 'lit';

export const summaryStyles = css`
  .summary { border: 1px solid var(--_border); border-radius: var(--_radius); background: var(--_surface); }
  .summary > * { padding: calc(var(--_space) * 1.5) calc(var(--_space) * 2); }
  .summary > section { min-width: 0; border-top: 1px solid var(--_border); }
  h2, h3, p, ul { margin: 0; padding: 0; list-style: none; }
  h2 { font-size: 1.02em; font-weight: 600; }
  h3 { margin-bottom: calc(var(--_space) * 0.75); color: var(--_muted); font-size: 0.86em; font-weight: 600; }

  .figure { display: inline-flex; align-items: center; gap: 0.35em; min-width: 24px; min-height: 24px; border-radius: calc(var(--_radius) / 2); font-variant-numeric: tabular-nums; }
  .figure > .icon { color: var(--_accent); }
  .figure:hover { text-decoration: underline; text-underline-offset: 0.2em; }
  .attention .figure { gap: 0.55em; width: 100%; min-height: 26px; font-weight: 500; }
  .tally { display: flex; flex-wrap: wrap; gap: 0 0.9em; font-size: 0.9em; }

  .chart { display: flex; height: 64px; margin-top: calc(var(--_space) * 1.5); border-bottom: 1px solid var(--_border); forced-color-adjust: none; }
  .chart > * { flex: 1; min-width: 0; padding-inline: 3px; border-radius: 0; }
  .chart .figure:hover { background: color-mix(in srgb, var(--_muted) 10%, transparent); }
  .chart svg { width: 100%; max-width: 36px; height: 100%; margin: auto; }
  .chart rect { fill: var(--_accent); stroke: var(--_surface); vector-effect: non-scaling-stroke; }
  .chart .outcome-none { --_accent: var(--_border); }
  .axis { display: flex; justify-content: space-between; gap: 1em; padding-top: 2px; font-size: 0.8em; }

  .member { display: grid; grid-template-columns: 22px minmax(0, 1fr); align-items: center; gap: 0 0.6em; }
  .member + .member { margin-top: var(--_space); }
  .member > :not(.avatar) { grid-column: 2; justify-self: start; }
  .member .tally { gap: 0 0.55em; }
  .member .tally .figure { gap: 0.2em; }
  .member .name { flex-wrap: wrap; gap: 0 0.5em; }

  @container (width > 720px) {
    .summary { display: grid; grid-template-columns: 1fr 2fr; }
    .summary > header, .summary > .members { grid-column: 1 / -1; }
    .members > ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(15em, 1fr)); align-items: start; gap: var(--_space); }
    .member + .member { margin-top: 0; }
  }
`;
