import { html, nothing, type TemplateResult } from 'lit';
import { CornerDownRight, Reply } from 'lucide';
import type { Episode } from '../../../model/timeline/episode.js';
import { speakerName } from '../../../model/i18n/labels.js';
import type { MessageView } from '../../../model/rows/types.js';
import { showControls } from '../../../text/controls.js';
import { icon } from '../theme/icon.js';
import type { Scene } from './scene.js';

/** "turn 3" for a turn of the same, whole episode; otherwise who wrote it. */
function citeLabel(scene: Scene, cited: MessageView | undefined, episode?: Episode): string {
  const { words } = scene;
  if (!cited) return words.say('citeNotLoaded');
  const number = scene.turnNumber(cited, episode);
  if (number) return words.say('turn', { number });
  const name = showControls(speakerName(cited, words));
  return cited.atMillis ? words.say('citeRow', { name, time: words.time(cited.atMillis) }) : name;
}

function renderCite(scene: Scene, id: string, isTarget: boolean, episode?: Episode): TemplateResult {
  const cited = scene.row(id);
  const place = { episode: cited?.episodeId, row: id };
  const href = scene.href(place);
  const follow = (click: MouseEvent): void => scene.navigate(place, click);
  const content = html`${icon(isTarget ? Reply : CornerDownRight, 'pointing')}<bdi>${citeLabel(scene, cited, episode)}</bdi>`;
  return href
    ? html`<a part="cite" class="quiet cite" data-cite=${id} href=${href} @click=${follow}>${content}</a>`
    : html`<button part="cite" class="quiet cite" data-cite=${id} @click=${follow}>${content}</button>`;
}

/** Links to the row that this one answers, and to those that it rests on. */
function renderCites(scene: Scene, { target, cites }: MessageView, episode?: Episode): unknown {
  if (!target && !cites) return nothing;
  const ids = new Set([...(target ? [target] : []), ...(cites ?? [])]);
  return Array.from(ids, (id) => renderCite(scene, id, id === target, episode));
}

/** What a row's marker said: its topic, its links and any other words. */
export function renderAbout(scene: Scene, row: MessageView, episode?: Episode): unknown {
  const topic = row.topic && html`<bdi part="topic" class="topic muted">#${showControls(row.topic)}</bdi>`;
  const stray = row.strayWords && html`<bdi class="stray">${showControls(row.strayWords)}</bdi>`;
  return topic || stray || row.target || row.cites ? [topic, renderCites(scene, row, episode), stray] : nothing;
}
