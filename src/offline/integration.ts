import type { AstroIntegration } from 'astro';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const sha256 = (content: Buffer | string) => createHash('sha256').update(content);

/** One file that a host does not serve would fail the whole offline cache. */
const NOT_FOR_READERS = [
  // Hosts read these as their settings, such as _headers and _redirects, and do not serve them.
  /^(_(?!astro\/)|CNAME$|[^/]+\.toml$|vercel\.json$|staticwebapp\.config\.json$)|(^|\/)\./,
  // Only crawlers and a chat's servers ask for these.
  /^(sitemap[^/]*|robots\.txt)$|^pictures\//,
  // The worker is one of these, and holds the other.
  /^(sw\.js|404\.html)$/,
];

/** Every file that a reader can need, by the address that they ask for it at. */
function manifestOf(directory: string) {
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter(
      (path) =>
        !NOT_FOR_READERS.some((pattern) => pattern.test(relative(directory, path).replaceAll(sep, '/'))),
    )
    .sort()
    .map((path) => ({
      url: `./${relative(directory, path)
        .replaceAll(sep, '/')
        .replace(/(^|\/)index\.html$/, '$1')}`,
      // With a revision, Workbox goes past the browser's HTTP cache, which may hold the last build's file.
      revision: path.includes(`${sep}_astro${sep}`) ? null : 'fresh',
      // A host caught halfway through a deployment then fails the install, and cannot leave a mixed cache.
      integrity: `sha256-${sha256(readFileSync(path)).digest('base64')}`,
    }));
}

/** Writes `sw.js` once the rest of the site is built. */
export const offline = (): AstroIntegration => ({
  name: 'parley-offline',
  hooks: {
    'astro:build:done': async ({ dir }) => {
      const outDir = fileURLToPath(dir);
      const manifest = JSON.stringify(manifestOf(outDir));
      // Hosts answer /404.html in many ways, so the worker holds that page itself.
      const notFoundPage = readFileSync(join(outDir, '404.html'), 'utf8');
      await build({
        configFile: false,
        logLevel: 'warn',
        publicDir: false,
        define: {
          MANIFEST: manifest,
          NOT_FOUND_PAGE: JSON.stringify(notFoundPage),
          VERSION: JSON.stringify(
            sha256(manifest + notFoundPage)
              .digest('hex')
              .slice(0, 12),
          ),
          'process.env.NODE_ENV': '"production"',
        },
        build: {
          outDir,
          target: browserslistToEsbuild(),
          emptyOutDir: false,
          lib: {
            entry: fileURLToPath(new URL('worker/sw.ts', import.meta.url)),
            formats: ['iife'],
            name: 'sw',
            fileName: () => 'sw.js',
          },
        },
      });
    },
  },
});
