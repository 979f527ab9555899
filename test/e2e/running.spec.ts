import { expect, field, open, pagesOf, pick, press, tap, test } from './fixtures.ts';
import { dialog, expectClocks, newTrial, notes, pane, toOverview } from './table-steps.ts';

const follow = (scope, name) => press(scope.getByRole('link', { name }).first());

test('the home page leads to a guide, whose planner sends sizes to the table', async ({ page }) => {
  await open(page, '/');
  await follow(page, 'How to run Negotiation');
  const finder = page.getByRole('group', { name: 'What sizes suit my party?' });
  await tap(finder, 'Raise: PCs');
  await pick(finder, 'Yes');
  await expect(finder.getByRole('status')).toContainText(
    /rival \d.*An even fight.*about 2 Rounds.*The rival wins/,
  );
  const sizes = (await finder.locator('.headline').textContent()).match(
    /(?<=(Patience|Persuasion|rival) )\d+/g,
  );
  await follow(finder, 'Send to the table');
  await expectClocks(pane(page), ...sizes.map((size) => `0 of ${size}`));
  await expect(page.getByRole('radio', { name: /^PC / })).toHaveCount(5);
});

test('a link holds the party, the rival and their chance', async ({ page }) => {
  await open(
    page,
    '/negotiation/patience-size/?sizing-patience=8&sizing-persuasion=4&sizing-rival=2&pcs=3&success-rate=60&rival-success-rate=70&strong-rate=20&weak-rate=20',
  );
  await expect(page.getByRole('status').filter({ hasText: 'to win outright' }).first()).toContainText(
    /41\.59%.*98\.56%.*14\.75%/,
  );
});

test('the table offers larger clocks when someone may not speak, and says when a scene is beyond the planner', async ({
  page,
}) => {
  await newTrial(page);
  await expect(page.locator('.headline')).toContainText('Someone may not get a turn');
  await tap(page, 'Set-up');
  await expect(page.locator('.odds')).toContainText(/only 50%.*The rival can never win/);
  await expectClocks(page, '0 of 4', '0 of 2', '0 of 2', '0 of 4');
  await tap(page, /^Use Patience/);
  await expect(page.locator('.odds')).toContainText(/An even fight.*Everyone gets to speak/);
  await tap(page, 'Undo', 'Add a Target');
  await expect(page.locator('.odds')).toContainText(
    'cannot work out the odds of a scene with several Targets',
  );
});

test('a ready scene has odds for the reader’s party, and goes on the table with the campaign’s own', async ({
  page,
}) => {
  await newTrial(page);
  await toOverview(page);
  await follow(page, 'How to run');
  await follow(page.getByRole('main'), /^Ready scenes/);
  await follow(page, /^The trial of the drowned bell/);
  const odds = page.getByRole('group', { name: 'The odds' });
  await expect(odds).toContainText(/For 4 PCs.*46\.58%/);
  await field(odds, 'PCs').fill('8');
  await expect(odds).toContainText(/For 8 PCs.*can never win/);
  await follow(page, 'Put it on the table');
  await expectClocks(pane(page), '0 of 12', '0 of 5', '0 of 2');
  await page.reload();
  await expect(page.locator('.offer')).toContainText('branded and banished');
  await expect(page.getByRole('radio', { name: 'Ysolde' })).toBeVisible();
  await expect(notes(page)).toHaveValue(/If the Party fails/);
  await expect(page.locator('[data-tracker]')).toHaveCount(2);
});

test.describe(() => {
  test.use({ expectedErrors: /404/ });

  test('a link to a scene that is not there says so', async ({ page }) => {
    await open(page, '/table/?new=ready&scene=nonesuch');
    await expect(dialog(page)).toContainText('no ready scene called “nonesuch”');
  });
});

test('each ready scene prints on one side, with its odds', async ({ page }) => {
  await open(page, '/scenes/');
  const paths = await page
    .locator('.link-list a')
    .evaluateAll((links) => links.map(({ pathname }) => pathname));
  expect(paths.length).toBeGreaterThanOrEqual(6);
  await page.emulateMedia({ media: 'print' });
  for (const path of paths) {
    await open(page, path);
    await expect(page.locator('.in-words')).toBeVisible();
    for (const format of ['A4', 'Letter']) expect(await pagesOf(page, format), path).toBe(1);
  }
});
