import type { StorybookConfig } from '@storybook/web-components-vite';
import { tsImport } from 'tsx/esm/api';
import type { Plugin } from 'vite';

/** The manifest that the package ships, made afresh from the source, so that the catalogue needs no build. */
const manifest: Plugin = {
  name: 'manifest',
  resolveId: (id) => (id === 'virtual:manifest' ? `\0${id}` : undefined),
  async load(id) {
    if (id !== '\0virtual:manifest') return undefined;
    const source = await tsImport('../scripts/manifest.ts', import.meta.url);
    return `export default ${JSON.stringify(source.manifest())}`;
  },
};

export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/*.@(mdx|stories.ts)', '../stories/@(design|elements)/**/*.@(mdx|stories.ts)'],
  storySorts: [
    {
      order: [
        'Welcome',
        'Playground',
        'Agents that work',
        'Design',
        ['Move palette', 'Tokens', 'Themes', 'Languages'],
        'Elements',
        ['Transcript', 'Episode', 'Message', 'Episode map', 'Desk summary'],
        'Tools',
      ],
    },
  ],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  // Its own reading of the elements would add a control for every attribute, which no story hands on.
  features: { docgenServer: false, backgrounds: false, sidebarOnboardingChecklist: false },
  viteFinal: (config) => ({
    ...config,
    plugins: [...config.plugins!, manifest],
    // An older target would rewrite light-dark() so that it no longer follows the stage's scheme.
    build: { ...config.build, cssTarget: 'esnext', reportCompressedSize: false, chunkSizeWarningLimit: 2000 },
  }),
} satisfies StorybookConfig;
