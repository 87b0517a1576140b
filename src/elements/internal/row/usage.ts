import { html, nothing } from 'lit';
import { usageLabels } from '../../../model/i18n/usage-labels.js';
import type { MessageView } from '../../../model/rows/types.js';
import type { View } from '../view.js';
import { renderLabel } from './pieces.js';
import { WORK_STRINGS } from './work.strings.js';

export function renderUsage({ words, highlighter }: View, { model, usage }: MessageView): unknown {
  const labels = [model ?? [], usageLabels(usage, words)].flat();
  if (!labels.length) return nothing;
  const { inputTokens: input, outputTokens: output } = usage ?? {};
  const title =
    input === undefined || output === undefined
      ? nothing
      : words.speaker(WORK_STRINGS)('tokensInAndOut', { input, output });
  return html`<bdi part="usage" class="usage" title=${title}>${renderLabel(labels.join(' · '), highlighter)}</bdi>`;
}
