import { css } from 'lit';

/**
 * - `.markdown li > p[dir]`: An item in the other direction stays beside its bullet.
 */
export const markdownStyles = css`
  .markdown { min-inline-size: 0; overflow-wrap: anywhere; tab-size: 4; }
  .markdown :where(p, h3, ul, ol, blockquote, figure, pre, hr) { margin: 0; }
  .markdown > * + *, .markdown blockquote > * + * { margin-block-start: var(--_space); }
  .markdown :where(li + li, li > * + *) { margin-block-start: calc(var(--_space) * 0.4); }
  .markdown :is(p, h3, th, td) { white-space: pre-wrap; }
  .markdown :is(strong, h3, th) { font-weight: 650; }
  .markdown del { color: var(--_muted); }

  .by-line { unicode-bidi: plaintext; }
  .markdown li > p[dir] { inline-size: fit-content; }

  .markdown h3 { font-size: 1em; line-height: 1.35; }
  .markdown h3[data-depth='1'] { font-size: 1.2em; }
  .markdown h3[data-depth='2'] { font-size: 1.12em; }
  .markdown h3[data-depth='3'] { font-size: 1.05em; }
  .markdown > * + h3 { margin-block-start: calc(var(--_space) * 1.75); }
  .markdown > h3 + :not(h3) { margin-block-start: calc(var(--_space) / 2); }

  .markdown a { color: var(--_focus); text-underline-offset: 0.15em; }
  .markdown :focus-visible { outline: 2px solid var(--_focus); outline-offset: -1px; }
  .markdown hr { border: 0; border-block-start: 1px solid var(--_border); }
  .markdown blockquote { padding-inline-start: 0.85em; border-inline-start: 2px solid var(--_border); color: var(--_muted); }

  .markdown :is(ul, ol) { padding-inline-start: 1.5em; }
  .markdown ol[data-digits='2'] { padding-inline-start: 2.1em; }
  .markdown ol[data-digits='many'] { list-style-position: inside; padding: 0; }
  .markdown ol[data-digits='many'] > li > p:first-child { display: inline; }
  .markdown li::marker { color: var(--_muted); }
  .markdown ul > li:has(> p > input) { list-style: none; margin-inline-start: -1.3em; }
  .markdown input { margin: 0; margin-inline-end: 0.45em; vertical-align: -0.12em; }

  .markdown :is(code, figcaption) { font-family: var(--_mono); font-size: 0.9em; }
  .markdown :not(pre) > code { padding: 0.1em 0.3em; border-radius: calc(var(--_radius) / 2); background: var(--_sunken); }
  .markdown :is(figure, div) { border: 1px solid var(--_border); border-radius: var(--_radius); }
  .markdown figure { position: relative; background: var(--_sunken); font-weight: 400; }
  .markdown figure > .action { position: absolute; top: 4px; right: 4px; font-size: 1em; }
  .markdown figure > .action .icon { background: var(--_sunken); }
  .markdown img { max-inline-size: 100%; max-block-size: 24em; border-radius: calc(var(--_radius) / 2); vertical-align: bottom; }
  .mention { padding: 0.05em 0.35em; border-radius: 0.4em; outline: 1px solid transparent; background: color-mix(in srgb, var(--_muted) 13%, transparent); }
  .markdown figcaption { padding: 0.5em 0.95em 0; color: var(--_muted); font-size: 0.8em; }
  .markdown pre { padding: 0.55em 0.75em; border-radius: inherit; overflow-x: auto; font: inherit; line-height: 1.4; }

  .markdown div { inline-size: fit-content; max-inline-size: 100%; box-sizing: border-box; overflow-x: auto; }
  .markdown table { border-collapse: collapse; font: inherit; font-size: 0.95em; font-variant-numeric: tabular-nums; }
  .markdown thead { background: var(--_sunken); }
  .markdown tbody tr { border-block-start: 1px solid var(--_border); }
  .markdown :is(th, td) { padding: 0.3em 0.8em; text-align: start; vertical-align: baseline; overflow-wrap: break-word; word-break: keep-all; }
  .markdown [data-align='center'] { text-align: center; }
  .markdown [data-align='right'] { text-align: end; }

  @media print {
    .markdown pre { white-space: pre-wrap; }
    .markdown :is(th, td) { overflow-wrap: anywhere; }
  }
`;
