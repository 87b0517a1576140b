import { css } from 'lit';

export const episodeStyles = css`
  .card {
    margin-bottom: calc(var(--_space) * 1.25);
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  .card.open { padding-bottom: var(--_space); }
  .card.loose { padding-top: var(--_space); }
  .line > :is(.row, .note) { margin: 2px calc(var(--_space) + 6px); }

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
  /* A question can run for pages, so how the episode went stands above it. */
  .title.prose { order: 1; grid-column: 2 / -1; justify-self: stretch; padding-top: calc(var(--_space) / 2); font-size: 1em; font-weight: 400; cursor: auto; }
  .clamped { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden; }
  .asker { max-width: 22em; overflow: hidden; font-weight: 600; text-overflow: ellipsis; }
  .asker .icon { margin-inline-end: 0.2em; vertical-align: -0.2em; }
  .facts, .decision, .missing { grid-column: 2 / -1; }
  .facts { display: flex; flex-wrap: wrap; align-items: center; gap: 2px 0.6em; }
  .decision { font-size: 0.95em; }
  .decision .muted { font-size: 1em; }
  .stats .chip { padding-inline: 0.6em; border-radius: 1em; font-size: 0.93em; vertical-align: top; line-height: 1.6; }

  .avatars { display: flex; gap: 1px; }
  .avatar.more { background: var(--_sunken); color: var(--_muted); }

  .strip { display: flex; align-items: center; gap: 2px; min-width: 0; height: 20px; color: var(--_muted); }
  .strip small { padding-inline: 3px; font-size: 0.78em; white-space: nowrap; }
  .strip i { width: 10px; height: 10px; border-radius: 2px; background: var(--_stripe); forced-color-adjust: none; print-color-adjust: exact; }
  .strip .bare { width: 4px; height: 4px; margin-inline: 2px; background: var(--_muted); }
  .strip .up { clip-path: polygon(50% 0, 100% 100%, 0 100%); }
  .strip .down { clip-path: polygon(0 0, 100% 0, 50% 100%); }
  .strip .cross { clip-path: polygon(20% 0, 50% 30%, 80% 0, 100% 20%, 70% 50%, 100% 80%, 80% 100%, 50% 70%, 20% 100%, 0 80%, 30% 50%, 0 20%); }
  .strip .tall { width: 8px; height: 18px; }
  .strip .dash { height: 3px; }
  .strip :is(.ring, .dashed, .dotted) { border: 1.5px var(--_line) var(--_stripe); background: none; }
  .strip :is(.dot, .ring, .dotted) { border-radius: 50%; }
  .strip .ring { border-width: 2px; }

  hive-episode-map { margin: calc(var(--_space) * -1) 0 var(--_space); border-bottom: 1px solid var(--_border); }

  @media screen {
    /* The map would otherwise open out of sight, pages below its button. */
    .header:has(+ hive-episode-map) > .prose { max-height: 8lh; overflow: hidden; mask: linear-gradient(#000 6lh, transparent 8lh); }
  }

  @container (width > 560px) {
    /* A strip that has to wrap stays at the end, in line with the others. */
    .facts { justify-content: end; }
    .stats { margin-inline-end: auto; }
    .prose ~ .facts { grid-column: 2; }
  }
  @container (width <= 560px) {
    .line > :is(.row, .note) { margin-inline: var(--_space) 4px; }
    /* Under the title: who asked and the controls, then the counts, then the members and their moves. */
    .header { display: flex; flex-wrap: wrap; align-items: center; gap: 2px 0.6em; padding-inline: 30px calc(var(--_space) + 4px); }
    .header > [role='heading'] { align-self: start; margin-inline: -26px -0.6em; width: 26px; }
    .header > .meta { flex: 0 1 auto; flex-wrap: wrap; margin: 0; padding: 0; white-space: normal; }
    .facts { display: contents; }
    .title, .stats, .decision, .missing { flex-basis: 100%; }
    .title:not(.prose) { flex: 1 0 calc(100% - 1px); }
    .stats { order: 1; }
    .avatars, .strip, .decision, .missing { order: 2; }
    .title.prose { order: 3; }
  }
  @media print {
    .header { break-inside: avoid; }
  }
`;
