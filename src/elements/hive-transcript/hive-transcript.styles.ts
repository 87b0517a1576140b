import { css } from 'lit';

export const transcriptStyles = css`
  .toolbar { display: flex; flex: none; flex-wrap: wrap; gap: var(--_space); padding-bottom: calc(var(--_space) * 1.5); }
  .toolbar > button { white-space: nowrap; }
  .toolbar b { max-width: 11em; overflow: hidden; font-weight: 600; text-overflow: ellipsis; }
  .field { position: relative; flex: 1 1 10em; min-width: 0; padding-inline-end: 0.4em; color: var(--_muted); }
  .field:has(input:focus) { outline: 2px solid var(--_focus); outline-offset: -2px; }
  input { flex: 1; align-self: stretch; width: 0; padding: 0 0.2em; border: 0; outline: 0 !important; background: none; color: var(--_text); font: inherit; text-overflow: ellipsis; appearance: none; }
  input::placeholder { color: var(--_muted); opacity: 1; }
  input::-webkit-search-cancel-button { display: none; }
  kbd { min-width: 1.7em; padding: 0 0.4em; border: 1px solid var(--_border); border-radius: 4px; font: 0.85em / 1.5 var(--_mono); text-align: center; }

  .banner, .blank, .blank slot { display: flex; align-items: center; gap: var(--_space); }
  .banner { flex: none; margin-bottom: var(--_space); padding: calc(var(--_space) * 0.75) calc(var(--_space) * 1.5); border: 1px solid var(--_border); border-radius: var(--_radius); background: color-mix(in srgb, var(--_accent) 7%, var(--_surface)); }
  .banner > div { flex: 1; }
  :is(.banner, .blank) > .icon { color: var(--_accent); }
  .blank { flex: none; margin-bottom: var(--_space); padding: calc(var(--_space) * 7) calc(var(--_space) * 2); border: 1px solid var(--_border); border-radius: var(--_radius); background: var(--_surface); color: var(--_muted); text-align: center; }
  .blank, .blank slot { flex-direction: column; }
  .blank > .icon, .blank slot > .icon { font-size: 1.8em; stroke-width: 1.5; }
  .blank > div { color: var(--_text); font-weight: 600; }
  .blank bdi { display: block; font-weight: 400; }

  .older { padding-bottom: calc(var(--_space) * 1.25); text-align: center; }
  .older span { display: none; }
  .jump { position: sticky; z-index: 1; display: flex; justify-content: center; height: 0; }
  .jump.up { top: 0; align-items: start; }
  .jump.down { bottom: 0; align-items: end; }
  .jump button.control { margin: var(--_space); border: 0; border-radius: 2em; outline-offset: 2px; background: var(--_text); color: var(--_surface); font-weight: 600; }

  @media (hover: none) {
    .field kbd { display: none; }
  }
  @container (width <= 700px) {
    .optional { position: absolute; width: 1px; overflow: hidden; clip-path: inset(50%); }
  }
  @container (width <= 560px) {
    .field { flex-basis: 100%; }
    [part='read-as'] { flex: 1 1 0; min-width: 0; }
    [part='read-as'] b { margin-inline-end: auto; }
  }
  @media print {
    .toolbar, .jump, .older button { display: none; }
    .older span { display: inline; }
  }
`;
