import { button, downloadedBy, expect, field, open, pick, tap } from './fixtures.ts';

export const pane = (page) => page.locator('.pane');
export const latest = (page) => page.locator('.latest');
export const dialog = (page) => page.getByRole('dialog').last();
export const notes = (page) => field(page, 'Notes, for your eyes only');
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

export const expectClocks = (scope, ...readings) => expect(scope.locator('.clock b')).toHaveText(readings);

export async function toOverview(page) {
  if (await button(page, 'All trackers').isVisible()) await tap(page, 'All trackers');
}

export async function newScene(page) {
  await open(page, '/table/');
  await tap(page, 'New negotiation');
}

export async function newAttempt(page, { target = 'Elias', outcome = 'Buy the trinket', picks = [] } = {}) {
  if (!page.url().includes('/table/')) await open(page, '/table/');
  await toOverview(page);
  await tap(page, 'New influence attempt');
  await field(page, 'Instigator').fill('Finn');
  await field(page, 'Target').fill(target);
  await page.getByLabel(/^Outcome/).fill(outcome);
  for (const name of picks) await pick(page, name);
  await tap(page, 'Done');
}

export async function importFile(page, content, name = 'backup.json') {
  await toOverview(page);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tap(page, 'Import backup')]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });
  await expect(dialog(page)).toBeVisible();
}

export async function exportBackup(page) {
  await toOverview(page);
  return downloadedBy(page, button(page, 'Export backup').first());
}

/** As if on another device: the same page with nothing saved. */
export async function wipe(page) {
  await page.evaluate(() => localStorage.clear());
  await open(page, '/table/');
}
