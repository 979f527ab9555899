import { gzipSync } from 'node:zlib';

/** The gzip bytes that a page loads by itself, with its calculators running. */
export async function weigh(page, url) {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.waitForFunction(() => !document.querySelector('astro-island[ssr]'));
  const bytes = { document: 0, stylesheet: 0, script: 0, font: 0 };
  for (const response of responses) {
    const type = response.request().resourceType();
    if (type in bytes) bytes[type] += gzipSync(await response.body()).length;
  }
  return { total: bytes.document + bytes.stylesheet + bytes.script, script: bytes.script, fonts: bytes.font };
}
