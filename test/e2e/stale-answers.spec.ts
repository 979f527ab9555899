// An answer that may not be the reader's is never shown: before the script, without it, or under translation.
import { answer, expect, field, holdBack, open, pick, tap, test } from './fixtures.ts';
import { expectClocks, newNegotiation, pane, showPlayers } from './table-steps.ts';

const SCRIPTS = '**/_astro/*.js';
const seen = { useInnerText: true };

test('taps and typing from before the script ran are not lost', async ({ page }) => {
  const release = await holdBack(page, SCRIPTS);
  await page.goto('/negotiation/?persuasion=6', { waitUntil: 'commit' });
  await tap(page, 'Success', 'Strong success', 'Raise: Rival’s sections filled');
  await field(page.locator('#patience-size'), 'Persuasion size').fill('2');
  await expect(page.locator('astro-island[ssr]')).toHaveCount(4);
  release();
  await expect(answer(page.locator('#filling-persuasion'))).toContainText(/2 of 4.*3 of 6/);
  await expect(answer(page.locator('#patience-size'))).toContainText('outright 50%');
  await expect(answer(page.locator('#comparing-clocks'))).toContainText('Level');
});

test('early taps count in the order made, and no answer shows until they do', async ({ page }) => {
  const release = await holdBack(page, SCRIPTS);
  await page.goto('/influence/', { waitUntil: 'commit' });
  const [cooldown, demands] = [page.locator('#cooldown'), page.locator('#persuasion-clock')];
  await pick(cooldown, '2 segments');
  await pick(demands, 'Life-altering');
  await field(cooldown, 'Days').fill('2');
  await pick(cooldown, 'Coercion');
  for (const rule of [cooldown, demands, page.locator('#setup')])
    await expect(answer(rule)).toHaveText('Loading the calculator…', seen);
  release();
  await expect(answer(cooldown)).toHaveText(/^Not yet: wait 5 days\s+Coercion[^…]*$/, seen);
  await expect(answer(demands)).toHaveText('8 segments', seen);
});

for (const link of ['?demand=severe', '#persuasion-clock--severe']) {
  test(`the default answer is withheld while ${link} loads`, async ({ page }) => {
    const release = await holdBack(page, SCRIPTS);
    await page.goto(`/influence/persuasion-clock/${link}`, { waitUntil: 'commit' });
    await expect(answer(page)).toHaveText('Loading the calculator…', seen);
    release();
    await expect(answer(page)).toHaveText('4 segments');
  });
}

test.describe('when the script fails to load', () => {
  test.use({ expectedErrors: /ERR_FAILED|Error hydrating/ });

  test('a calculator says so and gives no answer, and the example can all be read', async ({ page }) => {
    await page.route(SCRIPTS, (route) => route.abort());
    await page.goto('/influence/');
    const rule = page.locator('#persuasion-clock');
    await pick(rule, 'Severe');
    await expect(rule.locator('.result')).toHaveText(/^The calculator could not load[^\d]*$/, seen);
    await expect(page.locator('#worked-example li:visible')).toHaveCount(6);
  });
});

/** What Chrome's page translation does to a page, but for the language. */
const translate = (page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(
      (node) => node.data.trim() && !node.parentElement.closest('font, script, style'),
    ))
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  });

test.describe('in a translated page', () => {
  test('calculators stay right, and what has not changed stays translated', async ({ page }) => {
    await open(page, '/influence/');
    const cooldown = page.locator('#cooldown');
    await translate(page);
    await pick(page.locator('#persuasion-clock'), 'Severe');
    await expect(answer(page.locator('#persuasion-clock'))).toHaveText('4 segments');
    await translate(page);
    await field(cooldown, 'Hours').pressSequentially('20');
    await expect(answer(cooldown)).toHaveText(
      'Not yet: wait 4 hours Persuasion ticks lapse in 29 days 4 hours.',
    );
    await translate(page);
    await field(cooldown, 'Hours').fill('x');
    await expect(answer(cooldown)).toHaveText(/^Hours can’t be “x”[^:]*$/);
    await expect(cooldown.locator('legend font').first()).toBeVisible();
  });

  test('so do they when it was translated before their script ran', async ({ page }) => {
    const release = await holdBack(page, SCRIPTS);
    await page.goto('/influence/setup/?risk=safe', { waitUntil: 'commit' });
    await page.getByRole('contentinfo').waitFor();
    await translate(page);
    release();
    await pick(page, 'Bluff');
    await expect(answer(page)).toHaveText(
      'Roll to bluff with speech + ingenuity, against Challenge 10 at Risk 4.',
    );
  });

  test('the table and the players’ view stay right', async ({ page, context }) => {
    await newNegotiation(page);
    await showPlayers(page);
    await tap(page, 'Close');
    const players = await context.newPage();
    await open(players, '/table/players/');
    await expectClocks(players, '0 of 4');
    for (const [control, reading] of [
      ['Success', '1 of 4'],
      ['Weak failure', '3 of 4'],
      ['Undo', '1 of 4'],
    ]) {
      await Promise.all([translate(page), translate(players)]);
      await tap(page, control);
      await expectClocks(pane(page), reading);
      await expectClocks(players, reading);
    }
  });

  test('search results stay right', async ({ page }) => {
    await open(page, '/search/?q=hostage');
    await expect(page.locator('.hit mark').first()).toHaveText('hostage');
    await translate(page);
    await field(page, 'Search the rules').fill('leverage');
    await expect(page.locator('.hit').first().locator('mark')).toHaveText(['leverage', 'leverage']);
  });
});

test('typing fast never reaches WebKit’s limit on changes of address, and leaves the right one', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const replace = history.replaceState.bind(history);
    let calls = 0;
    history.replaceState = (...parts) => {
      if (++calls > 100) throw new DOMException('Too many', 'SecurityError');
      replace(...parts);
    };
  });
  await open(page, '/influence/cooldown/');
  await field(page, 'Hours').pressSequentially(`${'0'.repeat(120)}150`);
  await expect(page).toHaveURL(/hours=0+150$/);
});
