/* eslint-disable no-control-regex -- controls are this file's subject */

/** A terminal colour code, or else one character that draws nothing or reorders the text round it. */
const CONTROL = /\x1b\[[\d;:]*m|[\0-\x08\v\f\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

const codePoint = (character: string): string =>
  `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;

/** Line ends that a browser draws as nothing, which would join `9\r8` into `98`. */
const UNSEEN_LINE_END = /\r(?!\n)|[\u2028\u2029]/g;

/** Drops terminal colour codes, makes every line end show, and spells out other controls and bidi overrides: `U+202E`. */
export const showControls = (text: string): string =>
  text.replace(CONTROL, (control) => (control.length > 1 ? '' : codePoint(control))).replace(UNSEEN_LINE_END, '\n');
