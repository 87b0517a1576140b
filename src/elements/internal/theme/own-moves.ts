import { unsafeCSS, type CSSResult } from 'lit';
import { adopt } from './adopt.js';
import { token } from './tokens.js';

const styles = new Map<string, CSSResult>();

/** Gives each of the page's own moves its class. Until the page sets its token, it is grey. */
export function adoptOwnMoves(element: Element, names: string[]): void {
  for (const name of names) {
    const rule = `.move-${name}{--_accent:var(--hive-move-${name},${token('move-defer')});--_stripe:var(--_accent);--_line:solid}`;
    if (!styles.has(name)) styles.set(name, unsafeCSS(rule));
    adopt(element, styles.get(name)!);
  }
}
