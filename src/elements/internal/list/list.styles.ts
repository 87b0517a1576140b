import { css } from 'lit';
import { baseStyles } from '../theme/base.styles.js';
import { episodeStyles } from '../episode/episode.styles.js';
import { markdownStyles } from '../row/markdown.styles.js';
import { rowStyles } from '../row/row.styles.js';

/**
 * Given a height or a greatest height, in any way, the viewport scrolls; given none, it grows.
 * - `.extent`: The virtualizer keeps the reader's place itself, the same way in every browser.
 * - `.line`: A line that has not changed is neither laid out nor painted again.
 */
export const listStyles = [
  baseStyles,
  markdownStyles,
  rowStyles,
  episodeStyles,
  css`
    :host, .list { display: flex; flex-direction: column; min-height: 0; }
    .list { position: relative; flex: 1 1 auto; height: 100%; max-height: inherit; }
    .viewport { flex: 1 1 auto; min-height: 0; overflow: hidden auto; outline: 0; will-change: scroll-position; }
    .extent { overflow-anchor: none; }
    .extent, .lines, .content { display: flow-root; }
    .filler { white-space: pre; }
    .line { contain: content; }
    .alone .card:last-child { margin-bottom: 0; }

    @media print {
      :host, .list, .viewport { display: block !important; height: auto !important; max-height: none !important; overflow: visible !important; }
      .line { contain: none; }
      .list { color-scheme: light; }
    }
  `,
];
