import { weigh } from '../support/weigh.js';
import { book, expect, holdBack, test } from './fixtures.ts';

// Only script is limited here, so that no amount of prose can fail a build. The benchmark has the totals.
test('a chapter’s script keeps to its budget', async ({ context }) => {
  for (const { id } of book().games)
    expect((await weigh(await context.newPage(), `/${id}/`)).script, id).toBeLessThanOrEqual(39_000);
});

test('the table’s script keeps to its budget', async ({ page }) => {
  expect((await weigh(page, '/table/')).script).toBeLessThanOrEqual(105_000);
});

test('a first visit ends up in the site’s typeface, however late it arrives', async ({ page, context }) => {
  const release = await holdBack(page, '**/*.woff2');
  await page.goto('/influence/', { waitUntil: 'domcontentloaded' });
  const devtools = await context.newCDPSession(page);
  await devtools.send('DOM.enable');
  await devtools.send('CSS.enable');
  async function typeface() {
    const { root } = await devtools.send('DOM.getDocument');
    const { nodeId } = await devtools.send('DOM.querySelector', { nodeId: root.nodeId, selector: '.lede' });
    return (await devtools.send('CSS.getPlatformFontsForNode', { nodeId })).fonts[0]?.familyName;
  }
  // Longer than a browser waits for a font that it may do without.
  await page.waitForTimeout(500);
  expect(await typeface()).not.toMatch(/Source Serif/);
  release();
  await expect.poll(typeface).toMatch(/Source Serif/);
});
