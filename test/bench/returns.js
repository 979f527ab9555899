import { longCampaign } from '../support/long-campaign.js';
import { median, newPhone } from './phone.js';

const RUNS = 7;

/** Notes when the frame with the first row of the list, or the first clock, has been painted. */
function watchForCampaign() {
  window.shownAt = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[data-tracker]')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { subtree: true, childList: true });
  });
}

/** A later visit to the table, with a long campaign saved. */
export async function measureReturns(origin) {
  const rows = {};
  for (const [name, serviceWorkers, size, isThrottled] of [
    ['offline cache', 'allow', [50, 1000], true],
    ['browser cache only', 'block', [50, 1000], true],
    ['500 scenes, unthrottled', 'block', [500, 10_000], false],
  ]) {
    const page = await newPhone({ serviceWorkers, isThrottled });
    await page.goto(`${origin}/table/`, { waitUntil: 'networkidle' });
    await page
      .locator('[type=file]')
      .last()
      .setInputFiles({
        name: 'long.json',
        mimeType: 'application/json',
        buffer: Buffer.from(longCampaign(...size)),
      });
    await page.getByRole('button', { name: 'Add 1 campaign' }).click();
    await page.getByText('Added “A long campaign”').waitFor();
    if (serviceWorkers === 'allow')
      await page.getByText('Ready for offline use').waitFor({ timeout: 120_000 });
    await page.addInitScript(watchForCampaign);
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      await page.goto('about:blank');
      await page.goto(`${origin}/table/`, { waitUntil: 'commit' });
      await page.waitForTimeout(1500);
      times.push(await page.evaluate(() => window.shownAt));
    }
    rows[`Return visit, ${name}`] = { 'campaign on screen, ms': Math.round(median(times)) };
    await page.context().close();
  }
  return rows;
}
