import compression from 'compression';
import { readFileSync } from 'node:fs';
import {
  createServer,
  STATUS_CODES,
  type IncomingMessage,
  type Server,
  type ServerResponse,
} from 'node:http';
import { join, sep } from 'node:path';
import serveStatic from 'serve-static';

type Handler = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** The path that a build was made for, such as "/" or "/rules/". */
export function basePathOf(directory: string): string {
  const { site } = JSON.parse(readFileSync(join(directory, 'rules.json'), 'utf8')) as { site: string };
  return new URL(site).pathname;
}

function setHeaders(response: ServerResponse, file: string) {
  // Only the files in _astro/ have their content's hash in their names.
  const isHashed = file.includes(`${sep}_astro${sep}`);
  response.setHeader('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
  // An embed in a sandboxed frame has no origin, so its scripts and fonts count as another site's.
  if (isHashed) response.setHeader('Access-Control-Allow-Origin', '*');
}

/** A range counts the bytes of the file itself, so it is sent as it is. */
const compress = compression({
  threshold: 256,
  filter: (request, response) => response.statusCode !== 206 && compression.filter(request, response),
}) as Handler;

/** Serves a build, compressed, as a static host would. */
export function createSiteServer(directory: string): Server {
  const base = basePathOf(directory);
  const notFoundPage = readFileSync(join(directory, '404.html'));
  const files = serveStatic(directory, { fallthrough: false, redirect: false, setHeaders });

  function fail(response: ServerResponse, status: number, headers: Record<string, string> = {}) {
    if (response.headersSent) return void response.destroy();
    // Some are of the file that will now not be sent.
    for (const name of response.getHeaderNames()) response.removeHeader(name);
    const type = status === 404 ? 'text/html' : 'text/plain';
    response.writeHead(status, { ...headers, 'Content-Type': `${type}; charset=utf-8` });
    response.end(status === 404 ? notFoundPage : STATUS_CODES[status]);
  }

  return createServer((request, response) => {
    const [, path = '/', query = ''] = /^([^?]*)(.*)$/.exec(request.url ?? '') ?? [];
    const redirect = (to: string) => void response.writeHead(302, { Location: to + query }).end();

    if (path !== base && (path === '/' || `${path}/` === base)) return redirect(base);
    if (/^(\/[\w-]+)+$/.test(path)) return redirect(`${path}/`);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    compress(request, response, () => {
      if (!path.startsWith(base)) return fail(response, 404);
      request.url = path.slice(base.length - 1) + query;
      // An address that was cut inside a "%" escape is a bad request, but the 404 page may repair it.
      files(request, response, (error) =>
        fail(response, !error || error.status === 400 ? 404 : error.status, error?.headers),
      );
    });
  });
}
