import {
  book,
  button,
  copiedBy,
  DESKTOP,
  downloadedBy,
  expect,
  isDark,
  open,
  pagesOf,
  printedBy,
  styleOf,
  tap,
  test,
} from './fixtures.ts';

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test('every rule, table row and ruling can be read in its chapter', async ({ page }) => {
    for (const game of book().games) {
      await page.goto(`/${game.id}/`);
      for (const rule of book().rules.filter(({ id }) => id.startsWith(game.id))) {
        const slug = rule.id.split('/')[1];
        const lines = rule.text.split('\n').filter((line) => line && line !== 'Example:');
        for (const line of rule.tables.length ? lines.slice(0, 1) : lines)
          await expect(page.locator(`#${slug}`)).toContainText(line, { useInnerText: true });
        await expect(page.locator(`#${slug} .ruling`)).toHaveCount(rule.rulings.length);
        for (const row of rule.tables.flatMap(({ rows }) => rows))
          await expect(page.locator(`#${slug}--${row.id}`).getByText(row.cells.at(-1))).toBeVisible();
      }
      await expect(page.locator('.answer:visible')).toHaveCount(0);
    }
  });

  test('the contents lead to the rule, and get out of its way', async ({ page }) => {
    await page.goto('/influence/');
    await tap(page, /^Contents/);
    await page.locator('#contents').getByRole('link', { name: 'Cooldown' }).click();
    await expect(page.getByRole('heading', { name: 'Cooldown' })).toBeInViewport();
    await expect(page.locator('#contents')).toBeHidden();
  });

  test('a term is a plain link, within its own game', async ({ page }) => {
    for (const [rule, anchor] of [
      ['negotiation/goal', 'negotiation--target'],
      ['influence/declaring', 'influence--target'],
    ]) {
      await page.goto(`/${rule}/`);
      await page.locator('.term', { hasText: 'Target' }).click();
      await expect(page.locator(':target')).toHaveId(anchor);
    }
  });
});

test('a followed link lands highlighted, and clear of the sticky bar', async ({ page }) => {
  for (const anchor of ['leverage', 'risk--precarious']) {
    await open(page, `/influence/#${anchor}`);
    const target = page.locator(':target');
    await expect(target).toBeInViewport();
    const plain = await styleOf(
      page.locator(anchor.includes('--') ? '#risk--safe' : '#risk'),
      'background-color',
    );
    await expect(target).not.toHaveCSS('background-color', plain);
    const bar = await page.locator('.contents-bar').boundingBox();
    expect((await target.boundingBox()).y).toBeGreaterThanOrEqual(bar.y + bar.height);
  }
});

test('the contents follow the reader, on a phone and on a desktop', async ({ page }) => {
  await open(page, '/negotiation/');
  await tap(page, /^Contents/);
  await page.locator('#contents').getByRole('link', { name: 'Counter-offers' }).click();
  await expect(page.locator('#contents')).toBeHidden();
  await expect(button(page, /^Contents/)).toContainText('Counter-offers');
  const place = await page.evaluate(() => scrollY);
  await button(page, /^Contents/).focus();
  expect(await page.evaluate(() => scrollY)).toBe(place);
  await page.setViewportSize(DESKTOP);
  await page.locator('#turn-order').evaluate((rule) => rule.scrollIntoView());
  await expect(page.locator('#contents [aria-current]')).toContainText('Turn order');
});

test('Share copies a link or a quote, and says so', async ({ page, baseURL }) => {
  await open(page, '/influence/');
  await tap(page, 'Share: Cooldown');
  expect(await copiedBy(page, button(page, 'Copy link'))).toBe(`${baseURL}/influence/cooldown/`);
  await expect(page.locator('#toast')).toHaveText('Link copied');

  await button(page, 'Share: Cooldown').press('Enter');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Copy link')).toBeFocused();
  expect(
    (await copiedBy(page, button(page, /Markdown quote/))).split('\n').filter((line) => line !== '> '),
  ).toEqual([
    '> **Influence: Cooldown**',
    '> The size of the clock sets a **mandatory** wait between Social Actions.',
    '> - **2 segments**: One Social Action per hour.',
    '> - **4 segments**: One Social Action per day.',
    '> - **8 segments**: One Social Action per week.',
    `> <${baseURL}/influence/cooldown/>`,
  ]);
});

test('without the clipboard API it still copies, or else shows the text selected', async ({
  page,
  baseURL,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await open(page, '/negotiation/goal/');
  await tap(page, 'Share: The goal', 'Copy link');
  await expect(page.locator('#toast')).toHaveText('Link copied');
  await page.keyboard.press('/');
  await page.keyboard.press('ControlOrMeta+v');
  await expect(page.locator('#search-input')).toHaveValue(`${baseURL}/negotiation/goal/`);
  await page.keyboard.press('Escape');

  await page.evaluate(() => (document.execCommand = () => false));
  await tap(page, 'Share: The goal', 'Copy link');
  const box = page.getByRole('dialog').getByRole('textbox');
  await expect(box).toBeFocused();
  expect(await box.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toBe(
    `${baseURL}/negotiation/goal/`,
  );
});

test('a rule’s page lists the rules that refer to it, and its rulings', async ({ page }) => {
  await open(page, '/negotiation/opposition/');
  await expect(page.locator('.rule-list a')).toHaveText(['Undermining the other side']);
  await page.getByText('2 rulings').click();
  await page.getByRole('link', { name: /^How much does a Check empty/ }).click();
  await expect(page).toHaveURL('/rulings/emptying-amount/');
});

test('a chapter downloads as Markdown, with its tables and rulings, and links to this site', async ({
  page,
  baseURL,
}) => {
  await open(page, '/influence/');
  const markdown = await downloadedBy(page, page.getByRole('link', { name: 'Download as Markdown' }));
  for (const rule of book().rules.filter(({ game }) => game === 'influence'))
    expect(markdown).toContain(rule.markdown.replaceAll(book().site, `${baseURL}/`));
  expect(markdown).not.toContain(book().site);
  expect(markdown).toMatch(/\| 8 segments \| One Social Action per week \|[^]*## Rulings/);
});

test('the cheat sheet prints each system on one side, A4 or Letter, with this site’s address', async ({
  page,
  baseURL,
}) => {
  await open(page, '/cheat-sheet/');
  expect(await printedBy(page, button(page, 'Print'))).toContain(`Full rules: ${baseURL}/influence/`);
  for (const format of ['A4', 'Letter']) expect(await pagesOf(page, format)).toBe(2);
});

test('the theme follows the system, can be switched, and is set before any script file runs', async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page, '/');
  expect(await isDark(page)).toBe(true);
  await tap(page, 'Dark theme');
  await expect(button(page, 'Dark theme')).toHaveAttribute('aria-pressed', 'false');
  await page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.goto('/about/');
  expect(await isDark(page)).toBe(false);
});

test('other tabs follow a switch of theme, the players’ view too', async ({ page, context }) => {
  const others = [await context.newPage(), await context.newPage()];
  await open(others[0], '/about/');
  await open(others[1], '/table/players/');
  await open(page, '/');
  await tap(page, 'Dark theme');
  for (const other of others) await expect(other.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(button(others[0], 'Dark theme')).toHaveAttribute('aria-pressed', 'true');
});

test('at 320 px the header takes two rows, and leads to the guides, Rulings and the Glossary', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, '/');
  const header = page.getByRole('banner');
  expect((await header.boundingBox()).height).toBeLessThan(100);
  for (const name of ['How to run', 'Rulings', 'Glossary']) {
    await tap(header, 'More');
    await header.getByRole('link', { name }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  }
});
