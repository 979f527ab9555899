import compression from '@polka/compression';
import { readFileSync } from 'node:fs';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/** The path that a build was made for, such as "/" or "/rules/". */
export function basePathOf(directory: string): string {
  const { site } = JSON.parse(readFileSync(join(directory, 'rules.json'), 'utf8')) as { site: string };
  return new URL(site).pathname;
}

function setHeaders(response: ServerResponse, pathname: string) {
  // Only the files in _astro/ have their content's hash in their names.
  response.setHeader(
    'Cache-Control',
    pathname.startsWith('/_astro/') ? 'public, max-age=31536000, immutable' : 'no-cache',
  );
  response.setHeader('X-Content-Type-Options', 'nosniff');
  response.setHeader('Vary', 'Accept-Encoding');
  if (pathname.endsWith('.md')) response.setHeader('Content-Type', 'text/markdown; charset=utf-8');
}

/** Serves a build, compressed, as a static host would. */
export function createSiteServer(directory: string): Server {
  const base = basePathOf(directory);
  const notFoundPage = readFileSync(join(directory, '404.html'));
  const compress = compression({ threshold: 256, level: 6 });
  // "dev" looks at the disk for each request, so a rebuild needs no restart.
  const files = sirv(directory, { dev: true, etag: true, setHeaders });

  return createServer((request, response) => {
    const [, path = '/', query = ''] = /^([^?]*)(.*)$/.exec(request.url ?? '') ?? [];
    const notFound = () => {
      response.statusCode = 404;
      response.setHeader('Content-Type', 'text/html; charset=utf-8');
      response.end(notFoundPage);
    };
    const redirect = (to: string) => response.writeHead(302, { Location: to + query }).end();

    if (path !== base && (path === '/' || `${path}/` === base)) return void redirect(base);
    if (/^(\/[\w-]+)+$/.test(path)) return void redirect(`${path}/`);
    compress(request, response, () => {
      if (!path.startsWith(base)) return notFound();
      request.url = path.slice(base.length - 1) + query;
      files(request, response, notFound);
    });
  });
}
