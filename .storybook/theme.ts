import { create } from 'storybook/theming';
import { TOKENS } from '../src/elements/internal/theme/tokens.js';

const light = (name: string): string => TOKENS[name].value[0];

/** Storybook's own frame, in the elements' colours. */
export const theme = create({
  base: 'light',
  brandTitle: 'hive-elements',
  colorSecondary: light('color-focus'),
  appBg: light('color-sunken'),
  appBorderColor: light('color-border'),
  textColor: light('color-text'),
  textMutedColor: light('color-muted'),
  fontBase: '"Inter Variable", "Nunito Sans", system-ui, sans-serif',
  fontCode: '"JetBrains Mono Variable", ui-monospace, monospace',
});
