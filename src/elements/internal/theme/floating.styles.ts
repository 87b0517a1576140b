import { css } from 'lit';

/** Menus, previews and suggestions. */
export const floatingStyles = css`
  [popover] {
    inset: auto;
    width: max-content;
    max-width: min(28em, 100vw - 12px);
    max-height: min(32em, 100vh - 12px);
    margin: 0;
  }
  [popover], .suggestions {
    padding: 4px;
    border: 1px solid color-mix(in srgb, var(--_muted) 16%, var(--_border));
    border-radius: var(--_radius);
    /* A shadow does not show on a dark page, so there the box is lighter. */
    background: light-dark(var(--_surface), color-mix(in srgb, var(--_muted) 8%, var(--_surface)));
    color: var(--_text);
    box-shadow: 0 8px 28px light-dark(#1018281f, #0009), 0 1px 3px light-dark(#10182814, #0006);
    font-size: 0.95em;
  }
  .option { display: flex; align-items: center; gap: 0.6em; width: 100%; min-height: 30px; padding: 0.15em 0.6em; border-radius: calc(var(--_radius) * 0.6); cursor: pointer; }
  .option:hover, .option[aria-selected='true'] { background: color-mix(in srgb, var(--_muted) 12%, transparent); }
  .option[aria-selected='true'] { outline: 1px solid transparent; }
  .option > :last-child { margin-inline-start: auto; padding-inline-start: 1.2em; }
  @media print {
    [popover] { display: none !important; }
  }
`;
