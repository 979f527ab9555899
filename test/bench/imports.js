import { longCampaign } from '../support/long-campaign.js';
import { browser } from './phone.js';

function backupOf(campaignCount) {
  const backup = JSON.parse(longCampaign(10, 200));
  const [campaign] = backup.data.campaigns;
  backup.data.campaigns = Array.from({ length: campaignCount }, (_, index) => ({
    ...campaign,
    head: { ...campaign.head, id: `c${index}`, name: `Campaign ${index}` },
  }));
  return JSON.stringify(backup);
}

/** The main-thread time that an import in one tab costs another. */
async function secondTab(origin, campaignCount) {
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const [page, other] = [await context.newPage(), await context.newPage()];
  for (const tab of [page, other]) await tab.goto(`${origin}/table/`, { waitUntil: 'networkidle' });
  const devtools = await context.newCDPSession(other);
  await devtools.send('Performance.enable');
  const busy = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;

  const buffer = Buffer.from(backupOf(campaignCount));
  await page
    .locator('input[type=file]')
    .last()
    .setInputFiles({ name: 'many.json', mimeType: 'application/json', buffer });
  const before = await busy();
  await page.getByRole('button', { name: `Add ${campaignCount} campaigns` }).click();
  await other.waitForFunction(
    (all) => document.querySelectorAll('.backups li').length === all,
    campaignCount,
    { polling: 100, timeout: 120_000 },
  );
  const spent = (await busy()) - before;
  await context.close();
  return { 'second tab, ms': Math.round(spent * 1000) };
}

export async function measureImports(origin) {
  const rows = {};
  for (const count of [20, 200]) rows[`${count} campaigns`] = await secondTab(origin, count);
  return rows;
}
