import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs, { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { afterAll, expect, test, vi } from 'vitest';
import { createSiteServer } from '@/cli/serve.ts';

const folder = mkdtempSync(join(tmpdir(), 'parley-'));
const site = join(folder, 'site');
const TEXT = 'A rule. '.repeat(500);
mkdirSync(join(site, 'rule'), { recursive: true });
mkdirSync(join(site, '_astro'));
for (const [name, content] of Object.entries({
  '../private.txt': 'private',
  'rules.json': '{ "site": "http://127.0.0.1/" }',
  '404.html': 'No page',
  'rule/index.html': TEXT,
  'rule.md': TEXT,
  '_astro/a.js': TEXT,
  'large.json': randomBytes(10e6).toString('hex'),
}))
  writeFileSync(join(site, name), content);

const server = createSiteServer(site).listen(0, '127.0.0.1');
await once(server, 'listening');

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

async function ask(path, headers = {}, method = 'GET') {
  const options = { host: '127.0.0.1', port: server.address().port, path, method, agent: false };
  const [response] = await once(
    request({ ...options, headers: { 'Accept-Encoding': 'gzip', ...headers } }).end(),
    'response',
  );
  return response;
}

test('a file is compressed, typed, and cached for good only if its name is hashed', async () => {
  const response = await ask('/rule.md');
  expect(response.headers).toMatchObject({
    'content-type': 'text/markdown; charset=utf-8',
    'cache-control': 'no-cache',
  });
  expect(String(gunzipSync(await buffer(response)))).toBe(TEXT);
  expect((await ask('/rule.md', { 'If-None-Match': response.headers.etag })).statusCode).toBe(304);
  expect((await ask('/_astro/a.js')).headers['cache-control']).toContain('immutable');
});

test.each([
  ['bytes=-500', 3500, 3999],
  ['bytes=100-1099', 100, 1099],
  ['bytes=3000-99999', 3000, 3999],
])('%s gives those bytes, uncompressed', async (range, first, last) => {
  const response = await ask('/rule.md', { Range: range });
  expect([response.statusCode, response.headers['content-range']]).toEqual([
    206,
    `bytes ${first}-${last}/4000`,
  ]);
  expect(String(await buffer(response))).toBe(TEXT.slice(first, last + 1));
});

test.each([
  [416, '/rule.md', { Range: 'bytes=500-100' }],
  [416, '/rule.md', { Range: 'bytes=9999-' }],
  [200, '/rule.md', { Range: 'pages' }],
  [412, '/rule.md', { 'If-Match': '"other"' }],
  [404, '/%E0%A4%A'],
  [404, '/rule/%2'],
  [404, '/a%00.md'],
  [403, '/../private.txt'],
  [403, '/%2e%2e/private.txt'],
  [404, '/rule.md/more/'],
  [404, `/${'a'.repeat(300)}.md`],
  [404, '*', {}, 'OPTIONS'],
  [405, '/rule/', {}, 'POST'],
  [302, '/rule?a=é'],
])('it answers %i to %s %j, and goes on', async (status, ...asked) => {
  const response = await ask(...asked);
  expect(response.statusCode).toBe(status);
  expect(String(await buffer(response))).not.toContain('private');
  expect((await ask('/rule/')).statusCode).toBe(200);
});

test.each(['gzip', 'identity'])('a cancelled download in %s closes its file', async (encoding) => {
  const opened = vi.spyOn(fs, 'createReadStream');
  for (let count = 0; count < 5; count++)
    (await ask('/large.json', { 'Accept-Encoding': encoding })).destroy();
  await expect.poll(() => opened.mock.results.map(({ value }) => value.closed)).toEqual(Array(5).fill(true));
  opened.mockRestore();
});
