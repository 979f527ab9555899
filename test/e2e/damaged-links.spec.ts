import { answer, book, expect, open, test } from './fixtures.ts';

test.use({ expectedErrors: /404/ });

const suggestions = (page) => page.getByRole('list', { name: 'Did you mean…' }).getByRole('link');

test('a damaged anchor lands on its rule, row, ruling or term', async ({ page }) => {
  for (const [link, id] of [
    ['/influence/#coold', 'cooldown'],
    ['/influence/#cooldown.', 'cooldown'],
    ['/rulings/#length-of-a', 'length-of-a-month'],
    ['/rulngs/#tied-clocks', 'tied-clocks'],
    ['/glosary/#influence--instigater', 'influence--instigator'],
    ['/influnce/#challenge--daun', 'challenge--daunting'],
  ]) {
    await page.goto(link);
    await expect(page.locator(`#${id}:target`), link).toBeInViewport();
  }
  await expect(answer(page.locator('#challenge'))).toHaveText('Challenge 20');
});

test('inputs survive the repair, and Back leaves in one step', async ({ page }) => {
  await open(page, '/about/');
  for (const [link, expected] of [
    ['/influence/cooldown/?demand=severe&amp;hours=30', 'You may act now'],
    ['/influence/cooldown/?demand=severe&#038;hours=30', 'You may act now'],
    ['/influence/cooldown/#cooldown--result?demand=severe&hours=20', 'wait 4 hours'],
    ['/influence/cooldown%2?demand=severe&hours=20', 'wait 4 hours'],
    ['/influence/cooldwn/?demand=severe&hours=20', 'wait 4 hours'],
  ]) {
    await page.goto(link);
    await expect(answer(page), link).toContainText(expected);
    await page.goBack();
    await expect(page).toHaveURL('/about/');
  }
});

test('a mistyped page is found', async ({ page }) => {
  for (const [link, path] of Object.entries({
    '/cheatsheet/': '/cheat-sheet/',
    '/TABLE/': '/table/',
    '/influ': '/influence/',
  })) {
    await page.goto(link);
    await expect(page).toHaveURL(path);
  }
});

test('where no target is certain it asks, and the answer keeps the inputs and the row', async ({ page }) => {
  expect((await page.goto('/persuasion-clock/?risk=safe#persuasion-clock--severe')).status()).toBe(404);
  await expect(suggestions(page)).toHaveText([
    'Negotiation: The Persuasion Clock',
    'Influence: Persuasion clock size',
  ]);
  await suggestions(page).last().click();
  await expect(answer(page)).toHaveText('4 segments');
  await expect(page).toHaveURL(/risk=safe/);

  await open(page, '/influence/#challenge--d');
  await expect(suggestions(page)).toContainText(['Challenge: Difficult', 'Challenge: Daunting']);
  await suggestions(page).filter({ hasText: 'Daunting' }).click();
  await expect(answer(page.locator('#challenge'))).toHaveText('Challenge 20');
  await expect(suggestions(page)).toHaveCount(0);

  await open(page, '/negotiation/#cooldown');
  await expect(suggestions(page).first()).toHaveText('Influence: Cooldown');
  await open(page, '/about/#xyzzy');
  await expect(page.getByText('not on this page')).toBeInViewport();
});

test('a rule’s number, a row given as a folder and a name cut short are understood', async ({ page }) => {
  await page.goto(`/influence/#${book().rules.find(({ id }) => id === 'influence/risk').number}`);
  await expect(page.locator(':target')).toHaveId('risk');
  await page.goto('/influence/risk/safe');
  await expect(page).toHaveURL(/risk\/.*#risk--safe$/);
  await open(page, '/influence/persuasion-clock/?deman=severe');
  await expect(answer(page)).toHaveText('4 segments');
});
