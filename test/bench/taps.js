import { longCampaign } from '../support/long-campaign.js';
import { median, newPhone, timeTap, timeToResult } from './phone.js';

const RUNS = 15;

async function repeat(measure, runs = RUNS) {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await measure(run));
  return { 'median ms': Math.round(median(times)), 'worst ms': Math.round(Math.max(...times)) };
}

async function inPhone(url, measure) {
  const page = await newPhone();
  await page.goto(url, { waitUntil: 'networkidle' });
  const rows = await measure(page, (name) =>
    page.getByRole('button', { name: new RegExp(`^${name.replace('+', '\\+')}`) }),
  );
  await page.context().close();
  return rows;
}

const table = (origin, trackers, entries) =>
  inPhone(`${origin}/table/`, async (page, button) => {
    await page
      .locator('input[type=file]')
      .last()
      .setInputFiles({
        name: 'long.json',
        mimeType: 'application/json',
        buffer: Buffer.from(longCampaign(trackers, entries)),
      });
    await button('Add 1 campaign').click();
    await page.getByText('Added “A long campaign”').waitFor();
    const size = `${trackers} trackers, ${entries} entries`;
    await button('Campaigns').click();
    await button('Export journal').click();
    const journal = await repeat(
      () =>
        button('Save the file').evaluate(async (control) => {
          await new Promise((resolve) => setTimeout(resolve, 400));
          const start = performance.now();
          control.click();
          return performance.now() - start;
        }),
      5,
    );
    await button('Close').last().click();
    await page.waitForTimeout(400);
    await button('Close').click();
    const skip = await repeat(() => timeTap(page, button('+1 hour'), '.game-clock b'));
    await page
      .getByRole('link', { name: /^Audience/ })
      .first()
      .click();
    const check = await repeat(() => timeTap(page, button('Success'), '.pane .clocks'));
    const undo = await repeat(() =>
      timeTap(page, page.getByRole('button', { name: /^Undo/ }), '.pane .clocks'),
    );
    if (await page.getByRole('alert').count()) throw new Error(`The table did not save with ${size}.`);
    console.log(`${size}: ${longCampaign(trackers, entries).length} characters`);
    return {
      [`Check, ${size}`]: check,
      [`Undo, ${size}`]: undo,
      [`Time skip, ${size}`]: skip,
      [`Journal, ${size}`]: journal,
    };
  });

const QUERIES = [
  'patience',
  'how often can i roll',
  'what happens when the hostage escapes',
  'decieve',
  'which stats do i use',
];

export const measureTaps = async (origin) => ({
  ...(await inPhone(`${origin}/influence/`, async (page) => ({
    'Row pick, Influence chapter': await repeat((run) =>
      timeTap(
        page,
        page.locator('#persuasion-clock').getByRole('radio', { name: run % 2 ? 'Mild' : 'Severe' }),
        '#persuasion-clock .headline',
      ),
    ),
  }))),
  ...(await inPhone(`${origin}/negotiation/?patience=24&persuasion=24`, async (page, button) => ({
    'Check, Negotiation chapter': await repeat(() =>
      timeTap(page, button('Success'), '#filling-persuasion .clocks'),
    ),
  }))),
  ...(await inPhone(
    `${origin}/negotiation/patience-size/?sizing-patience=24&sizing-persuasion=24&sizing-rival=24&success-costs-patience=no`,
    async (page, button) => ({
      'Odds, clocks of 24 with a rival': await repeat((run) =>
        timeTap(page, button(run % 2 ? 'Lower: PCs' : 'Raise: PCs'), '.answer'),
      ),
    }),
  )),
  ...(await inPhone(`${origin}/negotiation/how-to-run/?plan-rival=yes`, async (page) => ({
    'Suggested sizes, with a rival': await repeat((run) =>
      timeTap(page, page.getByRole('radio', { name: run % 2 ? 'Even' : 'Hard' }), '.answer'),
    ),
  }))),
  ...(await inPhone(`${origin}/search/?q=finn`, async (page) => ({
    'Key to search result, warm': await repeat(async (run) => {
      // The last key turns nonsense into the query, so the results must change.
      const query = QUERIES[run % QUERIES.length];
      await page.locator('#search-input').fill('xyzzy');
      await page.getByText('Nothing matched').waitFor();
      await page.locator('#search-input').evaluate((input, text) => (input.value = text), query.slice(0, -1));
      return timeToResult(page, 'keydown', '.hits', () => page.keyboard.press(query.at(-1)));
    }),
  }))),
  ...(await table(origin, 2, 2000)),
  ...(await table(origin, 50, 1000)),
  ...(await table(origin, 500, 10_000)),
});
