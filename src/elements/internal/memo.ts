import { guard } from 'lit/directives/guard.js';

/** In a template: what a function draws from some arguments. Its nodes stay, and a selection in them, until one changes. */
export const memo = <Arguments extends unknown[]>(
  draw: (...given: Arguments) => unknown,
  ...given: Arguments
): unknown => guard([draw, ...given], () => draw(...given));
