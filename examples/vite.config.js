import { svelte } from '@sveltejs/vite-plugin-svelte';
import react from '@vitejs/plugin-react';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vite';

const folders = ['live', 'plain', 'react', 'vue', 'svelte', 'opencompany'];

export default defineConfig({
  plugins: [
    react(),
    vue({ template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith('hive-') } } }),
    svelte({ configFile: false }),
  ],
  // `npx hive-elements serve` stands in for your host.
  server: { proxy: { '/api': { target: 'http://127.0.0.1:4173', changeOrigin: true } } },
  build: { rolldownOptions: { input: ['index.html', ...folders.map((folder) => `${folder}/index.html`)] } },
});
