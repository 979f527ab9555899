// Rulings, rows, pictures and embeds: whatever is taken to a discussion elsewhere.
import { answer, book, button, copiedBy, expect, field, open, PHONE, pick, tap, test } from './fixtures.ts';

test('a ruling’s page and quote say that it is this site’s suggestion', async ({ page, baseURL }) => {
  await open(page, '/rulings/');
  await page
    .getByRole('navigation', { name: 'Questions' })
    .getByRole('link', { name: 'How long is a month?' })
    .click();
  await page.locator(':target').getByRole('heading').getByRole('link').click();
  await expect(page.getByRole('article')).toContainText(
    /suggestion, not a rule.*How long is a month.*30 days/s,
  );
  await tap(page, /^Share/);
  await expect(button(page, 'Copy embed')).toBeHidden();
  const quote = await copiedBy(page, button(page, /Markdown quote/));
  expect(quote).toMatch(/^> \*\*Influence ruling: How long is a month\?/);
  expect(quote).toContain(`<${baseURL}/rulings/length-of-a-month/>`);
});

test('a row is shared as a link with its own answer, or as a quote with its rule’s name', async ({
  page,
  baseURL,
}) => {
  await open(page, '/influence/');
  await tap(page.locator('#coercion-clock'), 'Share row: Severe');
  expect(
    (await copiedBy(page, button(page, /Markdown quote/))).split('\n').filter((line) => line !== '> '),
  ).toEqual([
    '> **Influence: Coercion clock size**',
    '> - Threat: **Severe**',
    '> - Clock: 2 segments',
    '> - What it would do: Severe damage or a significant loss',
    `> <${baseURL}/influence/coercion-clock/#coercion-clock--severe>`,
  ]);
  await tap(page, 'Share row: Precarious');
  await open(page, await copiedBy(page, button(page, 'Copy link')));
  await expect(page.locator(':target')).toHaveId('risk--precarious');
  await expect(answer(page)).toHaveText('Risk 2');
});

test('with one Share open, another opens in its place, and its own closes it', async ({ page, baseURL }) => {
  await open(page, '/negotiation/#time');
  await tap(page, 'Share: Timer Clock', 'Share: How long it takes');
  expect(await copiedBy(page, button(page, 'Copy link'))).toBe(`${baseURL}/negotiation/time/`);
  await tap(page, 'Share: Timer Clock', 'Share: Timer Clock');
  await expect(button(page, 'Copy link')).toBeHidden();
});

test('on a phone even a table’s last row, when linked, shows its rule’s name and its columns’ meaning', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  const rows = book().rules.flatMap(({ id, game, tables }) =>
    tables.flatMap((table) =>
      table.rows.slice(-1).flatMap(({ url }) => [id, game].map((path) => `/${path}/${new URL(url).hash}`)),
    ),
  );
  for (const link of rows) {
    await page.goto(link);
    const rule = page.locator('.rule:has(:target)');
    for (const part of [':target', '.rule-heading', 'thead'])
      await expect(rule.locator(part), `${link} ${part}`).toBeInViewport({ ratio: 0.99 });
    const bar = link.split('/').length === 3 ? 45 : 0;
    expect((await rule.locator('.rule-heading').boundingBox()).y, link).toBeGreaterThanOrEqual(bar);
  }
});

test('a linked glossary entry names its game', async ({ page }) => {
  await open(page, '/glossary/#influence--target');
  await expect(page.locator(':target dt')).toHaveText('Target Influence');
});

test.describe('an embed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('is the rule and its calculator alone, with its inputs and one link out', async ({
    browser,
    baseURL,
    page,
  }) => {
    const reader = await browser.newPage({ serviceWorkers: 'block' });
    await open(reader, `${baseURL}/influence/?risk=safe&demand=severe&hours=20`);
    await tap(reader, 'Share: Cooldown');
    const html = await copiedBy(reader, button(reader, 'Copy embed'));
    await reader.close();
    expect(html).not.toContain('risk');

    const body = `<link rel="icon" href="/icon.svg">${html}`;
    await page.route('/wiki', (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto('/wiki');
    const frame = page.frameLocator('iframe');
    await expect(answer(frame)).toContainText('wait 4 hours');
    await expect(frame.getByRole('banner')).toHaveCount(0);
    await field(frame, 'Hours').fill('21');
    await pick(frame, 'Coercion');
    await tap(frame, /^Why/);
    await expect(frame.getByRole('link')).toHaveCount(1);

    await page.waitForTimeout(1000);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    const [opened] = await Promise.all([page.waitForEvent('popup'), frame.getByRole('link').click()]);
    await expect(answer(opened)).toContainText('wait 3 hours');
    await expect(opened.getByRole('banner')).toBeVisible();
  });
});

test.describe('an embed in a sandbox', () => {
  test.use({ expectedErrors: /CORS|ERR_FAILED|Error hydrating|serviceWorker/ });

  async function embed(page) {
    const body =
      '<link rel="icon" href="/icon.svg"><iframe sandbox="allow-scripts" height="700" src="/influence/cooldown/?embed&demand=severe&hours=20"></iframe>';
    await page.route('/wiki', (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto('/wiki');
    return page.frameLocator('iframe');
  }

  test('works', async ({ page }) => {
    const frame = await embed(page);
    await expect(answer(frame)).toContainText('wait 4 hours');
    await field(frame, 'Hours').fill('21');
    await expect(answer(frame)).toContainText('wait 3 hours');
  });

  test('names the sandbox where the host refuses its scripts', async ({ page }) => {
    await page.route('**/_astro/*.js', (route) => route.abort());
    await expect(answer(await embed(page))).toContainText('allow-same-origin');
  });
});
