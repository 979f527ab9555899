import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { titlesPlugin } from './src/build/titles-plugin.ts';

export default defineConfig({
  plugins: [titlesPlugin()],
  resolve: {
    alias: { '@': fileURLToPath(new URL('src', import.meta.url)), 'astro:content': 'astro/content/runtime' },
  },
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/built/**'],
    setupFiles: ['test/seed.ts'],
    testTimeout: 60_000,
  },
});
