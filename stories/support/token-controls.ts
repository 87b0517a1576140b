import type { Args, ArgTypes } from '@storybook/web-components-vite';
import { declarationOf } from './api.js';

/** A control for each token whose name matches. One that is left empty keeps its default. */
export const tokenControls = (pattern = /./): ArgTypes =>
  Object.fromEntries(
    declarationOf('hive-provider')
      .cssProperties!.filter(({ name }) => pattern.test(name))
      .map(({ name, description, default: value }) => {
        const isColour = /color|move|outcome/.test(name);
        const summary = value!.replace(/^light-dark\((.*),(.*)\)$/, '$1 or$2');
        const table = { type: { summary: isColour ? 'colour' : 'CSS value' }, defaultValue: { summary } };
        return [name, { description, control: isColour ? 'color' : 'text', table }];
      }),
  );

/** The `style` that sets the tokens among a story's args. */
export const tokenStyle = (args: Args): string =>
  Object.entries(args)
    .flatMap(([name, value]) => (value ? `${name}:${value}` : []))
    .join(';');
