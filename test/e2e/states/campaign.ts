// The table's list, its dialogs and its alerts.
import { button, expect, open, tap } from '../fixtures.ts';
import {
  addParty,
  clearSiteData,
  dialog,
  exportBackup,
  importFile,
  putOnTable,
  releasedLink,
  stored,
  toOverview,
} from '../table-steps.ts';

export async function visitCampaign(page, inspect) {
  async function inDialog(...names) {
    for (const name of names) {
      await tap(page, name);
      await expect(dialog(page).getByText('Loading…')).toHaveCount(0);
      await inspect(name);
    }
    for (let depth = names.length; depth > 0; depth--) await tap(dialog(page), 'Close');
  }
  await addParty(page);
  await inspect('an empty table');
  for (const scene of ['drowned-bell', 'second-ledger']) await putOnTable(page, scene);
  await putOnTable(page, 'ninth-heir');
  await tap(page, 'Perfect success');
  await putOnTable(page, 'sluice-gate');
  await tap(page, 'Success');
  await open(page, releasedLink('sceneLink'));
  await expect(button(page, 'Add to my table')).toBeVisible();
  await inspect('a tracker that arrives');
  await tap(page, 'Cancel');
  const backup = await exportBackup(page);
  await tap(page, 'Undo');
  await toOverview(page);
  await tap(page, '+1 day');
  await inspect('the list');
  await tap(page, 'Cast');
  await dialog(page).getByText('Countess Averill').click();
  await inspect('the cast');
  await tap(page, 'Close');
  await inDialog('Other…');
  await inDialog('Campaigns', 'Export journal');
  await inDialog('Campaigns', 'Delete this campaign…');
  await importFile(page, backup);
  await inspect('an older copy that arrives');
  await tap(page, 'Use this copy', 'Campaigns');
  await dialog(page).getByText('Earlier copies').scrollIntoViewIfNeeded();
  await inspect('an earlier copy');
  await tap(page, 'Close');
  await inDialog('Export backup');
  await inDialog('Show players');
  await importFile(page, 'hello');
  await inspect('a refused file');
  await page.evaluate(() => localStorage.setItem('parley:/:campaign:broken', '{'));
  await page.addInitScript(() =>
    Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } }),
  );
  await open(page, '/table/');
  await inspect('damaged data');
  await inDialog('Keep them safe on the Home Screen…');
  await stored(page);
  await clearSiteData(page);
  await expect(button(page, 'Save them again')).toBeVisible();
  await page.evaluate(() => scrollTo(0, 0));
  await inspect('saves that the browser has cleared');
}
