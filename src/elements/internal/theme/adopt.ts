import type { CSSResult } from 'lit';
import { windowOf } from '../page.js';

const adopted = new WeakMap<Element, Set<CSSResult>>();
/** A style sheet can be used only in the document that it was made for. */
const sheets = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

function sheetOf(style: CSSResult, element: Element): CSSStyleSheet {
  const made = sheets.get(element.ownerDocument) ?? new Map<CSSResult, CSSStyleSheet>();
  sheets.set(element.ownerDocument, made);
  if (!made.has(style)) made.set(style, new (windowOf(element).CSSStyleSheet)()).get(style)!.replaceSync(style.cssText);
  return made.get(style)!;
}

/** Adds styles to an element's shadow root. With none, it makes those that it had for the document that it is in now. */
export function adopt(element: Element, ...styles: CSSResult[]): void {
  const all = new Set([...(adopted.get(element) ?? []), ...styles]);
  adopted.set(element, all);
  // A template's content, or a parsed text, has no window.
  if (!element.ownerDocument.defaultView) return;
  const root = element.shadowRoot!;
  const missing = Array.from(all, (style) => sheetOf(style, element)).filter(
    (sheet) => !root.adoptedStyleSheets.includes(sheet),
  );
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, ...missing];
}
