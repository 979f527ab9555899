import {
  answer,
  button,
  copiedBy,
  expect,
  field,
  open,
  pick,
  PHONE,
  press,
  result,
  tap,
  test,
} from './fixtures.ts';
import { addParty, expectClocks, newAttempt, putOnTable, showPlayers, standing } from './table-steps.ts';

const SETTLING = '/negotiation/settling-early/';
const fromHere = (page) => page.locator('.odds-from-here');

test('tapping the clocks gives the odds from there, which link and go to the table', async ({ page }) => {
  await open(page, SETTLING);
  await tap(page, /^Patience \d/, /^Patience \d/, /^Patience \d/, /^Persuasion \d/, /^Persuasion \d/);
  await expect(answer(page)).toContainText(
    /^0% to win outright.*50% to run out, 50% to fill both clocks.*will be the last/,
  );
  await expect(result(page)).toContainText(/Our advice.*may name terms.*worse terms/);
  await tap(page, ...Array(3).fill(/^Patience \d/));
  const link = await copiedBy(page, button(page, 'Copy link to result'));
  await tap(page, 'Numbers', 'Lower: Persuasion size');
  await expect(answer(page)).toContainText('Persuasion filled can’t be 2');
  await tap(page, 'Raise: Persuasion size', 'Raise: Persuasion filled', 'Lower: Patience filled');
  await expect(page.locator('.position .clock')).toHaveText(['Patience 1 of 4', 'Persuasion 2 of 3']);
  await open(page, link);
  await expect(answer(page)).toContainText(/^50% to win outright.*could be the last/);
  await page.getByRole('link', { name: 'Send to the table' }).click();
  await expectClocks(page, '2 of 4', '2 of 3');
  await expect(fromHere(page)).toHaveText('50% to win from here, at 50% success');
});

test('with a rival, arguing stands beside undermining, and the table starts at the same turn', async ({
  page,
}) => {
  await open(
    page,
    `${SETTLING}?sizing-patience=16&sizing-persuasion=5&sizing-rival=2&now-patience=8&now-persuasion=2&now-rival=1&now-acted=3`,
  );
  await expect(result(page).getByRole('row')).toContainText([
    /Argues.*Undermines/,
    /25%.*23%/,
    /4%.*9%/,
    /9%.*25%/,
    /63%.*42%/,
  ]);
  await page.getByRole('link', { name: 'Send to the table' }).click();
  await expect(fromHere(page)).toContainText('25% to win');
});

test('a position that its clocks cannot hold is named, and a tap mends it', async ({ page }) => {
  await open(page, `${SETTLING}?now-patience=4&now-rival=1`);
  await expect(answer(page)).toContainText(/Patience filled can’t be 4.*there is no rival/);
  await tap(page, /^Patience \d/, 'Lower: The rival’s sections filled');
  await expect(answer(page)).toContainText('13% to win outright');
});

test('a link with a bad size shows its field, which stays while it is mended', async ({ page }) => {
  await open(page, `${SETTLING}?sizing-patience=99`);
  await field(page, 'Patience size').fill('');
  await page.keyboard.type('12');
  await expect(field(page, 'Patience size')).toBeFocused();
  await expect(button(page, 'Patience 0 of 12')).toBeVisible();
});

test('a stepper stays under the finger when its tap adds a clock above it', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, SETTLING);
  await tap(page, 'Numbers');
  const raise = button(page, /^Raise: Rival’s size/);
  await raise.evaluate((control) => control.scrollIntoView({ block: 'center' }));
  const { y } = await raise.boundingBox();
  await press(raise);
  await expect(page.locator('.position .clock')).toHaveCount(3);
  await expect.poll(async () => Math.abs((await raise.boundingBox()).y - y)).toBeLessThan(1);
});

test('the answer names every way that the scene can end', async ({ page }) => {
  await open(page, `${SETTLING}?sizing-patience=6&sizing-persuasion=3&sizing-rival=2&pcs=2`);
  await expect(answer(page)).toContainText('for the rival to fill both');
  const figures = (await answer(page).innerText()).match(/\d+(?=%)/g).map(Number);
  expect(Math.abs(figures.reduce((sum, each) => sum + each) - 100)).toBeLessThanOrEqual(2);
});

test('the two clocks and the Influence planner start from where they stand', async ({ page }) => {
  await open(page, '/negotiation/filling-persuasion/');
  await tap(page, 'Success', 'Success');
  await expect(result(page)).toContainText('50% to win from here, at 50% success');
  await open(page, '/influence/persuasion-clock/?demand=severe&success-rate=100');
  await field(page, 'Ticks so far').fill('3');
  await expect(page.locator('.planning .answer')).toContainText(/Typically 1 roll.*From 3 ticks/);
  await field(page, 'Ticks so far').fill('4');
  await expect(page.locator('.planning .answer')).toContainText('can’t be 4');
});

test('the table’s odds follow play, name the Timer that they leave out, and stop where the model does', async ({
  page,
}) => {
  await putOnTable(page, 'sluice-gate');
  await tap(page, 'Success', 'Success', 'Failure');
  await expect(fromHere(page)).toHaveText('69% to win from here, at 50% success, Timer left out');
  await tap(page, 'Scene', 'Add a Target', 'Done');
  await expect(fromHere(page)).toHaveCount(0);
  await newAttempt(page, { picks: [/^Severe/] });
  await tap(page, 'Critical success');
  await expect(fromHere(page)).toHaveText('Typically 3 rolls over 3 days from here, at 50% success');
});

test('before the first roll, a rival comes with sizes that make a race of it', async ({ page }) => {
  await addParty(page);
  await tap(page, 'New negotiation', 'Scene', 'Add a rival');
  await expect(page.getByRole('group', { name: 'The odds' })).toContainText(
    /An even fight.*and the rival \d+%/,
  );
  await tap(page, 'Done');
  await expect(standing(page)).toHaveText('An even fight');
  await tap(page, 'Undo');
  await expectClocks(page, '0 of 4');
});

test('the players’ link has the numbers that they see, and not the GM’s guess', async ({ page, context }) => {
  await addParty(page);
  await putOnTable(page, 'drowned-bell');
  await tap(page, 'Scene');
  await field(page, 'Success %').fill('80');
  await tap(page, 'Done', 'Success', /^Persuasion by/);
  await pick(page, 'Secret');
  await tap(page, 'Close');
  await showPlayers(page);
  const players = await context.newPage();
  await open(players, '/table/players/');
  const [book] = await Promise.all([
    context.waitForEvent('page'),
    press(players.getByRole('link', { name: 'Press on, or settle?' })),
  ]);
  await expect(book.locator('.position .clock')).toHaveText(['Patience 1 of 12', 'Persuasion 1 of 5']);
  await expect(result(book)).toContainText('at 50% success');
});

test('a search for a row opens on that row, whatever was picked before', async ({ page }) => {
  await open(page, '/influence/?demand=mild');
  await page.keyboard.press('/');
  await page.keyboard.insertText('what is the cooldown on an 8 segment clock');
  await page.locator('.hit', { hasText: '8 segments: one Social Action per week' }).click();
  await expect(page.getByRole('radio', { name: /^8 segments/ })).toBeChecked();
});

test('the player’s card, with its tactics, fits two phone screens', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, '/negotiation/how-to-play/');
  const card = page.locator('.how-to-play');
  await expect(card).toContainText('our advice, not rules');
  const { y, height } = await card.boundingBox();
  expect(y + height).toBeLessThan(2 * PHONE.height);
});
