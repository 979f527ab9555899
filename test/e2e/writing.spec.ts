import { button, copiedBy, downloadedBy, expect, field, open, press, tap, test } from './fixtures.ts';
import {
  addParty,
  dialog,
  expectClocks,
  openSceneFile,
  notes,
  pane,
  setClock,
  stored,
  story,
  wipe,
} from './table-steps.ts';

async function writeScene(page) {
  await addParty(page);
  await open(page, '/scenes/');
  await press(page.getByRole('link', { name: /^Write your own/ }).first());
  await field(page, 'Title').fill('The <b>toll</b> bridge');
  await field(page, 'The opening').fill('Rain, and a lowered bar.');
  await field(page, 'Target’s name').fill('Ōta');
  // The name moves this button as it is taken.
  await button(page, 'Add a rival').click({ delay: 80 });
  await field(page, 'With 5 of 5 filled').fill('Free passage');
  await tap(page, 'Add a line: The rival’s moves', 'Add the line');
  await page.keyboard.type('She bribes him.');
  await expect(field(page, 'Rival at 2 of 2')).toHaveValue('She bribes him.');
  await field(page, 'If the Party fails').fill('They swim.');
  await (await notes(page)).fill('Finn owes me');
}

test('a scene is written, shared by link, read without being stored, and run', async ({ page }) => {
  await writeScene(page);
  await tap(page, 'Share scene');
  await expect(dialog(page)).toContainText('Free passage');
  await expect(dialog(page)).not.toContainText('Finn');
  const link = await copiedBy(page, button(page, 'Copy link'));
  await wipe(page);
  await open(page, link.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await page.goto('/about/');
  await open(page, link);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The <b>toll</b> bridge');
  await expect(page.getByRole('main')).toContainText(/Ōta, the Target.*of the time.*They swim/);
  await expect(page.locator('#nearest')).toHaveCount(0);
  expect(await stored(page)).toEqual({});
  await press(page.getByRole('link', { name: 'Put it on the table' }));
  await expect(story(page)).toContainText('Rain, and a lowered bar.');
  await setClock(page, /^Persuasion \d/, 'Size', '3');
  await tap(page, 'Strong success');
  await expect(story(page)).not.toContainText('Free passage');
  await tap(page, 'Success');
  await expect(story(page)).toContainText(/The Party has won.*Free passage/);
});

test('a scene’s file opens at another table, and a slip in it is named', async ({ page }) => {
  await writeScene(page);
  await tap(page, 'Share scene');
  const file = await downloadedBy(page, button(page, 'Save the file'));
  await wipe(page);
  await press(page.getByRole('link', { name: 'Ready scenes' }));
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  await openSceneFile(page, file.replace('failure:', 'faliure:'));
  await expect(page.getByRole('alert')).toContainText('faliure');
  await openSceneFile(page, `\ufeff${file.replaceAll('\n', '\r\n')}`);
  await press(page.getByRole('link', { name: 'Put it on the table' }));
  await expectClocks(pane(page), '0 of 12', '0 of 5', '0 of 2');
});

test('a shared scene’s page keeps its party and its address, and says what its odds leave out', async ({
  page,
}) => {
  async function openFile(text) {
    await open(page, '/scenes/');
    await openSceneFile(page, text);
    await expect(page.getByRole('link', { name: 'Put it on the table' })).toBeVisible();
  }
  await openFile('pcs: 6\nsuccess-rate: 60\nclocks: {patience: 8, persuasion: 4, timer: 3}');
  await expect(page.getByRole('group', { name: 'The odds' })).toContainText(
    /For 6 PCs who succeed 60%.*leave out the Timer/,
  );
  await expect(field(page, 'PCs')).toHaveValue('6');
  const address = page.url();
  await page.getByRole('link', { name: 'Skip to the content' }).press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  expect(page.url()).toBe(address);
  await openFile('people:\n  - part: target\n  - part: target');
  await expect(page.locator('.hint', { hasText: 'several Targets' })).toBeVisible();
  await expect(page.locator('.problem')).toHaveCount(0);
});
