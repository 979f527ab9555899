import { compose, expect, holdBack, open, test } from './fixtures.ts';

const box = (page) => page.getByRole('textbox', { name: 'Search the rules' });
const hits = (page) => page.getByRole('list', { name: 'Search results' }).getByRole('link');
const status = (page) => page.getByRole('search').getByRole('status');

test.describe('when Pagefind cannot run', () => {
  test.use({ expectedErrors: /ERR_FAILED|Failed to (load|fetch)|Pagefind/ });

  for (const file of [
    'pagefind.js',
    'pagefind-entry.json*',
    '*.pf_meta',
    'wasm.*',
    '*/*.pf_index',
    '*/*.pf_fragment',
    'lexicon.json',
  ]) {
    test(`search answers after losing ${file} once, and recovers`, async ({ page }) => {
      await page.route(`**/pagefind/${file}`, (route) => route.abort(), { times: 1 });
      await open(page, '/search/?q=cooldown');
      await expect(hits(page).first()).toContainText('Cooldown');
      await box(page).fill('sculptor boast centrepiece calmly');
      await expect(hits(page).first().locator('mark').first()).toBeVisible();
      await box(page).fill('shrug');
      await expect(hits(page).filter({ hasText: 'A worked example' })).toHaveCount(1);
    });
  }

  test('with no WebAssembly, titles and aliases answer, and it says so', async ({ page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await open(page, '/search/?q=hostige');
    await expect(hits(page).first()).toContainText('Coercion lasts while leverage does');
    await expect(status(page)).toContainText('only titles and keywords');
  });
});

test('the shortcut works on any keyboard layout, and an input method keeps its keys', async ({ page }) => {
  await open(page, '/about/');
  const devtools = await page.context().newCDPSession(page);
  const pressControlK = (key) =>
    devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code: 'KeyK', modifiers: 2 });
  // Dvorak has a T where others have their K.
  await pressControlK('t');
  await expect(box(page)).toBeHidden();
  await pressControlK('л');
  await box(page).fill('patience');
  await expect(hits(page).first()).toBeVisible();
  await compose(page, 's', 'ArrowDown');
  await expect(box(page)).toBeFocused();
});

test('a drag out of the dialog leaves it open, and a click outside closes it', async ({ page }) => {
  await open(page, '/about/');
  await page.keyboard.press('/');
  await box(page).hover();
  await page.mouse.down();
  await page.mouse.move(100, 730);
  await page.mouse.up();
  await expect(box(page)).toBeVisible();
  await page.mouse.click(100, 730);
  await expect(box(page)).toBeHidden();
});

test('nothing loads until search is used, and then the keyboard is enough', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await open(page, '/negotiation/goal/');
  expect(fetched.join()).not.toContain('pagefind');

  await page.keyboard.press('/');
  await page.keyboard.type('persuasion clock');
  await expect(status(page)).toContainText('results');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(hits(page).nth(1)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(box(page)).toBeHidden();

  await page.keyboard.press('Control+k');
  await page.keyboard.type('hostage');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/influence/leverage/');
});

test('a hit shows its game, title and a marked excerpt, and a correction says so', async ({ page }) => {
  await open(page, '/search/?q=hostige');
  await expect(status(page)).toContainText('for “hostage”, corrected from “hostige”');
  await expect(hits(page).first()).toContainText('Influence Coercion lasts while leverage does');
  await expect(hits(page).first().locator('mark')).toHaveText('hostage');
});

test('a query with no sense in it matches nothing, and offers the contents', async ({ page }) => {
  await open(page, '/search/');
  for (const query of [
    'xyzzy',
    'grapple',
    'how does stealth work',
    'horse',
    '<img src=x onerror=alert(1)>',
    'z'.repeat(10_000),
  ]) {
    await box(page).fill(query);
    await expect(status(page)).toContainText(`Nothing matched “${query.slice(0, 30)}`);
    await expect(page.getByRole('link', { name: 'browse the contents' })).toBeVisible();
  }
  await box(page).fill('cooldown '.repeat(1200));
  await expect(status(page)).toContainText('Only the first 300 characters');
  await expect(hits(page).first()).toContainText('Cooldown');
});

test('a slow earlier query never replaces a later one', async ({ page }) => {
  const release = await holdBack(page, '**/*.pf_fragment');
  const requested = page.waitForRequest('**/*.pf_fragment');
  await open(page, '/search/?q=cooldown');
  const request = await requested;
  await box(page).fill('xyzzy');
  await expect(status(page)).toContainText('Nothing matched');
  release();
  await (await request.response()).finished();
  await page.waitForTimeout(300);
  await expect(status(page)).toContainText('Nothing matched');
});

test('an Enter pressed before search has loaded still opens the best hit', async ({ page }) => {
  const release = await holdBack(page, '**/_astro/attach.*.js');
  await open(page, '/about/');
  await page.keyboard.press('/');
  await page.keyboard.type('hostage');
  await page.keyboard.press('Enter');
  release();
  await expect(page).toHaveURL('/influence/leverage/');
});

test('while the full text loads, titles answer, and nothing says that it failed', async ({ page }) => {
  const release = await holdBack(page, '**/wasm.*');
  await open(page, '/search/?q=hostage');
  await expect(hits(page).first()).toContainText('Coercion lasts while leverage does');
  await expect(status(page)).not.toContainText('could not');
  release();
  await expect(hits(page).first().locator('mark')).toHaveText('hostage');
});
