import { css } from 'lit';

/**
 * - `.viewport:has(+ .over > .banner) > .extent`: The last row can be scrolled clear of a banner.
 * - `.over`: It takes no room, and stays on screen whether the viewport or the page scrolls.
 * - `input`: iOS zooms in on a field with smaller text.
 */
export const transcriptStyles = css`
  .toolbar { display: flex; flex: none; flex-wrap: wrap; gap: var(--_space); padding-bottom: calc(var(--_space) * 1.5); }
  .toolbar > button { white-space: nowrap; }
  .toolbar > button[aria-pressed='true'] { border-color: var(--_text); background: var(--_text); color: var(--_surface); }
  .toolbar b { max-width: 11em; overflow: hidden; font-weight: 600; text-overflow: ellipsis; }
  .field { position: relative; flex: 1 1 10em; min-width: 0; padding-inline-end: 0.4em; color: var(--_muted); }
  .field:has(input:focus) { outline: 2px solid var(--_focus); outline-offset: -2px; }
  input { flex: 1; align-self: stretch; width: 0; padding: 0 0.2em; border: 0; outline: 0 !important; background: none; color: var(--_text); font: inherit; text-overflow: ellipsis; appearance: none; }
  input::placeholder { color: var(--_muted); opacity: 1; }
  input::-webkit-search-cancel-button { display: none; }
  kbd { min-width: 1.7em; padding: 0 0.4em; border: 1px solid var(--_border); border-radius: 4px; font: 0.85em / 1.5 var(--_mono); text-align: center; }

  .banner, .blank, .blank slot { display: flex; align-items: center; gap: var(--_space); }
  .banner { flex: none; align-self: stretch; padding: calc(var(--_space) * 0.5) calc(var(--_space) * 1.5); border: 1px solid color-mix(in srgb, var(--_accent) 40%, var(--_border)); border-radius: var(--_radius) var(--_radius) 0 0; background: color-mix(in srgb, var(--_accent) 9%, var(--_surface)); }
  .banner .muted { font-size: 1em; }
  .viewport:has(+ .over > .banner) > .extent { padding-bottom: 3.5em; }
  .banner > div { flex: 1; }
  :is(.banner, .blank) > .icon { color: var(--_accent); }
  .blank { flex: none; margin-bottom: var(--_space); padding: calc(var(--_space) * 7) calc(var(--_space) * 2); border: 1px solid var(--_border); border-radius: var(--_radius); background: var(--_surface); color: var(--_muted); text-align: center; }
  .blank, .blank slot { flex-direction: column; }
  .blank > .icon, .blank slot > .icon { font-size: 1.8em; stroke-width: 1.5; }
  .blank > div { color: var(--_text); font-weight: 600; }
  .blank bdi { display: block; font-weight: 400; }

  .older { padding-bottom: calc(var(--_space) * 1.25); text-align: center; }
  .older span { display: none; }
  .over { position: sticky; z-index: 1; display: flex; flex: none; flex-direction: column; align-items: center; height: 0; }
  .over.top { top: 0; }
  .over.bottom { bottom: 0; justify-content: flex-end; }
  button.jump, button.jump:hover { flex: none; margin: calc(var(--_space) * 1.5); border: 0; border-radius: 2em; outline-offset: 2px; background: var(--_text); color: var(--_surface); font-weight: 600; }
  [popover]:empty { display: none; }

  @media (hover: none) {
    .field kbd { display: none; }
    input { font-size: max(1em, 16px); }
  }
  @container (width <= 780px) {
    .optional { position: absolute; width: 1px; overflow: hidden; clip-path: inset(50%); }
  }
  @container (width <= 560px) {
    .field { flex-basis: 100%; }
    [part='read-as'] { flex: 1 1 0; min-width: 0; }
    [part='read-as'] b { margin-inline-end: auto; }
  }
  @media print {
    .toolbar, .jump, .older button { display: none; }
    .over { position: static; height: auto; }
    .older span { display: inline; }
  }
`;
