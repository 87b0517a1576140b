import { html, nothing, type TemplateResult } from 'lit';
import { Paperclip } from 'lucide';
import type { Attachment } from '../../../model/rows/types.js';
import { showControls } from '../../../text/controls.js';
import { isEmbeddedPicture } from '../../../text/links.js';
import { icon } from '../theme/icon.js';
import type { View } from '../view.js';
import { renderLabel } from './pieces.js';

/** A web address, or a path on the page's own origin. An embedded file is only ever saved, and never opened. */
const isSafe = (url: string): boolean => /^(?:https?:\/\/\S|\/(?![\s/\\])|data:)/i.test(url);

function renderAttachment({ words, highlighter }: View, { name, size, url = '' }: Attachment): TemplateResult {
  const content = html`${icon(Paperclip)}<bdi>${renderLabel(name, highlighter)}</bdi>${size === undefined ? nothing : html`<span class="muted">${words.size(size)}</span>`}`;
  const link = /^data:/i.test(url)
    ? html`<a class="file" href=${url} download=${name}>${content}</a>`
    : html`<a class="file" href=${url} target="_blank" rel="noopener noreferrer">${content}</a>`;
  return html`<li part="attachment">
    ${isEmbeddedPicture(url) ? html`<img part="picture" src=${url} alt=${showControls(name)} />` : nothing}
    ${isSafe(url) ? link : html`<span class="file">${content}</span>`}
  </li>`;
}

export const renderAttachments = (view: View, attachments: Attachment[]): TemplateResult =>
  html`<ul class="attachments">${attachments.map((each) => renderAttachment(view, each))}</ul>`;
