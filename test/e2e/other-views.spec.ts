// The book in a browser's reader view, and on paper.
import { createRequire } from 'node:module';
import { book, expect, open, pagesOf, tap, test } from './fixtures.ts';

test.describe('Reader View', () => {
  test.use({ bypassCSP: true });

  test('keeps every rule, with its title and its table', async ({ page }) => {
    const { games, rules } = book();
    for (const { id } of [...games, { id: 'influence/social-actions' }]) {
      await open(page, `/${id}/`);
      await page.addScriptTag({
        path: createRequire(import.meta.url).resolve('@mozilla/readability/Readability.js'),
      });
      const text = await page.evaluate(() => {
        const { title, textContent } = new window.Readability(document.cloneNode(true)).parse();
        return `${title} ${textContent}`.replace(/\s+/g, ' ');
      });
      for (const rule of rules.filter((each) => each.id.startsWith(id))) {
        const rows = rule.tables.flatMap((table) => table.rows.map(({ cells }) => cells.at(-1)));
        const lines = rule.text.split('\n').filter((line) => line && line !== 'Example:');
        for (const words of [rule.title, ...rows, ...(rows.length ? lines.slice(0, 1) : lines)])
          expect.soft(text.includes(words), `${rule.id}: ${words}`).toBe(true);
      }
    }
  });
});

test('printing leaves out an open pop-over or search', async ({ page }) => {
  await open(page, '/negotiation/');
  const whole = await pagesOf(page);
  expect(whole).toBeGreaterThan(3);
  for (const [overlay, show] of [
    ['#share-menu', () => tap(page, 'Share: Counter-offers')],
    ['#preview', () => page.getByRole('link', { name: 'Freedom Initiative' }).focus()],
    ['dialog#search', () => page.keyboard.press('/')],
  ]) {
    await show();
    await expect(page.locator(overlay)).toBeVisible();
    expect(await pagesOf(page), overlay).toBe(whole);
    await page.emulateMedia({ media: 'print' });
    await expect(page.locator(overlay)).toBeHidden();
    await page.emulateMedia({ media: null });
    await page.keyboard.press('Escape');
  }
});

test('a printed chapter has each ruling once', async ({ page }) => {
  await page.emulateMedia({ media: 'print' });
  for (const { id } of book().games) {
    await open(page, `/${id}/`);
    const printed = await page
      .locator('.question')
      .evaluateAll((questions) =>
        questions.filter((each) => each.checkVisibility()).map((each) => each.textContent.trim()),
      );
    expect(printed).toEqual(
      book()
        .rulings.filter(({ game }) => game === id)
        .map(({ question }) => question),
    );
  }
});
