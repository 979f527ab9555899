import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import sitemap from '@astrojs/sitemap';
import { defineConfig, passthroughImageService } from 'astro/config';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { readFileSync } from 'node:fs';
import { minify } from 'terser';
import { directives } from './src/build/directives.ts';
import { chunksPlugin } from './src/build/chunks-plugin.ts';
import { siteAddress } from './src/build/site-address.ts';
import { titlesPlugin } from './src/build/titles-plugin.ts';
import { writeIds } from './src/build/write-ids.ts';
import { offline } from './src/offline/integration.ts';

const address = siteAddress(process.env);
const { code: headScript } = await minify(
  readFileSync(new URL('src/browser/head.js', import.meta.url), 'utf8'),
);

export default defineConfig({
  site: address.origin,
  base: address.pathname,
  integrations: [
    mdx(),
    preact(),
    directives(),
    writeIds(),
    sitemap({ filter: (page) => !/\/(table\/players|scenes\/shared)\/$/.test(page) }),
    offline(),
  ],
  // One request paints a page.
  build: { inlineStylesheets: 'always' },
  // The site has no Astro images, so it has no use for Sharp.
  image: { service: passthroughImageService() },
  markdown: { syntaxHighlight: false },
  devToolbar: { enabled: false },
  server: { host: '127.0.0.1', port: Number(process.env.PORT || 4321) },
  vite: {
    plugins: [titlesPlugin(), chunksPlugin()],
    define: { HEAD_SCRIPT: JSON.stringify(headScript) },
    build: {
      // Script and CSS are lowered for the browsers in package.json.
      target: browserslistToEsbuild(),
      cssMinify: 'lightningcss',
      assetsInlineLimit: 0,
      minify: 'terser',
      terserOptions: { ecma: 2020, compress: { passes: 3 } },
      modulePreload: false,
    },
  },
});
