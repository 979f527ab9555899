import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { longCampaign } from '../support/long-campaign.js';
import { browser } from './phone.js';

function backupOf(campaignCount, each = longCampaign(10, 200)) {
  const backup = JSON.parse(each);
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

const LARGEST_FILE_BYTES = 200e6;

/** A backup as the table writes it today, which is larger than the same one in an older format. */
async function exportedAgain(origin, backup) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${origin}/table/`, { waitUntil: 'networkidle' });
  await page
    .locator('input[type=file]')
    .last()
    .setInputFiles({ name: 'one.json', mimeType: 'application/json', buffer: Buffer.from(backup) });
  await page.getByRole('button', { name: 'Add 1 campaign' }).click();
  await page.getByText(/^Added “/).waitFor();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export backup' }).click(),
  ]);
  const text = readFileSync(await download.path(), 'utf8');
  await page.close();
  return text;
}

/** Imports as many long campaigns as one file may hold, and exports them again. */
async function largestFile(origin) {
  const each = await exportedAgain(origin, longCampaign(50, 1000));
  const count = Math.floor(LARGEST_FILE_BYTES / Buffer.byteLength(each));
  const folder = mkdtempSync(join(tmpdir(), 'parley-'));
  writeFileSync(join(folder, 'largest.json'), backupOf(count, each));
  const page = await browser.newPage({ serviceWorkers: 'block' });
  page.setDefaultTimeout(300_000);
  await page.goto(`${origin}/table/`, { waitUntil: 'networkidle' });
  const button = (name) => page.getByRole('button', { name });
  async function timeOf(steps) {
    const start = performance.now();
    await steps();
    return Math.round(performance.now() - start);
  }
  const times = {
    'read, ms': await timeOf(async () => {
      await page.locator('input[type=file]').last().setInputFiles(join(folder, 'largest.json'));
      await button(`Add ${count} campaigns`).waitFor();
    }),
    'stored, ms': await timeOf(async () => {
      await button(`Add ${count} campaigns`).click();
      await page.getByText(/^Added “/).waitFor();
    }),
    'exported, ms': await timeOf(async () => {
      await button('Export backup').click();
      await Promise.all([page.waitForEvent('download'), button('Save the file').click()]);
    }),
  };
  await page.close();
  rmSync(folder, { recursive: true });
  return { [`${count} long campaigns`]: times };
}

export async function measureImports(origin) {
  const rows = {};
  for (const count of [20, 200]) rows[`${count} campaigns`] = await secondTab(origin, count);
  return { ...rows, ...(await largestFile(origin)) };
}
