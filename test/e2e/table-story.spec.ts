import { longCampaign } from '../support/long-campaign.js';
import { button, copiedBy, expect, field, open, press, SAFARI, tap, test } from './fixtures.ts';
import { dialog, importFile, newNegotiation, putOnTable, story, toOverview } from './table-steps.ts';

test.use({ viewport: SAFARI });

const SAY = 'What do you tell the players?';
const post = (page) => copiedBy(page, button(page, 'Copy this turn'));
const topOf = async (locator) => (await locator.boundingBox()).y;

async function say(page, text) {
  await tap(page, /^Say/);
  await field(page, SAY).fill(text);
  await tap(page.locator('.dock'), 'Tell the players');
}

async function openLongStory(page) {
  await open(page, '/table/');
  await importFile(page, longCampaign(1, 200));
  await tap(page, 'Add 1 campaign');
  await press(page.locator('[data-tracker]'));
}

test('a post starts at the line “Copied to here”, or at any event', async ({ page }) => {
  await putOnTable(page, 'second-ledger');
  await press(button(page, 'Tell the players').last());
  expect(await post(page)).toMatch(/Roll .*Challenge \d+ at Risk \d/);
  await tap(page, 'Limited success', /^Skip \d/, 'Total failure');
  await say(page, 'He locks the door.');
  await expect(story(page)).toContainText(/Challenge.*Copied to here.*limited success/);
  expect(await post(page)).toMatch(/^(?!.*Challenge).*limited success.*total failure.*He locks the door/s);
  await tap(page, 'Undo');
  await say(page, 'He leaves.');
  await page.reload();
  expect(await post(page)).toMatch(/^(?!.*failure).*He leaves/s);
  await press(story(page).getByText(/total failure/));
  expect(await copiedBy(page, button(page, 'Copy from here'))).toMatch(/^(?!.*limited).*failure.*He leaves/s);
});

test('a long turn counts as copied only once every part has been', async ({ page }) => {
  await newNegotiation(page);
  await say(page, 'word '.repeat(500));
  await tap(page, 'Copy this turn');
  await press(dialog(page).getByRole('button', { name: /part 1/i }));
  await tap(page, 'Close');
  await expect(story(page)).not.toContainText('Copied to here');
  await tap(page, 'Copy this turn');
  for (const part of await dialog(page)
    .getByRole('button', { name: /part \d/i })
    .all())
    await press(part);
  await expect(story(page)).toContainText('Copied to here');
});

test('what is being typed survives Scene, the list, the book and a reload', async ({ page }) => {
  await newNegotiation(page);
  await tap(page, 'Say');
  await page.keyboard.type('Teh gate opens.');
  await tap(page, 'Scene', 'Done');
  await toOverview(page);
  await press(page.locator('[data-tracker]'));
  const address = page.url();
  await open(page, '/influence/');
  await open(page, address);
  await tap(page, /^Say/);
  await expect(field(page, SAY)).toHaveValue('Teh gate opens.');
  await tap(page.locator('.dock'), 'Tell the players');
  await press(story(page).getByText('Teh gate opens.'));
  await field(page, 'Correct what you told them').fill('The gate opens.');
  expect(await post(page)).toContain('> The gate opens.');
  await tap(page, 'Withdraw');
  await expect(story(page).locator('.told-event')).toHaveCount(0);
});

test('the story stays where it is read as a line opens and as earlier events come', async ({ page }) => {
  await openLongStory(page);
  for (const line of [
    story(page).locator('.event > summary').last(),
    story(page).locator('.event > summary').nth(8),
  ]) {
    await line.scrollIntoViewIfNeeded();
    const top = await topOf(line);
    await press(line);
    await expect(line.locator('+ div')).toBeVisible();
    expect(await topOf(line)).toBeCloseTo(top, 0);
  }
  await button(page, 'Show earlier events').scrollIntoViewIfNeeded();
  const first = await story(page).locator('.event').first().elementHandle();
  const top = await topOf(first);
  await tap(page, 'Show earlier events');
  await expect(story(page).locator('.event')).toHaveCount(120);
  expect(Math.abs((await topOf(first)) - top)).toBeLessThan(2);
});

test('Undo puts no old line into the live region', async ({ page }) => {
  await openLongStory(page);
  await tap(page, 'Success');
  await page.getByRole('log').evaluate((log) => {
    window.added = [];
    const note = (changes) => window.added.push(...changes.flatMap(({ addedNodes }) => [...addedNodes]));
    new MutationObserver(note).observe(log, { childList: true });
  });
  await tap(page, 'Undo');
  await expect(story(page)).toContainText('Undone');
  expect(await page.evaluate(() => window.added.filter((node) => node.matches?.('.event')).length)).toBe(0);
});

test('a new cue is brought whole into view', async ({ page }) => {
  await putOnTable(page, 'sluice-gate');
  await tap(page, 'Success', 'Success', 'Tick the Timer');
  await expect(story(page).locator('.cue', { hasText: 'Water seeps' })).toBeInViewport({ ratio: 0.99 });
});

test('an iPad’s bar of shortcuts is no keyboard, and a keyboard leaves the field in sight', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const viewport = Object.assign(new EventTarget(), { height: innerHeight, scale: 1, offsetTop: 0 });
    Object.defineProperty(window, 'visualViewport', { value: viewport });
    window.cover = (pixels) => {
      viewport.height = innerHeight - pixels;
      viewport.dispatchEvent(new Event('resize'));
    };
  });
  await putOnTable(page, 'drowned-bell');
  await tap(page, 'Scene');
  const box = page.locator('.scene-column textarea').nth(5);
  await box.evaluate((element) => element.scrollIntoView({ block: 'end' }));
  await box.focus();
  await page.evaluate(() => window.cover(55));
  await expect(button(page, 'Done')).toBeVisible();
  await page.evaluate(() => window.cover(300));
  await expect(button(page, 'Done')).toBeHidden();
  const { y, height } = await box.boundingBox();
  expect([y >= 0, y + height <= SAFARI.height - 300 + 1]).toEqual([true, true]);
});

test.describe('when code fails to load', () => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test('the page says so, and a reload mends it', async ({ page }) => {
    await newNegotiation(page);
    await tap(page, 'More for this scene');
    await page.route('**/_astro/*.js', (route) => route.abort());
    await tap(page, 'Share scene');
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    await page.unrouteAll();
    await tap(page, 'Reload the page');
    await tap(page, 'More for this scene', 'Share scene');
    await expect(button(page, 'Copy link')).toBeVisible();

    await open(page, '/scenes/');
    await page.route('**/_astro/*.js', (route) => route.abort());
    await page.locator('[type=file]').setInputFiles('content/scenes/last-mule.yaml');
    await expect(button(page, 'Reload the page')).toBeVisible();
  });
});
