// Builds dist/. With --quick, only what `npm start` needs.
import { execSync } from 'node:child_process';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';
import { bannerOf, noticesOf } from './notices.mjs';

process.chdir(resolve(import.meta.dirname, '..'));

const elementFiles = ['elements', 'console'].flatMap((layer) =>
  readdirSync(`src/${layer}`)
    .filter((name) => name.startsWith('hive-'))
    .map((name) => `src/${layer}/${name}/${name}.ts`),
);

const bundle = async ({ build: options, ...config }) => {
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    ...config,
    build: { target: 'es2022', emptyOutDir: false, reportCompressedSize: false, ...options },
  });
  return [built].flat().flatMap(({ output }) => output);
};

/** A file for each module, so that a page's bundler takes only what it uses. Icons are built in. */
const library = () =>
  bundle({
    build: {
      minify: false,
      lib: {
        entry: [
          ...['elements', 'console', 'model', 'sources/opencompany', 'react', 'samples'].map(
            (layer) => `src/${layer}/index.ts`,
          ),
          ...['jsx', 'svelte', 'vue'].map((name) => `src/frameworks/${name}.ts`),
          'src/elements/all-strings.ts',
          ...elementFiles,
        ],
        formats: ['es'],
      },
      rolldownOptions: {
        external: /^(lit|@lit|@floating-ui|marked|react|react-dom)($|\/)/,
        // An inlined constant leaves a bare import behind, which bundlers warn of.
        optimization: { inlineConst: false },
        // With a file for each module, React's "use client" does stay in place.
        checks: { moduleLevelDirective: false },
        output: {
          preserveModules: true,
          preserveModulesRoot: 'src',
          // npm leaves any node_modules folder out of a package.
          entryFileNames: ({ name }) => `lib/${name.replace(/.*node_modules/, 'vendor')}.js`,
        },
      },
    },
  });

const oneFile = () =>
  bundle({
    build: {
      lib: { entry: 'src/console/cdn.ts', formats: ['es'], fileName: 'cdn/hive-elements' },
      rolldownOptions: { output: { codeSplitting: false, minify: true, comments: false, postBanner: bannerOf } },
    },
  });

const consolePage = () =>
  bundle({
    root: 'src/console/app',
    base: './',
    build: {
      outDir: resolve('dist/console'),
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      cssTarget: 'esnext',
    },
  });

const command = () =>
  bundle({
    ssr: { noExternal: true },
    build: {
      ssr: 'src/cli/cli.ts',
      target: 'node26',
      rolldownOptions: { output: { entryFileNames: 'cli.js', codeSplitting: false, banner: '#!/usr/bin/env node' } },
    },
  });

rmSync('dist', { recursive: true, force: true });
const [lib, cdn, page, cli] = await Promise.all([library(), oneFile(), consolePage(), command()]);
writeFileSync('dist/THIRD-PARTY-NOTICES.md', noticesOf({ 'lib/': lib, 'cdn/': cdn, 'console/': page, 'cli.js': cli }));
if (!process.argv.includes('--quick')) {
  execSync('node --import tsx scripts/describe.ts && npx tsc', { stdio: 'inherit' });
  const { editorData } = await import('./editor-data.mjs');
  writeFileSync('dist/html-custom-data.json', JSON.stringify(editorData(), null, 2));
}
