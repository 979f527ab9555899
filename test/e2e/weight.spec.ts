import { readFileSync } from 'node:fs';
import { weigh } from '../support/weigh.js';
import { book, everyPage, expect, open, test } from './fixtures.ts';

test('a chapter with its calculators running keeps to its budget', async ({ context }) => {
  for (const { id } of book().games) {
    const { total, script, fonts } = await weigh(await context.newPage(), `/${id}/`);
    expect(total, id).toBeLessThanOrEqual(45_000);
    expect(script, id).toBeGreaterThan(10_000);
    expect(script, id).toBeLessThanOrEqual(24_000);
    expect(fonts, id).toBeLessThanOrEqual(45_000);
  }
});

test('a rule page with no calculator keeps to its budget', async ({ context }) => {
  const pages = book().rules.map(({ id }) => ({ id, html: readFileSync(`dist/${id}/index.html`, 'utf8') }));
  const largest = pages
    .filter(({ html }) => !html.includes('<astro-island'))
    .sort((a, b) => b.html.length - a.html.length);
  for (const { id } of largest.slice(0, 3))
    expect((await weigh(await context.newPage(), `/${id}/`)).total, id).toBeLessThanOrEqual(15_000);
});

test('the table keeps to its budget', async ({ page }) => {
  expect((await weigh(page, '/table/')).total).toBeLessThanOrEqual(60_000);
});

test('every page has a strict script policy, and no id twice', async ({ page }) => {
  for (const path of everyPage()) {
    await open(page, path);
    const policy = await page.locator('meta[http-equiv="content-security-policy"]').getAttribute('content');
    expect(policy, path).toMatch(/default-src 'self'.*script-src 'self'/);
    expect(policy, path).not.toMatch(/'unsafe-(inline|eval)'/);
    const ids = await page.locator('[id]').evaluateAll((elements) => elements.map(({ id }) => id));
    expect(
      ids.filter((id, index) => ids.indexOf(id) !== index),
      path,
    ).toEqual([]);
  }
});

test('the server sends compressed files', async ({ request }) => {
  for (const path of ['/influence/', '/rules.json', '/pagefind/pagefind.js', '/influence.md']) {
    expect((await request.get(path)).headers()['content-encoding'], path).toBe('gzip');
  }
});
