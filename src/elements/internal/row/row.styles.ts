import { css, unsafeCSS } from 'lit';
import { HUES } from './pieces.js';

const hues = Array.from({ length: HUES }, (_, at) => `.hue-${at}{--_hue:${(at * 360) / HUES + 15}}`).join('');

/**
 * - `.row:not([class*='move-'])`: With no move there is no stripe, not even one that forced colours could bring out.
 * - `code, .source`: A ligature would hide which characters were written.
 * - `.row:not([class*='move-'], .moves *)`: With no badges, the avatar hangs in the margin to show where each turn starts.
 * - `.head`: The badge, the author and the rest wrap as one line, and the time keeps to the end of the last.
 */
export const rowStyles = css`
  .row {
    --_bar: 3px;
    position: relative;
    padding: calc(var(--_space) * 0.5) var(--_space);
    padding-inline-start: calc(var(--_gutter, 0px) + 14px - var(--_bar));
    border-inline-start: var(--_bar) var(--_line, solid) var(--_stripe, transparent);
    border-start-end-radius: calc(var(--_radius) * 0.6);
    border-end-end-radius: calc(var(--_radius) * 0.6);
  }
  .row:not([class*='move-']) { --_bar: 0px; }
  .row.private { border-inline-start-style: dashed; }
  .row.final { --_bar: 5px; background: color-mix(in srgb, var(--_accent) 8%, transparent); }
  .row.final > .markdown { font-weight: 700; }
  .marked { background: color-mix(in srgb, var(--_focus) 7%, transparent); outline: 1px solid var(--_focus); outline-offset: -1px; }
  .dimmed { --_text: var(--_muted); color: var(--_muted); filter: grayscale(1); border-color: var(--_border); }
  mark { border-radius: 2px; background: var(--_match); color: var(--_text); }

  .head { display: flex; align-items: start; gap: 0 0.5em; }
  .who, .meta, .gutter { display: flex; align-items: center; gap: 0 0.5em; min-height: 24px; }
  .who { flex-wrap: wrap; min-width: 0; }
  .gutter { flex: none; min-width: calc(var(--_gutter, 0px) - 0.5em); margin-inline-start: calc(var(--_gutter, 0px) * -1); }
  .meta { flex: none; align-self: start; margin-inline-start: auto; white-space: nowrap; font-variant-numeric: tabular-nums; }
  .meta > * + time { margin-inline-start: 0.3em; }
  .author { font-size: 0.95em; font-weight: 600; }
  .spoken { width: 1px; height: 1px; margin-inline-start: calc(-0.5em - 1px); }
  .topic { min-width: 0; font-family: var(--_mono); font-size: 0.86em; }
  .stray { min-width: 0; font-size: 0.9em; }
  .audience { color: var(--_accent); font-size: 0.9em; }
  .cite { gap: 0.2em; text-decoration: none; }
  .cite bdi { text-decoration: underline dotted; text-underline-offset: 0.25em; }

  ${unsafeCSS(hues)}
  .avatar {
    flex: none;
    width: 22px;
    height: 22px;
    border-radius: 50%;
    background: light-dark(oklch(92% 0.05 var(--_hue, 0)), oklch(35% 0.07 var(--_hue, 0)));
    color: light-dark(oklch(36% 0.1 var(--_hue, 0)), oklch(92% 0.05 var(--_hue, 0)));
    font-size: 9.5px;
    font-weight: 700;
    line-height: 22px;
    text-align: center;
    white-space: nowrap;
    user-select: none;
  }
  .avatar.person { background: var(--_text); color: var(--_surface); }
  .avatar img { display: block; width: 100%; height: 100%; border-radius: inherit; object-fit: cover; }

  .action { width: 24px; height: 24px; border-radius: calc(var(--_radius) / 2); color: var(--_muted); font-size: 1.1em; }
  .action .icon { display: block; margin: auto; }
  .action + .action { margin-inline-start: -0.4em; }
  .action:hover, .action[aria-pressed='true'] { background: color-mix(in srgb, var(--_muted) 14%, transparent); color: var(--_text); }
  @media (hover: hover) {
    .stop:not(:hover, :focus-within, .open) .action:not([aria-pressed='true']) .icon { display: none; }
  }

  .stub { color: var(--_muted); font-style: italic; }
  .plain { white-space: pre-wrap; }
  .deferred { content-visibility: auto; contain-intrinsic-block-size: auto 200lh; }
  .folded { max-height: 22em; overflow: hidden; mask: linear-gradient(#000 80%, transparent); }
  .folded:focus-within { mask: none; }
  .source, .referral { margin: calc(var(--_space) / 2) 0; border-radius: calc(var(--_radius) * 0.7); background: var(--_sunken); outline: 1px solid transparent; }
  .source { padding: var(--_space) calc(var(--_space) * 1.5); font: 400 0.9em / 1.55 var(--_mono); }

  .referred, .unanswered, .to { display: flex; align-items: center; gap: 0.4em; }
  code, .source { font-variant-ligatures: none; }
  .to .arrow { color: var(--_muted); }
  .arrow:dir(rtl) { scale: -1 1; }

  .referral { padding: calc(var(--_space) * 0.75) calc(var(--_space) * 1.5) var(--_space); font-weight: 400; }
  .referred { min-height: 24px; font-weight: 600; }
  .referred a { color: inherit; text-decoration-color: color-mix(in srgb, currentColor 40%, transparent); text-underline-offset: 0.25em; }
  .referred a:hover { color: var(--_text); }
  .asked { display: flex; gap: 0.5em; }
  .answer { margin: 2px 0.4em 0; margin-inline-end: 0; padding-inline-start: 0.9em; border-inline-start: 1px solid var(--_muted); }
  .unanswered { color: var(--_muted); font-size: 0.95em; }

  .note { display: flex; gap: 0 0.6em; padding: calc(var(--_space) * 0.5) 0; padding-inline-end: var(--_space); color: var(--_muted); }
  .note > .icon { height: 24px; color: var(--_accent); }
  .note > div { flex: 1; min-width: 0; padding-top: 2px; font-size: 0.93em; }
  .note > .quiet { flex: none; align-self: start; padding-inline: 0.6em; border: 1px solid var(--_border); color: var(--_text); }
  .note > .quiet:hover { background: var(--_sunken); }
  .note > .quiet[aria-pressed='true'] { border-color: transparent; background: var(--_text); color: var(--_surface); }

  @container (width > 560px) {
    .moves .row, .row[part*='move-'] { --_gutter: 7em; }
    .row:not([class*='move-'], .moves *) { --_gutter: 21px; }
    .row:not([class*='move-'], .moves *) > .head { margin-inline-start: -29px; }
  }
  @container (width <= 560px) {
    .head { flex-wrap: wrap; align-items: center; }
    .who:not(.brief *) { display: contents; }
    .note { flex-wrap: wrap; }
    .note > div { flex-basis: 85%; }
  }
  @media print {
    .action, .fold, .note > .quiet { display: none; }
    .deferred { content-visibility: visible; }
    .head { break-after: avoid; }
  }
`;
