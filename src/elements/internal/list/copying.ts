// Copies from a list that draws only some of its lines. It loads when the reader first selects anything.
import { lineOf, speakerName, stubLabel, titleOf, wordsOf } from '../../../model/i18n/labels.js';
import type { Row } from '../../../model/rows/read-row.js';
import { rowsOf } from '../../../model/timeline/referrals.js';
import { plainText } from '../../../text/plain.js';
import { windowOf } from '../page.js';
import type { View } from '../view.js';
import type { Cards } from './cards.js';
import { idOfKey, isHeaderKey, type Outline } from './outline.js';
import { selectedRange } from './selection.js';

function textOfRow({ words }: View, row: Row): string {
  const head = [speakerName(row, words), row.hiveMove && words.moveLabel(words.moveOf(row)!), row.strayWords];
  const body = row.elided ? stubLabel(row, words) : plainText(wordsOf(row)) || lineOf(row, words);
  return `${head.filter(Boolean).join(' ')}\n${body}`;
}

function textOfLine(view: View, key: string): string {
  const id = idOfKey(key);
  if (isHeaderKey(key)) {
    const episode = view.episode(id)!;
    return episode.trigger && view.isOpen(id) ? textOfRow(view, episode.trigger) : titleOf(episode, view.words);
  }
  const rows = new Set([view.row(id)!, ...rowsOf(view.referralsAt(id) ?? [])]);
  return Array.from(rows, (row) => textOfRow(view, row)).join('\n');
}

/** The part of the selection that is in a list, if any is. */
function selectedIn(list: HTMLElement): Range | undefined {
  const root = list.getRootNode() as ShadowRoot;
  const range = selectedRange(root);
  if (!range || range.collapsed) return undefined;
  const [startsIn, endsIn] = [range.startContainer, range.endContainer].map((node) => list.contains(node));
  if (!startsIn && !endsIn && !list.ownerDocument.getSelection()!.containsNode(root.host)) return undefined;
  const part = new Range();
  part.selectNodeContents(list);
  if (startsIn) part.setStart(range.startContainer, range.startOffset);
  if (endsIn) part.setEnd(range.endContainer, range.endOffset);
  return part;
}

/** Call it as a copy starts. Selected lines that are not drawn stand in the page as plain text until the next frame. */
export function fillSelection(list: HTMLElement, cards: Cards, outline: Outline): void {
  const [selected, { keys }] = [selectedIn(list), cards];
  if (!selected || !keys.length) return;
  for (const [at, until] of [...keys, undefined].entries()) {
    let key = at ? outline.next(keys[at - 1], 1) : outline.keyAt(0);
    if (key === until) continue;
    const filler = Object.assign(document.createElement('div'), { className: 'filler' });
    if (at) cards.boxOf(keys[at - 1])!.after(filler);
    else cards.boxOf(until)!.before(filler);
    windowOf(list).requestAnimationFrame(() => filler.remove());
    if (!selected.intersectsNode(filler)) continue;
    const lines: string[] = [];
    for (; key !== until; key = outline.next(key!, 1)) lines.push(textOfLine(outline.view, key!));
    filler.textContent = lines.join('\n\n');
  }
}
