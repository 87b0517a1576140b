import type { CSSResult } from 'lit';

/** Adds the styles of a tool that has just loaded to its element. */
export function adopt({ shadowRoot }: Element, ...styles: CSSResult[]): void {
  const sheets = new Set([...shadowRoot!.adoptedStyleSheets, ...styles.map((style) => style.styleSheet!)]);
  shadowRoot!.adoptedStyleSheets = [...sheets];
}
