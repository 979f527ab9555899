import { expect, open, tap } from '../fixtures.ts';

/** Calls `inspect` with each pop-over, dialog and error of the book showing. */
export async function visitBookStates(page, inspect) {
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
  await page.locator('.bar-table').scrollIntoViewIfNeeded();
  await inspect('influence planner');
  await open(page, '/negotiation/patience-size/?success-rate=60');
  await expect(page.locator('.bar-table')).toBeVisible();
  await page.locator('.bar-table').scrollIntoViewIfNeeded();
  await inspect('negotiation planner');
  await open(
    page,
    '/negotiation/settling-early/?sizing-patience=12&sizing-persuasion=5&sizing-rival=2&now-patience=5&now-rival=1',
  );
  await tap(page, /^Persuasion \d/, 'Numbers');
  await inspect('press on or settle, with a rival');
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
