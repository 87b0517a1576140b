import { html, nothing, type TemplateResult } from 'lit';
import { CornerDownRight, Reply } from 'lucide';
import { speakerName } from '../../../model/i18n/labels.js';
import type { MessageView } from '../../../model/rows/types.js';
import { linksOf } from '../../../model/timeline/decision.js';
import { showControls } from '../../../text/controls.js';
import { leadsTo } from '../actions.js';
import { icon } from '../theme/icon.js';
import type { View } from '../view.js';
import { renderLabel } from './pieces.js';

/** "turn 3" for a turn of the same, whole episode; otherwise who wrote it. */
function citeLabel(view: View, cited: MessageView | undefined, from: MessageView): string {
  const { words } = view;
  if (!cited) return words.say('citeNotLoaded');
  const number = view.episodeIdOf(cited.id) === view.episodeIdOf(from.id) && view.turnNumber(cited.id);
  if (number) return words.say('turn', { number });
  const name = showControls(speakerName(cited, words));
  const { atMillis } = cited;
  if (!atMillis) return name;
  const time = words.time(atMillis);
  return words.isSameDay(atMillis, from.atMillis)
    ? words.say('citeRow', { name, time })
    : words.say('citeRowOnDay', { name, day: words.day(atMillis), time });
}

function renderCite(view: View, id: string, from: MessageView): TemplateResult {
  const cited = view.row(id);
  const place = { episode: cited?.episodeId, row: id };
  const href = view.href(place);
  const follow = leadsTo(place);
  const content = html`${icon(id === from.target ? Reply : CornerDownRight, 'pointing')}<bdi>${citeLabel(view, cited, from)}</bdi>`;
  return href
    ? html`<a part="cite" class="quiet cite" data-cite=${id} href=${href} @click=${follow}>${content}</a>`
    : html`<button part="cite" class="quiet cite" data-cite=${id} @click=${follow}>${content}</button>`;
}

/** What a row's marker said: its topic, the rows that it answers and rests on, and any other words. */
export function renderAbout(view: View, row: MessageView): unknown {
  const topic =
    row.topic && html`<bdi part="topic" class="topic muted">${renderLabel(`#${row.topic}`, view.highlighter)}</bdi>`;
  const cites = Array.from(new Set(linksOf(row)), (id) => renderCite(view, id, row));
  const stray = row.strayWords && html`<bdi class="stray">${renderLabel(row.strayWords, view.highlighter)}</bdi>`;
  return topic || stray || cites.length ? [topic, cites, stray] : nothing;
}
