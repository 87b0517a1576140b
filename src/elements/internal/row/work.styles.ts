import { css, unsafeCSS } from 'lit';
import { codeStyles } from '../theme/code.styles.js';
import { token } from '../theme/tokens.js';
import { troubleStyles } from './trouble.js';

/**
 * - `.nested .row.final`: A sub-agent's result is not the episode's, so only its badge is loud.
 * - `.moves .nested`: A sub-agent stands under its row's words, and not in the column of badges.
 */
export const workStyles = [
  codeStyles,
  troubleStyles,
  css`
    .row-streaming > .markdown > :is(p, h3):last-child::after { content: ''; display: inline-block; height: 1em; margin-inline-start: 2px; border-inline-start: 2px solid var(--_focus); vertical-align: -0.15em; }
    .row:is(.row-waiting, .row-failed) { background: color-mix(in srgb, var(--_tint) 5%, transparent); }
    .row-waiting { --_tint: ${unsafeCSS(token('color-waiting'))}; }
    .row-failed { --_tint: ${unsafeCSS(token('outcome-failed'))}; }

    .disclosure { max-width: 100%; }
    .reasoning { color: var(--_muted); }
    .reasoning > button { white-space: nowrap; }
    .reasoning .excerpt { font-style: italic; }
    .reasoning > .markdown { margin: 0 0.45em calc(var(--_space) / 2); padding-inline-start: 0.9em; border-inline-start: 1px dotted; font-size: 0.95em; }
    .steps { font-weight: 400; }
    .line > .nested { margin-block: 0; padding-block: 2px; padding-inline-start: calc(var(--_depth) * 16px + 12px); background: repeating-linear-gradient(to var(--_end, right), transparent 0 14px, var(--_guide, var(--_border)) 14px 16px) no-repeat var(--_start, left) / calc(var(--_depth) * 16px) 100%; }
    .nested:dir(rtl) { --_start: right; --_end: left; }
    ${unsafeCSS([1, 2, 3, 4, 5].map((depth) => `.depth-${depth}{--_depth:${depth}}`).join(''))}
    .nested .row.final { --_bar: 3px; background: none; }
    .nested .row.final > .markdown { font-weight: inherit; }
    .sub-agent { padding-inline-start: 8px; }
    .sub-agent .author { min-width: 0; color: var(--_text); font-size: 1em; }
    .sub-agent .chip { font-size: 0.9em; }

    .steps ol { margin: calc(var(--_space) / 2) 0; padding: 0 calc(var(--_space) * 1.5); border-radius: calc(var(--_radius) * 0.7); outline: 1px solid transparent; background: var(--_sunken); list-style: none; font-size: 0.93em; }
    .steps li { padding-block: calc(var(--_space) * 0.6); }
    .steps li + li { border-top: 1px solid var(--_border); }
    .step-head, .step-status, .payload-head { display: flex; align-items: center; }
    .step-head { flex-wrap: wrap; gap: 0 0.8em; }
    .step-label { min-width: 0; font-weight: 600; }
    .step-status { gap: 0.2em; color: var(--_accent); font-size: 0.93em; }

    .payload { display: grid; grid-template-columns: 6em minmax(0, 1fr); align-items: start; }
    .payload-head { justify-content: space-between; min-height: 24px; padding-inline-end: 0.4em; }
    .payload-text { padding-block: 2px; font: 0.92em / 1.6 var(--_mono); font-variant-ligatures: none; }
    .payload-text[role] { max-height: 28em; overflow-y: auto; }
    .payload > .fold { grid-column: -2; justify-self: start; }
    .json { display: flex; white-space: pre-wrap; }
    .json > :first-child { flex: none; max-width: 40%; overflow: hidden; white-space: pre; }
    .json button { min-width: 24px; min-height: 24px; margin-block: -3px; }
    .json .icon { color: var(--_muted); vertical-align: -0.2em; }

    .attachments { display: flex; flex-wrap: wrap; align-items: start; gap: calc(var(--_space) * 0.75); margin: calc(var(--_space) / 2) 0; padding: 0; list-style: none; font-weight: 400; }
    .attachments li { max-width: 100%; border: 1px solid var(--_border); border-radius: calc(var(--_radius) * 0.7); background: var(--_surface); }
    .attachments img { display: block; max-width: 100%; max-height: 18em; border-radius: inherit; border-end-start-radius: 0; border-end-end-radius: 0; }
    .file { display: flex; align-items: center; gap: 0.45em; min-height: 28px; padding-inline: 0.6em; color: inherit; font-size: 0.93em; text-decoration: none; }
    .file > :is(.icon, .muted) { flex: none; color: var(--_muted); }
    a.file bdi { color: var(--_focus); text-decoration: underline; text-underline-offset: 0.15em; }

    @container (width > 560px) {
      .moves .line > :is(.nested, .sub-agent) { margin-inline-start: calc(var(--_space) + 12px + 7em); }
      .moves .nested .row { --_gutter: 0px; }
    }
    .usage { margin-inline-end: 0.6em; max-width: 24em; overflow: hidden; font-size: 0.93em; text-overflow: ellipsis; }
    .note .state { float: inline-start; margin-inline-end: 0.5em; }

    @container (width <= 560px) {
      .meta:has(.usage) { flex-basis: 100%; }
      .usage { order: -1; flex: 1; max-width: none; margin: 0; line-height: 1.25; white-space: normal; }
      .payload { grid-template-columns: minmax(0, 1fr); }
    }
    @media (forced-colors: active) {
      .line > .nested { --_guide: CanvasText; forced-color-adjust: none; color: CanvasText; }
      .nested > * { forced-color-adjust: auto; }
    }
    @media print {
      .payload-text[role] { max-height: none; }
    }
  `,
];
