import { deflateSync, inflateSync } from 'node:zlib';
import { button, copiedBy, expect, field, LAPTOP, open, pick, press, tap, test } from './fixtures.ts';
import {
  dialog,
  expectClocks,
  exportBackup,
  importFile,
  newAttempt,
  newNegotiation,
  newTrial,
  notes,
  offer,
  openShowPlayers,
  pane,
  RELEASED,
  releasedLink,
  showPlayers,
  unfoldHiding,
  stored,
} from './table-steps.ts';

const SECRETS = /poison|deceive|bluff|ingenuity|trick\b|"trickDiscovered":true/i;

async function secretAttempt(page) {
  await newAttempt(page, { picks: ['Severe', 'Deceive'] });
  await tap(page, 'Perfect success', 'Events', 'Trick discovered', '+1 hour');
  await (await notes(page)).fill('The tea is poison');
  await tap(page, 'Done');
}

const contentsOf = (link) =>
  inflateSync(Buffer.from(link.split('#tracker=')[1].replaceAll('.-', ''), 'base64url')).toString();

test('the players’ view follows the GM live, is sent only what is revealed, and reads no save', async ({
  page,
  context,
}) => {
  const players = await context.newPage();
  await players.addInitScript(() => {
    window.seen = [];
    new BroadcastChannel('parley:/:players').onmessage = ({ data }) => window.seen.push(data);
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
      window.seen.push(key);
      return getItem.call(this, key);
    };
  });
  await open(players, '/table/players/');
  await expect(players.getByRole('main')).toContainText('same browser');
  await secretAttempt(page);
  await expect(players.getByRole('main')).toContainText('Nothing is revealed yet');
  await showPlayers(page);
  await tap(page, 'Close');
  await expect(players.getByRole('main')).toContainText(/Finn → Elias.*1 of 4.*Wait 23 hours/);

  await tap(page, 'All scenes', 'New negotiation', /^Patience/);
  await pick(page, 'Secret');
  await tap(page, 'Close', 'Add a Persuasion Clock');
  await showPlayers(page);
  await tap(page, 'Close');
  await tap(page, 'Scene', 'Add a Timer Clock', 'Done', 'Strong success');
  await expectClocks(players, '1 of 4', '2 of 2');

  const seen = JSON.stringify(await players.evaluate(() => window.seen));
  expect(seen).toContain('Elias');
  expect(seen).not.toMatch(SECRETS);
  expect(seen).not.toMatch(/Patience|Timer|campaign/);
});

test('the GM can keep the screen awake, and is told when the browser will not', async ({ page }) => {
  await open(page, '/table/players/');
  await page.evaluate(
    () =>
      (navigator.wakeLock.request = async (type) => ({
        release: () => (window.lock = 'released'),
        type: (window.lock = type),
      })),
  );
  const toggle = page.getByLabel('Keep this screen awake');
  await toggle.check();
  await expect.poll(() => page.evaluate(() => window.lock)).toBe('screen');
  await toggle.uncheck();
  await expect.poll(() => page.evaluate(() => window.lock)).toBe('released');
  await page.evaluate(() => delete Navigator.prototype.wakeLock);
  await toggle.click();
  await expect(page.getByRole('alert')).toContainText('would not keep the screen awake');
  await page.addInitScript(() => delete Navigator.prototype.wakeLock && (navigator.standalone = true));
  await page.reload();
  await toggle.click();
  await expect(page.getByRole('alert')).toHaveText(/awake\. A Home Screen app needs iOS 18\.4/);
});

test('an earlier release’s tracker link is shown before it is added, and keeps its time left', async ({
  page,
}) => {
  const link = releasedLink('attemptLink');
  await open(page, '/table/');
  await tap(page, '+1 week', '+1 week');
  const before = await stored(page);
  await page.goto(link);
  await expect(dialog(page)).toContainText('The ninth heir');
  expect(await stored(page)).toEqual(before);
  await tap(page, 'Add to my table');
  await expect(page.locator('.in-sight')).toContainText(
    /Coercion.*1 of 2.*Wait 1 hour.*lapses after 23 days/,
  );
  await page.reload();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.goto(link);
  await tap(page, 'Replace the one I have');
  await expect(page.locator('[data-tracker]')).toHaveCount(1);
});

test('a link for the players opens what the panel previewed, read-only, and holds no secret', async ({
  page,
}) => {
  await secretAttempt(page);
  await showPlayers(page);
  await press(dialog(page).getByText('Preview', { exact: true }));
  await expectClocks(dialog(page), '1 of 4');
  const preview = await page.locator('.public-tracker').textContent();
  const link = await copiedBy(page, button(page, 'Copy link'));
  expect(contentsOf(link)).not.toMatch(SECRETS);
  await unfoldHiding(page);
  await pick(page, 'Numbers hidden');
  expect(contentsOf(await copiedBy(page, button(page, 'Copy link')))).not.toMatch(/filled|severe|hour/);

  for (const address of [`${link}!`, link.replace('players/', '')]) {
    await page.goto(address);
    await expect(page.locator('.stage .public-tracker')).toHaveText(preview);
    await expect(page.getByRole('main')).toContainText(/How things stood on .*\d\d:\d\d/);
    await expect(page.getByRole('button')).toHaveCount(0);
  }
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('cut off');
});

test('the players’ view has the Round and the last roll, and shrinks before it would cut or scroll', async ({
  page,
  context,
}) => {
  await newTrial(page);
  await pick(page, 'Finn');
  await tap(page, 'Success');
  expect(await copiedBy(page, button(page, 'Copy this turn'))).toMatch(
    /Finn: success.*Still to speak: Mirabel, Tam Oakhollow, Ysolde$/s,
  );
  await offer(page, 'We leave the city by dawn, and never trade in salt again. '.repeat(8), 'Party offers');
  await showPlayers(page);
  const view = await context.newPage();
  await view.setViewportSize(LAPTOP);
  await open(view, '/table/players/');
  await expect(view.getByRole('main')).toContainText(
    /Round 1.*Fill your Persuasion clock.*Finn: success.*Still to speak: Mirabel/,
  );
  for (const part of await view.locator('.public-tracker > *').all())
    await expect(part).toBeInViewport({ ratio: 1 });
  expect((await view.locator('.public-tracker').boundingBox()).height).toBeGreaterThan(LAPTOP.height * 0.8);
});

test('a cut-off link says so, and one that unpacks past the limit is refused', async ({ page }) => {
  const link = releasedLink('sceneLink');
  const huge = `/table/#tracker=${deflateSync(Buffer.alloc(200e6, ' ')).toString('base64url')}`;
  for (const [address, says] of [
    [link.slice(0, -3), 'cut off'],
    [link.slice(0, -150), 'cut off'],
    ['/table/#track', 'cut off'],
    [huge, 'limit of 1 MB'],
  ]) {
    await page.goto(address);
    await expect(dialog(page).getByRole('alert')).toContainText(says);
    await tap(page, 'Close');
  }
});

test('an earlier release’s tracker file imports', async ({ page }) => {
  await open(page, '/table/');
  await importFile(page, RELEASED.sceneParcel);
  await tap(page, 'Add to my table');
  await expect(await notes(page)).toHaveValue('The clerk did it');
});

test('a recap has text clocks and rule links, no secrets, and names as plain text', async ({
  page,
  baseURL,
}) => {
  await secretAttempt(page);
  await showPlayers(page);
  await tap(page, 'Close');
  await newAttempt(page, { target: 'The spy' });
  await tap(page, 'All scenes', 'Show players');
  const attempts = await copiedBy(page, button(page, 'Copy recap'));
  await expect(page.locator('#toast')).toHaveText('Recap copied');
  expect(attempts).toContain('Persuasion: ●○○○ 1 of 4');
  expect(attempts).toContain(`[Cooldown](<${baseURL}/influence/cooldown/>)`);
  expect(attempts).not.toMatch(SECRETS);
  expect(attempts).not.toContain('spy');

  await tap(page, 'Close', 'New negotiation', 'Scene');
  await field(page, 'Title').fill('@everyone *x*');
  await showPlayers(page);
  expect(await copiedBy(page, button(page, 'Copy recap'))).toContain('**@\u200beveryone \\*x\\***');
});

test('the window shows one choice of this device, which no other tab or new run changes in silence', async ({
  page,
  context,
}) => {
  await newNegotiation(page);
  await showPlayers(page);
  await tap(page, 'Close', 'All scenes', 'New negotiation', 'Weak failure');
  await showPlayers(page);
  await tap(page, 'Close');
  const [view, other] = [await context.newPage(), await context.newPage()];
  await open(view, '/table/players/');
  await open(other, '/table/');
  await tap(other, 'Campaigns', 'New campaign', 'Close', 'New negotiation');
  await tap(page, 'Success');
  await expectClocks(view, '0 of 4', '3 of 4');
  await tap(page, 'More for this scene', 'Run again');
  await expect(pane(page)).toContainText('The players still see the earlier run');
  await showPlayers(other);
  await expectClocks(view, '0 of 4');
  await page.reload();
  await tap(other, 'Close', 'Success');
  await expectClocks(view, '1 of 4');
});

test('after an import the window waits, so that a copy in which a rival is shown reveals nothing', async ({
  page,
  context,
}) => {
  await newTrial(page);
  await showPlayers(page);
  await tap(page, 'Close');
  const backup = await exportBackup(page);
  await press(page.locator('[data-tracker]'));
  await tap(page, /Crown Counsel.* of /);
  await pick(page, 'Secret');
  await tap(page, 'Close');
  await openShowPlayers(page);
  await expect(dialog(page)).toContainText('Crown Counsel is secret');
  await tap(page, 'Close');
  const [view, other] = [await context.newPage(), await context.newPage()];
  await open(other, '/table/');
  await open(view, '/table/players/');
  await expect(view.getByRole('main')).toContainText('salt smugglers');
  await view.evaluate(() => {
    window.seen = '';
    new BroadcastChannel('parley:/:players').onmessage = ({ data }) => (window.seen += JSON.stringify(data));
  });
  await importFile(page, backup);
  await tap(page, 'Use this copy');
  await expect(view.getByRole('main')).toContainText('Nothing is revealed yet');
  await tap(other, 'Campaigns');
  await expect(dialog(other)).toContainText('Earlier copies');
  expect(await view.evaluate(() => window.seen)).not.toContain('Crown Counsel');
  await tap(page, 'Show players', 'Show these on the window');
  await expect(view.getByRole('main')).toContainText('Crown Counsel');
});
