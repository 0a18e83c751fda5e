import { defineConfig } from 'vite';

export default defineConfig(({ command }) => ({
  // While watching, the packages come from their sources, so that a change to a rule shows at once.
  resolve: { tsconfigPaths: command === 'serve' },
  // Relative, so that the site works from any folder of any static host.
  base: './',
  // Every browser that can run the page knows modulepreload.
  build: { modulePreload: { polyfill: false } },
  worker: { format: 'es' },
}));
