import { css } from 'lit';

/**
 * - `.title.prose`: A question can run for pages, so how the episode went stands above it.
 * - `.facts`: A strip that has to wrap stays at the end, in line with the others.
 * - `.header`: Under the title: who asked and the controls, then the counts, then the members and their moves.
 */
export const episodeStyles = css`
  .card {
    margin-bottom: calc(var(--_space) * 1.25);
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  .card.open { padding-bottom: var(--_space); }
  .card.loose { padding-top: var(--_space); }
  .line > :is(.row, .note, .nested, .sub-agent, .foot) { margin: 2px calc(var(--_space) + 6px); }
  .line > .foot { margin-top: var(--_space); }

  .header {
    display: grid;
    grid-template-columns: 24px minmax(0, 1fr) auto;
    gap: 2px 6px;
    padding-block: calc(var(--_space) * 1.25);
    padding-inline: var(--_space) calc(var(--_space) * 2 + 6px);
    border-radius: calc(var(--_radius) - 1px);
    cursor: pointer;
  }
  @media (hover: hover) {
    .header:hover { background: color-mix(in srgb, var(--_muted) 4%, transparent); }
  }
  .header.open { margin-bottom: var(--_space); border-bottom: 1px solid var(--_border); border-end-start-radius: 0; border-end-end-radius: 0; }
  .header:has(.toggle:focus-visible) { outline: 2px solid var(--_focus); outline-offset: -1px; }
  .toggle { display: grid; place-items: center; width: 24px; height: 24px; color: var(--_muted); outline: 0; }
  .header > .meta { grid-area: 1 / 3; padding-inline-start: 0.8em; }
  .title { justify-self: start; max-width: 100%; padding-top: 1px; font-size: 1.02em; font-weight: 600; }
  .title.prose { order: 1; grid-column: 2 / -1; justify-self: stretch; padding-top: calc(var(--_space) / 2); font-size: 1em; font-weight: 400; cursor: auto; }
  .title > .folded { max-height: 5lh; }
  .clamped { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden; }
  .asker { max-width: 22em; overflow: hidden; font-weight: 600; text-overflow: ellipsis; }
  .asker .icon { margin-inline-end: 0.2em; vertical-align: -0.2em; }
  .facts, .gist, .missing { grid-column: 2 / -1; }
  .facts { display: flex; flex-wrap: wrap; align-items: center; gap: 2px 0.6em; }
  .gist { font-size: 0.95em; }
  .gist.short { display: flex; gap: 0.4em; white-space: nowrap; }
  .gist.short > * { overflow: hidden; text-overflow: ellipsis; }
  .gist.short .byline { flex: none; max-width: 100%; }
  .gist:is(.waiting, .failure) .byline { color: var(--_accent); font-weight: 600; }
  .gist.lastWords { color: var(--_muted); }
  .gist .muted { font-size: 1em; }
  .stats .chip { font-size: 0.93em; vertical-align: top; line-height: 1.6; }

  .avatars { display: flex; gap: 1px; }
  .avatar.more { background: var(--_sunken); color: var(--_muted); }

  .strip { display: flex; align-items: center; gap: 2px; min-width: 0; height: 20px; color: var(--_muted); }
  .strip small { padding-inline: 3px; font-size: 0.78em; white-space: nowrap; }
  .strip i { width: 10px; height: 10px; border-radius: 2px; background: var(--_stripe, var(--_accent)); forced-color-adjust: none; print-color-adjust: exact; }
  .strip .bare { width: 4px; height: 4px; margin-inline: 2px; background: var(--_muted); }
  .strip .up { clip-path: polygon(50% 0, 100% 100%, 0 100%); }
  .strip .down { clip-path: polygon(0 0, 100% 0, 50% 100%); }
  .strip .cross { clip-path: polygon(20% 0, 50% 30%, 80% 0, 100% 20%, 70% 50%, 100% 80%, 80% 100%, 50% 70%, 20% 100%, 0 80%, 30% 50%, 0 20%); }
  .strip .arrow { clip-path: polygon(0 0, 55% 0, 100% 50%, 55% 100%, 0 100%, 40% 50%); }
  .strip .tick { clip-path: polygon(0 55%, 20% 35%, 38% 53%, 80% 5%, 100% 25%, 38% 95%); }
  .strip .star { width: 15px; height: 15px; clip-path: polygon(50% 0, 66% 32%, 100% 38%, 75% 63%, 81% 98%, 50% 81%, 19% 98%, 25% 63%, 0 38%, 34% 32%); }
  .strip .diamond { clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%); }
  .strip .pause { clip-path: polygon(0 0, 100% 0, 0 100%, 100% 100%); }
  .strip .speaker { width: 7px; height: 12px; background: light-dark(oklch(72% 0.11 var(--_hue)), oklch(62% 0.11 var(--_hue))); }
  .strip .tall { width: 8px; height: 18px; }
  .strip .dash { height: 3px; }
  .strip :is(.ring, .dashed, .dotted) { border: 1.5px var(--_line) var(--_stripe); background: none; }
  .strip :is(.dot, .ring, .dotted) { border-radius: 50%; }
  .strip .ring { border-width: 2px; }

  hive-episode-map { margin: calc(var(--_space) * -1) 0 var(--_space); border-bottom: 1px solid var(--_border); }

  @container (width > 560px) {
    .facts { justify-content: end; }
    .stats { margin-inline-end: auto; }
    .prose ~ .facts { grid-column: 2; }
  }
  @container (width <= 560px) {
    .gist.short { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 3; overflow: hidden; white-space: normal; }
    .line > :is(.row, .note, .nested, .sub-agent, .foot) { margin-inline: var(--_space) 4px; }
    .header { display: flex; flex-wrap: wrap; align-items: center; gap: 2px 0.6em; padding-inline: 30px calc(var(--_space) + 4px); }
    .header > [role='heading'] { align-self: start; margin-inline: -26px -0.6em; width: 26px; }
    .header > .meta { flex: 0 1 auto; flex-wrap: wrap; margin: 0; padding: 0; white-space: normal; }
    .facts { display: contents; }
    .title, .stats, .gist, .missing { flex-basis: 100%; }
    .title:not(.prose) { flex: 1 0 calc(100% - 1px); }
    .stats { order: 1; }
    .avatars, .strip, .gist, .missing { order: 2; }
    .title.prose { order: 3; }
  }
  @media print {
    .header { break-inside: avoid; }
  }
`;
