import { button, copiedBy, expect, field, pick, press, tap, test } from './fixtures.ts';
import { dialog, expectClocks, newAttempt, putOnTable, standing, story, toOverview } from './table-steps.ts';

const dock = (page) => page.locator('.dock');

test('a full Timer offers to end the scene, and its failure is edited before it is told', async ({
  page,
}) => {
  await putOnTable(page, 'sluice-gate');
  await tap(page, ...Array(4).fill('Tick the Timer'));
  await tap(dock(page), 'End the scene');
  await tap(page, 'The Party failed');
  await expect(standing(page)).toHaveText('The Party failed');
  await expect(button(page, 'Success')).toHaveCount(0);
  await press(button(story(page), 'Tell the players').last());
  const line = field(page, 'What do you tell the players?');
  await expect(line).toHaveValue(/^The dyke breaks.*someone to blame/);
  await line.fill('The dyke breaks.');
  await tap(dock(page), 'Tell the players');
  await expect(story(page)).not.toContainText('someone to blame');
  expect(await copiedBy(page, button(page, 'Copy this turn'))).toMatch(/The Party failed.*The dyke breaks/s);
  await tap(page, 'Play on', 'Success');
  await expectClocks(page, '1 of 8', '1 of 4', '4 of 4');
});

test('an attempt is ended under More, and Undo takes that back', async ({ page }) => {
  await putOnTable(page, 'borrowed-name');
  await tap(page, 'More for this scene', 'End the scene', 'The Party succeeded');
  await expect(story(page)).toContainText(/The Party succeeded.*wine merchant’s cousins/);
  await tap(page, 'Undo', 'Perfect success');
  await expectClocks(page, '1 of 2');
});

test('while someone is secret, a cue opens under Say', async ({ page }) => {
  await putOnTable(page, 'drowned-bell');
  await tap(page, /^Persuasion by/);
  await pick(page, 'Secret');
  await tap(dialog(page), 'Close');
  await tap(story(page), 'Tell the players');
  await expect(field(page, 'What do you tell the players?')).toHaveValue(/^The whole of Saltmere/);
  await expect(story(page)).not.toContainText('You told the players');
});

test('a Persuasion Clock that is added late can count the successes so far', async ({ page }) => {
  await putOnTable(page, 'last-mule');
  await tap(page, 'Success', 'Success', 'Add a Persuasion Clock', 'Count them');
  await expectClocks(page, '2 of 4', '2 of 3');
  await expect(story(page)).toContainText(/Earned so far.*Thirty crowns/);
});

test('opening the existing attempt keeps a scene that has been written', async ({ page }) => {
  await newAttempt(page);
  await newAttempt(page);
  await tap(page, 'Scene');
  await field(page, 'The opening').fill('Rain on the stall.');
  await tap(page, 'Open the existing attempt');
  await toOverview(page);
  await expect(page.locator('[data-tracker]')).toHaveCount(2);
});

test('once an attempt’s last dated cue has passed, the dock offers to end it', async ({ page }) => {
  await putOnTable(page, 'second-ledger');
  await tap(page, 'Total failure', '+1 week');
  await tap(page.getByRole('dialog'), /^Skip/);
  await expect(page.getByRole('button', { name: 'End the scene' })).toHaveCount(0);
  await tap(page, '+1 day');
  await tap(page.getByRole('dialog'), /^Skip/);
  await expect(page.locator('.odds-from-here')).toContainText(/from here.*timeline has run out/);
  await tap(page, 'End the scene', 'The Party failed');
  await expect(story(page)).toContainText('The ship sails with their friend aboard');
});
