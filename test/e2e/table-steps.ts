import { readFileSync } from 'node:fs';
import { button, downloadedBy, expect, field, open, pick, press, tap } from './fixtures.ts';

/** What the release with format 4 stored and sent. */
export const RELEASED = JSON.parse(readFileSync('test/fixtures/played-v4.json', 'utf8'));

/** One of its links, at this site's address. */
export const releasedLink = (name) => `/table/${new URL(RELEASED[name]).hash}`;

export const pane = (page) => page.locator('.pane');
export const story = (page) => page.getByRole('region', { name: 'The story' });
export const standing = (page) => page.locator('.standing-line > b');
export const dialog = (page) => page.getByRole('dialog').last();

export async function notes(page) {
  await expect(pane(page)).toBeVisible();
  const box = field(page, 'Notes, for your eyes only');
  if (!(await box.count())) await tap(page, 'Scene');
  return box;
}

/** A button under the tracker's More. */
export async function underMore(page, name) {
  await tap(page, 'More for this scene');
  return button(dialog(page), name);
}

/** `side` is the button that sends it, such as "Party offers". */
export async function offer(page, terms, side) {
  await tap(page, 'Offer');
  await field(page, 'Terms').fill(terms);
  await tap(page, side);
}

export async function openShowPlayers(page) {
  if (!(await button(page, 'Show players').isVisible())) await tap(page, 'More for this scene');
  await tap(page, 'Show players');
}

/** The database's records, once the page has nothing left to save. */
export async function stored(page) {
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes(':journal:')));
  return page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open((await indexedDB.databases())[0].name));
    const store = database.transaction('records').objectStore('records');
    const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
  });
}

export async function clearSiteData(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', {
    origin: new URL(page.url()).origin,
    storageTypes: 'indexeddb,local_storage',
  });
}

export const expectClocks = (scope, ...readings) => expect(scope.locator('.clock b')).toHaveText(readings);

export async function toOverview(page) {
  if (await button(page, 'All scenes').isVisible()) await tap(page, 'All scenes');
}

/** Unfolds the latest roll into its reasons. */
export const askWhy = (page) => press(story(page).locator('.roll > summary').last());

export async function newNegotiation(page) {
  await open(page, '/table/');
  await tap(page, 'New negotiation');
}

export async function newAttempt(
  page,
  { target = 'Elias', outcome = 'Buy the trinket', picks = [], beforeDone = undefined } = {},
) {
  if (!page.url().includes('/table/')) await open(page, '/table/');
  await toOverview(page);
  await tap(page, 'New influence attempt');
  await field(page, 'Instigator').fill('Finn');
  await field(page, 'Target').fill(target);
  await field(page, 'What the Target should do').fill(outcome);
  for (const name of picks) await pick(page, name);
  await beforeDone?.();
  await tap(page, 'Done');
}

export async function setClock(page, name, label, value) {
  await tap(page, name);
  await field(page, label).fill(value);
  await page.keyboard.press('Enter');
  await tap(dialog(page), 'Close');
}

export async function addParty(page) {
  await open(page, '/table/');
  await tap(page, 'Cast');
  for (const name of ['Finn', 'Mirabel', 'Tam Oakhollow', 'Ysolde']) {
    await field(page, 'New PC').fill(name);
    await page.keyboard.press('Enter');
  }
  await tap(page, 'Close');
}

export async function putOnTable(page, scene) {
  await open(page, `/scenes/${scene}/`);
  await press(page.getByRole('link', { name: 'Put it on the table' }));
  await expect(pane(page)).toBeVisible();
}

/** Four PCs, a judge, a rival and a Timer, on clocks so small that a few Checks end it. */
export async function newTrial(page) {
  await addParty(page);
  await tap(page, 'New negotiation', 'Scene', 'Add a rival', 'Add a Timer Clock');
  for (const [name, size] of Object.entries({
    Patience: '4',
    Persuasion: '2',
    'Persuasion by the rival': '2',
  })) {
    await field(page, name).fill(size);
    await page.keyboard.press('Enter');
  }
  await field(page, 'Rival’s name').fill('Crown Counsel');
  await field(page, 'Target’s name').fill('Judge Aldemar');
  await field(page, 'Title').fill('The trial of the salt smugglers');
  await tap(page, 'Done');
}

/** Puts the open tracker on show, and leaves the panel open. */
export async function showPlayers(page) {
  await openShowPlayers(page);
  await press(dialog(page).getByRole('checkbox').first());
}

/** Presses a button that is under Campaigns, or on the screen already. */
async function underCampaigns(page, name) {
  await toOverview(page);
  if (!(await button(page, name).first().isVisible())) await tap(page, 'Campaigns');
  return button(page, name).last();
}

async function chooseFile(page, control, name, content) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(control)]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

export async function importFile(page, content, name = 'backup.json') {
  await chooseFile(page, await underCampaigns(page, 'Import backup'), name, content);
  await expect(page.getByRole('dialog', { name: 'Campaigns' })).toBeHidden();
  await expect(dialog(page)).toBeVisible();
}

export const openSceneFile = (page, content) =>
  chooseFile(page, button(page, 'Open a scene file'), 'scene.yaml', content);

/** With one campaign and no share sheet, it asks nothing. */
export async function exportBackup(page) {
  const backup = await downloadedBy(page, await underCampaigns(page, 'Export backup'));
  if (await dialog(page).isVisible()) await tap(dialog(page), 'Close');
  return backup;
}

/** As if on another device: the same page with nothing saved. */
export async function wipe(page) {
  await stored(page);
  await page.goto('/about/');
  await clearSiteData(page);
  await open(page, '/table/');
}

export async function openHouseRules(page) {
  await toOverview(page);
  await tap(page, 'Campaigns');
  await press(dialog(page).getByText('House rules', { exact: true }));
}

/** Under Show players, unfolds what the first scene hides. */
export const unfoldHiding = (page) => press(dialog(page).getByText('Change', { exact: true }).first());
