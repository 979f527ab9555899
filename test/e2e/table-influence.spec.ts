import { button, expect, field, open, pick, tap, test } from './fixtures.ts';
import {
  askWhy,
  dialog,
  expectClocks,
  newAttempt,
  openHouseRules,
  pane,
  standing,
  story,
  toOverview,
} from './table-steps.ts';

test('the worked example, played at the table', async ({ page }) => {
  await newAttempt(page, { picks: ['Difficult', 'Deceive'] });
  await tap(page, 'Perfect success');
  await expectClocks(page, '1 of 2');
  await tap(page, /^Skip \d/);
  await expect(page.getByRole('region', { name: 'Game time' })).toContainText('Day 1, 01:00');
  await expect(pane(page)).toContainText(/To deceive.*speech.*ingenuity.*Challenge.15/);
  await tap(page, 'Total failure', 'Events', 'Trick discovered', '+1 day');
  await expect(pane(page)).toContainText('To sway');
  await pick(page, 'Deceive');
  await expect(pane(page)).toContainText(/knows of the trick/);

  await tap(page, 'Events', 'Switch to coercion');
  await pick(page, 'Existential');
  await tap(page, 'Done');
  await expect(page.getByRole('radio', { name: 'Threaten' })).toBeChecked();
  await tap(page, 'Perfect success');
  await expect(standing(page)).toContainText('The Target gives in');
  await tap(page, 'Demand met');
  await expect(standing(page)).toContainText('Demand met');
});

test('a forbidden action shows its rule, and the GM can allow one roll, which is logged', async ({
  page,
}) => {
  await newAttempt(page, { picks: ['Severe'] });
  await tap(page, 'Limited success');
  await expect(pane(page)).toContainText('one Social Action per day');
  await expect(button(page, 'Limited success')).toHaveCount(0);
  await tap(page, 'Allow it anyway');
  await tap(page, 'Critical success');
  await expectClocks(page, '3 of 4');
  await askWhy(page);
  await expect(story(page)).toContainText(/allowed by the GM.*against the rule/);
  await expect(button(page, 'Allow it anyway')).toBeVisible();
});

test('the list says who can act, and a time skip warns before anything lapses', async ({ page }) => {
  await newAttempt(page, { target: 'Knight', picks: ['Life-altering'] });
  await tap(page, 'Critical success');
  await newAttempt(page, { target: 'Merchant', picks: ['Threaten'] });
  await tap(page, 'Perfect success', '+1 day');
  await toOverview(page);
  await expect(page.locator('[data-tracker]')).toHaveText([/Merchant.*Can act now/, /Knight.*Wait 6 days/]);

  await tap(page, 'Other…');
  await field(page, 'Days').fill('28');
  await tap(page, 'Skip 4 weeks', '+1 day');
  await expect(page.getByRole('link', { name: /Knight/ })).toContainText(/unless they act now.*2 of 8/);
  await tap(page, '+1 hour');
  await expect(dialog(page)).toContainText(/1 attempt will lapse.*Knight.*2 of 8/);
  await tap(page, 'Cancel', '+1 hour', 'Skip 1 hour anyway');
  await expect(page.getByRole('link', { name: /Knight/ })).toContainText('0 of 8');
  await expect(page.getByRole('link', { name: /Merchant/ })).toContainText('1 of 4');
  await tap(page, 'Undo');
  await expect(page.getByRole('link', { name: /Knight/ })).toContainText('2 of 8');
});

test('a question about a time skip does not follow Back into another campaign', async ({ page }) => {
  await newAttempt(page);
  await tap(page, 'All scenes', 'Campaigns', 'New campaign', 'Close');
  await newAttempt(page);
  await tap(page, 'Perfect success', '+1 week', '+1 week', '+1 week', '+1 week', '+1 week');
  await expect(dialog(page)).toContainText('will lapse');
  await page.evaluate(() => history.go(-3));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('My campaign');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a shorter month warns too', async ({ page }) => {
  await newAttempt(page);
  await tap(page, 'Perfect success', '+1 week');
  await openHouseRules(page);
  await field(page, 'Days in a month').fill('5');
  await page.keyboard.press('Enter');
  await tap(page, 'Change it anyway');
  await tap(dialog(page), 'Close');
  await expect(page.getByRole('link', { name: /Elias/ })).toContainText('0 of 2');
});

test('neither switching twice nor a second clock dodges the wait', async ({ page }) => {
  await newAttempt(page, { picks: ['Severe'] });
  await tap(page, 'Perfect success', 'Events', 'Switch to coercion');
  await expect(pane(page).locator('.in-sight')).toContainText(/Coercion.*0 of 4.*Can act now/);
  await tap(page, 'Done');
  await tap(page, 'Events', 'Switch to persuasion');
  await expect(pane(page).locator('.in-sight')).toContainText(/Persuasion.*1 of 4.*Wait 1 day/);
  await newAttempt(page, { target: ' elias', outcome: 'buy the  trinket' });
  await expect(button(page, 'Perfect success')).toHaveCount(0);
  await tap(page, 'Open the existing attempt');
  await expectClocks(page, '1 of 4');
  await expect(page.locator('[data-tracker]')).toHaveCount(1);
});

test('lost leverage ends a clock even after it fills, and an outweighed threat allows no roll', async ({
  page,
}) => {
  await newAttempt(page, { picks: ['Threaten', 'Severe', /^No$/] });
  await expect(pane(page)).toContainText('would sooner face the threat');
  await tap(page, 'Scene');
  await pick(page, 'Yes');
  await tap(page, 'Done', 'Critical success', 'Events', 'Leverage lost');
  await expect(standing(page)).toContainText('Leverage lost');
  await expect(button(page, 'Demand met')).toHaveCount(0);
});

test('Undo takes back “Allow it anyway” with its roll, and new leverage starts a new clock', async ({
  page,
}) => {
  await newAttempt(page, { picks: ['Threaten'] });
  await tap(page, 'Perfect success');
  await tap(page, 'Allow it anyway');
  await tap(page, 'Perfect success', 'Undo');
  await expect(button(page, 'Allow it anyway')).toBeVisible();
  await tap(page, 'Events', 'Leverage lost', /^New leverage/, 'Done', 'Critical success');
  await expectClocks(page, '2 of 4');
});

test('the Cooldown calculator sends its month only if one was typed', async ({ page }) => {
  await open(page, '/influence/cooldown/');
  const send = page.locator('a', { hasText: 'Send to the table' });
  await expect(send).not.toHaveAttribute('href', /month/);
  await field(page, 'Days in a month').fill('32');
  await expect(send).toHaveAttribute('href', /month=32/);
});
