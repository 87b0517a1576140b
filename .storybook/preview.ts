import type { Preview } from '@storybook/web-components-vite';
import { html } from 'lit';
import '../src/console/index.js';
import { TOKENS, token } from '../src/elements/internal/theme/tokens.js';
import '../src/elements/index.js';
import { members } from '../src/samples/index.js';
import '../src/themes/ledger.css';
import '../src/themes/shadcn.css';
import Examples from '../stories/support/Examples.mdx';
import { LANGUAGES } from '../stories/support/languages.js';
import './stage.css';
import { theme } from './theme.js';

const toolbar = <Icon extends string>(title: string, icon: Icon, items: Record<string, string>) => ({
  description: title,
  toolbar: { icon, dynamicTitle: true, items: Object.entries(items).map(([value, title]) => ({ value, title })) },
});

/** The stage's own CSS reads each token as `--stage-*`, so that it follows a theme as the elements do. */
const stageTokens = Object.keys(TOKENS)
  .map((name) => `--stage-${name}:${token(name)}`)
  .join(';');

export default {
  globalTypes: {
    scheme: toolbar('Scheme', 'contrast', { light: 'Light', dark: 'Dark', system: 'System' }),
    theme: toolbar('Theme', 'paintbrush', { plain: 'No theme', shadcn: 'shadcn', ledger: 'Ledger' }),
    direction: toolbar('Direction', 'transfer', { ltr: 'LTR', rtl: 'RTL' }),
    density: toolbar('Density', 'component', { comfortable: 'Comfortable', compact: 'Compact' }),
    language: toolbar(
      'Language',
      'globe',
      Object.fromEntries(Object.entries(LANGUAGES).map(([id, { title }]) => [id, title])),
    ),
    viewer: toolbar('Viewer', 'user', {
      operator: 'Operator',
      ...Object.fromEntries(Object.keys(members).map((id) => [id, id])),
    }),
  },
  initialGlobals: {
    scheme: 'light',
    theme: 'plain',
    direction: 'ltr',
    density: 'comfortable',
    language: 'en',
    viewer: 'operator',
  },
  decorators: [
    (story, { globals: { scheme, theme, direction, density, language, viewer }, parameters: { room } }) => {
      const { lang, strings } = LANGUAGES[language];
      const style = `${stageTokens};color-scheme:${scheme === 'system' ? 'light dark' : scheme};min-height:${room ?? 0}px`;
      return html`<div class="stage hive-${theme}" dir=${direction} style=${style}>
        <hive-provider lang=${lang} .strings=${strings} .density=${density} .readAs=${viewer === 'operator' ? undefined : viewer}>
          ${story()}
        </hive-provider>
      </div>`;
    },
  ],
  parameters: {
    layout: 'fullscreen',
    controls: { expanded: true, disableSaveFromUI: true },
    // Rendered markup would leave out every property, so each page has its own example.
    docs: { theme, page: Examples, toc: { headingSelector: 'h2, h3' }, canvas: { sourceState: 'none' } },
  },
} satisfies Preview;
