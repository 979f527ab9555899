// Every kind of page, and every state of the book and the table, under one condition.
import AxeBuilder from '@axe-core/playwright';
import { book, everyPage, expect, open, sidewaysScroll, tap, test } from './fixtures.ts';
import { dialog, importFile, newAttempt, newScene, showPlayers, toOverview } from './table-steps.ts';

export async function expectNoViolations(page, state) {
  // A control that is scrolling under a bar is not a small one.
  await page
    .locator('.undo-bar, .in-sight')
    .evaluateAll((bars) => bars.forEach((bar) => (bar.style.position = 'static')));
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { 'target-size': { enabled: true } } })
    .setLegacyMode()
    .analyze();
  expect
    .soft(
      violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
      ),
      state,
    )
    .toEqual([]);
}

export async function expectNoSidewaysScroll(page, state) {
  expect.soft(await sidewaysScroll(page), state).toBe(0);
  // A dialog or a calculator would hide its overflow from the page.
  const clipped = await page
    .locator('dialog[open], .calculator, .walkthrough, :popover-open')
    .evaluateAll((boxes) =>
      boxes
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.ariaLabel ?? box.textContent.slice(0, 30)),
    );
  expect.soft(clipped, state).toEqual([]);
}

/** Calls `inspect` with each pop-over, dialog and error of the book showing. */
async function visitBookStates(page, inspect) {
  for (const path of ['house-rules', 'negotiation/patience-size']) {
    await open(page, `/${path}/?table=Tuesdays&success-costs-patience=no`);
    await inspect(`house rules at ${path}`);
  }
  await open(page, '/house-rules/');
  await page.getByText('Change or add a rule').click();
  await tap(page, 'Add a rule of your own to Influence');
  await inspect('writing a house rule');
  await open(page, '/influence/persuasion-clock/?success-rate=60');
  await expect(page.locator('.bar-table')).toBeVisible();
  await inspect('influence planner');
  await open(page, '/negotiation/patience-size/?success-rate=60');
  await expect(page.locator('.bar-table')).toBeVisible();
  await inspect('negotiation planner');
  await open(page, '/influence/cooldown/?hours=x#cooldown--day');
  await inspect('bad input, linked row');
  await open(page, '/negotiation/goal/#goal');
  await tap(page, /^Share/);
  await inspect('share menu, linked rule');
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Target', exact: true }).focus();
  await expect(page.locator('#preview')).toBeVisible();
  await inspect('term');
  await open(page, '/influence/setup/?threat=severe');
  await tap(page, /^Why/);
  await page.getByRole('link', { name: 'Abilities', exact: true }).focus();
  await expect(page.locator('#preview')).toBeVisible();
  await inspect('unfolded reasons, a rule’s preview');
  await open(page, '/negotiation/filling-persuasion/?checks=strong-success');
  await page.getByText('1 ruling', { exact: true }).click();
  await inspect('unfolded rulings');
  await open(page, '/influence/#challenge--d');
  await expect(page.locator('#nearest')).toBeVisible();
  await inspect('a damaged anchor');
  await open(page, '/influence/cooldown/?embed');
  await expect(page.getByRole('link')).toHaveCount(1);
  await inspect('an embed');
  await open(page, '/influence/cooldown/');
  await page.keyboard.press('/');
  await page.keyboard.type('patience');
  await expect(page.locator('.hit').first()).toBeVisible();
  await inspect('search dialog');
}

/** Calls `inspect` with each screen and dialog of the table showing. */
async function visitTableStates(page, inspect) {
  async function inDialog(...names) {
    await tap(page, ...names);
    await expect(dialog(page).getByText('Loading…')).toHaveCount(0);
    await inspect(names.join(' > '));
    for (let depth = names.length; depth > 0; depth--) await tap(dialog(page), 'Close');
  }
  await newScene(page);
  await tap(
    page,
    'Add a Persuasion Clock',
    'Set-up',
    'Add a rival',
    'Add a PC',
    'Add a Target',
    'Add a Timer Clock',
    'Success',
    'The Party offers to Target 1',
  );
  await page.locator('.log .roll summary').click();
  await showPlayers(page);
  await inspect('the players’ panel');
  await tap(page, 'Close');
  await inspect('a full scene');
  await inDialog(/^Timer/);
  await inDialog('Move to my other device');
  await newAttempt(page);
  await tap(page, 'Perfect success', 'Set-up');
  await inspect('a waiting attempt');
  await newAttempt(page);
  await inspect('a demand that has a clock already');
  await toOverview(page);
  await tap(page, 'Cast');
  await dialog(page).getByText('Elias').click();
  await inspect('the cast');
  await tap(page, 'Close');
  await tap(page, '+1 week', '+1 week', '+1 week', '+1 week');
  await inspect('the overview');
  for (const name of ['+1 week', 'Other…']) await inDialog(name);
  await inDialog('Campaigns', 'Delete this campaign…');
  await importFile(page, 'hello');
  await inspect('a refused file');
  await page.evaluate(() => localStorage.setItem('parley:/:campaign:broken', '{'));
  await open(page, '/table/');
  await inspect('damaged data');
  const players = await page.context().newPage();
  await open(players, '/table/players/');
  await expect(players.locator('.clock').first()).toBeVisible();
  await inspect('the players’ view', players);
}

/** The chapters and /rulings/ hold every text and calculator, so a few of the pages with just one stand for the rest. */
function kindsOfPage() {
  const { rules, rulings } = book();
  const samples =
    /\/(goal|filling-persuasion|cooldown|setup|worked-example|both-clocks-fill|length-of-a-month)\/$/;
  const singles = [...rules, ...rulings].map(({ url }) => new URL(url).pathname);
  return everyPage().filter((path) => !singles.includes(path) || samples.test(path));
}

export function inspectEverything(name, options, inspect, textSize) {
  test.describe(name, () => {
    test.use(options);
    test.slow();
    test.beforeEach(({ context }) =>
      context.addInitScript(
        (size) =>
          addEventListener('DOMContentLoaded', () => (document.documentElement.style.fontSize = size)),
        textSize ?? '',
      ),
    );

    test('every kind of page', async ({ page }) => {
      for (const path of kindsOfPage()) {
        await open(page, path);
        await inspect(page, path);
      }
    });
    test('the book’s states', ({ page }) => visitBookStates(page, (state) => inspect(page, state)));
    test('the table’s states', ({ page }) =>
      visitTableStates(page, (state, shown = page) => inspect(shown, state)));
  });
}
