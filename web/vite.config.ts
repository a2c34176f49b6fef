import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { groups } from './scripts/chunks.js';
import { precompress } from './scripts/precompress.js';
import { translate } from './scripts/translate.js';

export default defineConfig({
  plugins: [svelte(), translate(), precompress],
  build: {
    // The iPhone 6s and 7 stop at iOS 15. `public/too-old.js` turns away what is older.
    target: ['safari15.4', 'ios15.4', 'chrome105', 'firefox113'],
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { index: 'index.html', missing: 'missing.html', sw: 'src/worker/sw.ts' },
      // Svelte does not say that these can be left out when nothing uses them.
      treeshake: {
        moduleSideEffects: [
          { test: /svelte\/src\/(reactivity|legacy|.*custom-element)/, sideEffects: false },
        ],
      },
      // A service worker's address sets its scope, and must outlast each version.
      output: {
        codeSplitting: { groups },
        // Chrome then compiles a match's scripts while the lobby waits, and not during the deal.
        postBanner: ({ name }) => (/^match/i.test(name) ? '//# allFunctionsCalledOnLoad' : ''),
        entryFileNames: ({ name }) => (name === 'sw' ? 'sw.js' : 'assets/[name]-[hash].js'),
      },
    },
  },
  // `npm run dev` serves the client against a Parlor that is already running.
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8080', ws: true } } },
  test: {
    include: ['src/**/*.test.ts', 'scripts/*.test.js'],
    setupFiles: 'scripts/speak-english.js',
  },
});
