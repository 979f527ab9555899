import {
  answer,
  button,
  copiedBy,
  expect,
  field,
  open,
  pagesOf,
  pick,
  press,
  tap,
  test,
} from './fixtures.ts';
import { addParty, dialog, expectClocks, newTrial, pane, standing, story } from './table-steps.ts';

const odds = (page) => page.getByRole('group', { name: 'The odds' });
const follow = (scope, name) => press(scope.getByRole('link', { name }).first());

const sizesIn = (scope) =>
  Promise.all(
    ['Patience size', 'Persuasion size', /^Rival’s size/].map((name) => field(scope, name).inputValue()),
  );

test('a plan made in the guide is the same in its link and at the table, where its chance can be changed', async ({
  page,
}) => {
  await open(page, '/');
  await follow(page, 'How to run Negotiation');
  const planner = page.getByRole('group', { name: 'What sizes suit my party?' });
  await tap(planner, 'Raise: PCs');
  await field(planner, 'Success %').fill('70');
  await pick(planner, 'Yes');
  await expect(answer(planner)).toContainText(
    /An even fight.*the rival \d+%.*about 2 Rounds.*For 5 PCs who succeed 70%/,
  );
  const [sizes, said] = [await sizesIn(planner), await answer(planner).innerText()];
  await expect(page.locator('.odds')).toHaveCount(1);

  await open(page, await copiedBy(page, button(planner, 'Copy link to result')));
  await expect(answer(page)).toHaveText(said, { useInnerText: true });
  expect(await sizesIn(page)).toEqual(sizes);
  await follow(page, 'Send to the table');
  await expectClocks(pane(page), ...sizes.map((size) => `0 of ${size}`));
  await expect(page.getByRole('radio', { name: /^PC / })).toHaveCount(5);
  await tap(page, 'Scene');
  await expect(odds(page)).toContainText(said, { useInnerText: true });
  await field(page, 'Success %').fill('35');
  await page.reload();
  await tap(page, 'Scene');
  await expect(odds(page)).toContainText('who succeed 35%');
});

test('a wish fills in the sizes and follows the party, until a size is set by hand', async ({ page }) => {
  await open(page, '/negotiation/how-to-run/');
  await pick(page, 'Even');
  const planner = page.locator('.calculator').first();
  expect(await sizesIn(planner)).toEqual(['8', '4', '0']);
  await field(planner, 'PCs').fill('6');
  await expect(field(planner, 'Patience size')).toHaveValue('12');
  await tap(planner, 'Raise: Persuasion size', 'Lower: PCs');
  expect(await sizesIn(planner)).toEqual(['12', '7', '0']);
  await expect(planner.getByRole('radio', { name: 'Even' })).not.toBeChecked();
});

test('a link holds the party, the rival and their chance', async ({ page }) => {
  await open(
    page,
    '/negotiation/patience-size/?sizing-patience=8&sizing-persuasion=4&sizing-rival=2&pcs=3&success-rate=60&rival-success-rate=70&strong-rate=20&weak-rate=20',
  );
  await expect(answer(page)).toContainText(/outright 42% of the time, and the rival 12%.*speak 99%/);
  await expect(page.getByRole('row', { name: /^4 / })).toHaveText('441.59%12.17%31.49%2.47%12.28%');
});

test('the table offers larger clocks when someone may not speak, and says when a scene is beyond the planner', async ({
  page,
}) => {
  await newTrial(page);
  await expect(standing(page)).toContainText('Someone may not get a turn');
  await tap(page, 'Scene');
  await expect(odds(page)).toContainText(/With one Check a Round, the rival cannot win.*only 50%/);
  await expectClocks(page, '0 of 4', '0 of 2', '0 of 2', '0 of 4');
  await tap(page, /^Use Patience/);
  await expect(odds(page)).toContainText(/An even fight.*everyone gets to speak\./);
  await tap(page, 'Undo', 'Add a Target');
  await expect(pane(page)).toContainText('cannot work out the odds of a scene with several Targets');
});

test('the reader’s party follows them to a ready scene, and the table says when the campaign’s is another', async ({
  page,
}) => {
  await addParty(page);
  await open(page, '/negotiation/how-to-run/?pcs=2&success-rate=60');
  await tap(page, 'More');
  await follow(page.locator('#more-pages'), 'Scenes');
  await follow(page, /^The trial of the drowned bell/);
  await expect(odds(page)).toContainText('For 2 PCs who succeed 60%');
  await tap(page, /^Use Patience/);
  await expect(odds(page)).toContainText('An even fight');
  await follow(page, 'Put it on the table');
  await expect(pane(page)).toContainText('This was planned for 2 PCs, and the Party has 4.');
  await expect(page.getByRole('radio', { name: /^PC / })).toHaveCount(0);
  await tap(page, /^Use Patience/);
  await expect(pane(page)).not.toContainText('was planned for');
  await expect(pane(page)).toContainText(/An even fight.*at 60% success/);
  await tap(page, 'Undo', 'Keep these sizes');
  await page.reload();
  await expect(story(page)).toContainText('branded and banished');
  await expect(pane(page)).not.toContainText('was planned for');
});

test.describe(() => {
  test.use({ expectedErrors: /404/ });

  test('a link to a scene that is not there says so', async ({ page }) => {
    await open(page, '/table/?new=ready&scene=nonesuch');
    await expect(dialog(page)).toContainText('no ready scene called “nonesuch”');
  });
});

test('each ready scene prints on one side, from its page and from the table', async ({ page }) => {
  await addParty(page);
  await open(page, '/scenes/');
  const paths = await page
    .locator('main li a[href^="/scenes/"]')
    .evaluateAll((links) => links.map(({ pathname }) => pathname));
  expect(paths.length).toBeGreaterThanOrEqual(6);
  await page.emulateMedia({ media: 'print' });
  for (const path of paths) {
    await open(page, path);
    await expect(page.locator('.odds')).toBeVisible();
    for (const format of ['A4', 'Letter']) expect(await pagesOf(page, format), path).toBe(1);
    await open(page, `/table/?new=ready&scene=${path.split('/')[2]}`);
    await expect(pane(page)).toBeAttached();
    for (const format of ['A4', 'Letter'])
      expect(await pagesOf(page, format), `${path} from the table`).toBe(1);
  }
});
