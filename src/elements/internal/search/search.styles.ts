import { css } from 'lit';

/**
 * - `.toolbar:has(.field:focus-within)`: Where the page scrolls, a match may be far from the field.
 * - `.field:has(.count) ~ * .optional`: The count and its buttons take much of the field.
 */
export const searchStyles = css`
  .toolbar:has(.field:focus-within) { position: sticky; top: 0; z-index: 2; }
  .count { padding-inline: 0.3em; white-space: nowrap; font-variant-numeric: tabular-nums; }
  .field .action + .action { margin-inline-start: -0.35em; }
  .suggestions {
    position: absolute;
    z-index: 2;
    top: calc(100% + 4px);
    inset-inline-start: 0;
    min-width: min(100%, 24em);
    max-width: 100%;
    color: var(--_text);
  }
  .suggestions code { font: 0.95em var(--_mono); }
  .remark { display: flex; flex: 1 0 100%; flex-wrap: wrap; align-items: center; gap: 0 0.6em; padding-inline: 0.2em; }
  .remark button { min-height: 24px; color: var(--_focus); font-weight: 600; text-decoration: underline; text-underline-offset: 0.2em; }
  .match:not(.marked) { background: color-mix(in srgb, var(--_match) 16%, transparent); }
  .note.match { border-radius: calc(var(--_radius) * 0.6); }
  @container (width <= 900px) {
    .field:has(.count) ~ * .optional { position: absolute; width: 1px; overflow: hidden; clip-path: inset(50%); }
    .field:has(.count) { flex-basis: 26em; }
  }
`;
