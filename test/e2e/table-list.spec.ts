import { button, expect, field, open, pick, press, SAFARI, tap, test } from './fixtures.ts';
import {
  addParty,
  expectClocks,
  newAttempt,
  newNegotiation,
  pane,
  putOnTable,
  story,
  toOverview,
} from './table-steps.ts';

test.use({ viewport: SAFARI });

const isOnTop = (locator) =>
  locator.evaluate((element) => {
    const { left, bottom } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + 10, bottom - 8));
  });

test('four scenes are in sight on a phone, the last played first', async ({ page }) => {
  for (const scene of ['drowned-bell', 'second-ledger', 'sluice-gate', 'ninth-heir']) {
    await putOnTable(page, scene);
    if (scene === 'second-ledger') await tap(page, 'Perfect success');
  }
  await open(page, '/table/');
  const rows = page.locator('[data-tracker]');
  await expect(rows).toHaveText([/second ledger.*Wait/, /ninth heir/, /water comes/, /drowned bell/]);
  expect(await isOnTop(rows.last())).toBe(true);
});

test('a tab returns to its own scene, and a new visit opens the list', async ({ page, context }) => {
  await newNegotiation(page);
  await open(page, '/influence/');
  await page.getByRole('link', { name: 'Table', exact: true }).click();
  await expect(pane(page)).toBeVisible();
  const visit = await context.newPage();
  await open(visit, '/influence/');
  await visit.getByRole('link', { name: 'Table', exact: true }).click();
  await expect(visit.locator('[data-tracker]')).toBeVisible();
});

test('Back closes Scene, and does not change scene', async ({ page }) => {
  await newAttempt(page);
  await tap(page, 'All scenes', 'New negotiation', 'Scene');
  await page.goBack();
  await expect(story(page)).toBeVisible();
  await expect(page.locator('#tracker-title')).toHaveText(/^Negotiation/);
});

test('a new attempt is one screen', async ({ page }) => {
  await open(page, '/table/');
  await tap(page, 'New influence attempt');
  for (const action of ['Sway', 'Threaten']) {
    await pick(page, action);
    expect(await page.locator('.scene-column').evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(
      0,
    );
  }
  await pick(page, /^Severe/);
  await pick(page, /^Daunting/);
  await tap(page, 'Done');
  await expect(story(page)).toContainText(/threaten.*Challenge.20/);
  await tap(page, 'Perfect success');
  await expectClocks(page, '1 of 2');
});

test('with no Persuasion Clock successes are counted, and a second Target leaves Undo in sight', async ({
  page,
}) => {
  await addParty(page);
  await tap(page, 'New negotiation');
  await expect(page.getByRole('radio', { name: 'Persuade' })).toHaveCount(0);
  await expect(button(page, 'Success')).toContainText('+1 success');
  await tap(page, 'Success', 'Failure', 'Success');
  await expect(page.locator('.in-sight')).toContainText(/2\s*successes/);
  await tap(page, 'Scene', 'Add a Target', 'Add a rival', 'Add a Timer Clock');
  await field(page, 'Target 2’s name').fill('Her brother-in-law, the farrier');
  await tap(page, 'Done');
  await expect(button(page, 'Undo')).toBeInViewport({ ratio: 0.99 });
  await toOverview(page);
  await press(page.locator('[data-tracker]'));
  await expect(button(page, 'Undo')).toBeInViewport({ ratio: 0.99 });
});
