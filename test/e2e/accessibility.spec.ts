import { button, expect, field, open, styleOf, tap, test } from './fixtures.ts';
import { expectNoViolations, inspectEverything } from './inspections.ts';
import { newNegotiation } from './table-steps.ts';

// test/release/ has the other conditions.
inspectEverything('axe, light, on a phone', { colorScheme: 'light' }, expectNoViolations);

test('a table row is picked with the arrow keys', async ({ page }) => {
  await open(page, '/influence/challenge/');
  await page.getByRole('radio', { name: 'Average' }).focus();
  await page.keyboard.press('ArrowDown');
  await expect(page.locator('.result').getByRole('status')).toHaveText('Challenge 15');
  await expect(page.locator(':focus')).toHaveCSS('outline-style', 'solid');
});

test('the table never drops the focus', async ({ page }) => {
  const press = (name) => button(page, name).press('Enter', { delay: 380 });
  await open(page, '/table/');
  await press('New negotiation');
  await expect(page.getByRole('heading', { name: 'Negotiation 1' })).toBeFocused();
  await press(/^Patience/);
  await page.keyboard.press('Escape');
  await expect(button(page, /^Patience/)).toBeFocused();
  for (const name of [
    'Add a Persuasion Clock',
    'Strong success',
    'Undo',
    'Offer',
    'Party offers',
    'Accept the offer',
    'Archive',
    'More for this scene',
    'Delete',
    'New influence attempt',
    'Done',
    'Perfect success',
    /^Skip \d/,
    'Events',
    'Trick discovered',
  ]) {
    await press(name);
    await expect(page.locator('main :focus'), `after ${name}`).toBeInViewport();
    // The focus stays where it was, or goes to something that Enter does not work.
    const elsewhere = page.locator('main :is(button, a):focus').filter({ hasNotText: name });
    await expect(elsewhere, `after ${name}`).toHaveCount(0);
  }
  await press('All scenes');
  await expect(page.getByRole('link', { name: /Influence attempt/ })).toBeFocused();
  await press('Other…');
  await field(page, 'Days').fill('2');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Other…')).toBeFocused();
});

test('in forced colours a filled clock and a picked option still show', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await newNegotiation(page);
  await tap(page, 'Success');
  await expect(page.locator('.pane .pie .filled')).toHaveCSS(
    'fill',
    await styleOf(page.locator('body'), 'color'),
  );
  const unpicked = await styleOf(page.locator('.who label:not(:has(:checked))'), 'border-top-width');
  await expect(page.locator('.who label:has(:checked)')).not.toHaveCSS('border-top-width', unpicked);
});
