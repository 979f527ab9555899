import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { longCampaign } from '../support/long-campaign.js';
import {
  button,
  DESKTOP,
  downloadedBy,
  expect,
  field,
  open,
  pick,
  press,
  sidewaysScroll,
  tap,
  test,
} from './fixtures.ts';
import {
  clearSiteData,
  dialog,
  expectClocks,
  exportBackup,
  importFile,
  newAttempt,
  newNegotiation,
  notes,
  offer,
  pane,
  stored,
  toOverview,
  wipe,
} from './table-steps.ts';

const FROZEN = JSON.parse(readFileSync('test/fixtures/saves-v1.json', 'utf8'));

const seed = async (page, storage) => {
  await page.goto('/about/');
  await page.evaluate(
    (entries) => entries.forEach(([key, text]) => localStorage.setItem(key, text)),
    Object.entries(storage),
  );
  await open(page, '/table/');
};

test('reload, Back and a closed tab lose nothing, even in the middle of typing', async ({
  page,
  context,
}) => {
  await newNegotiation(page);
  await tap(page, 'Success');
  await (await notes(page)).pressSequentially('He fears the duk');
  await page.reload();
  await expect(await notes(page)).toHaveValue('He fears the duk');
  await tap(page, 'Done', 'Offer');
  await field(page, 'Terms').pressSequentially('Ten go');
  await page.goto('/about/');
  await page.goBack();
  await tap(page, 'Offer');
  await expect(field(page, 'Terms')).toHaveValue('Ten go');
  await tap(page, 'All scenes', 'New influence attempt');
  await field(page, 'Target').pressSequentially('Eli');
  await page.close();

  const again = await context.newPage();
  await open(again, '/table/');
  await expect(again.locator('[data-tracker]')).toHaveText([/Patience 1 of 4/, /Influencing Eli/]);
});

test('Undo and Redo cover deletion and survive a reload, and typing is one step', async ({ page }) => {
  await newNegotiation(page);
  await tap(page, 'Weak failure');
  await (await notes(page)).pressSequentially('secret');
  await tap(page, 'More for this scene', 'Delete');
  await page.reload();
  await tap(page, 'Undo');
  await expect(await notes(page)).toHaveValue('secret');
  await tap(page, 'Undo');
  await expect(await notes(page)).toHaveValue('');
  await tap(page, 'Undo');
  await expectClocks(page, '0 of 4');
  await page.reload();
  await tap(page, 'Redo', 'Redo');
  await expectClocks(page, '2 of 4');
  await expect(await notes(page)).toHaveValue('secret');
});

test('campaigns are kept apart, and a tracker can be archived', async ({ page }) => {
  await newNegotiation(page);
  await tap(page, 'More for this scene', 'Archive', 'All scenes', 'Campaigns', 'New campaign');
  await field(page, 'This campaign’s name').fill('Westmarch');
  await tap(dialog(page), 'Close');
  await open(page, '/table/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Westmarch');
  await expect(page.getByText(/^Archived/)).toHaveCount(0);
  await tap(page, 'Campaigns', 'Delete this campaign…', 'Delete it for good');
  await press(page.getByText('Archived · 1'));
  await expect(page.getByRole('list', { name: 'Archived' })).toContainText('Negotiation 1');
});

test('a question about one campaign is never answered for another', async ({ page, context }) => {
  await newNegotiation(page);
  await tap(page, 'All scenes', 'Campaigns', 'New campaign', 'Delete this campaign…');
  await expect(dialog(page)).toContainText('Delete this campaign?');
  await page.evaluate(() => history.go(-3));
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.goForward();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const other = await context.newPage();
  await open(other, page.url());
  for (const tab of [page, other]) await tap(tab, 'Campaigns', 'Delete this campaign…');
  await tap(page, 'Delete it for good');
  await expect(other.getByRole('dialog')).toHaveCount(0);
  await expect(other.getByText('The campaign at this address is not here')).toBeVisible();
  await expect(other.locator('[data-tracker]')).toHaveCount(1);
});

test('notes that are typed over come back with Undo', async ({ page }) => {
  await newNegotiation(page);
  await (await notes(page)).pressSequentially('precious');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('x');
  await tap(page, 'Undo');
  await expect(await notes(page)).toHaveValue('precious');
});

test('a number that is being typed survives a reload', async ({ page }) => {
  await newNegotiation(page);
  await tap(page, /^Patience/);
  await field(page, 'Size').fill('9');
  await page.reload();
  await expectClocks(page, '0 of 9');
});

test('two tabs see each other, and do not interrupt typing', async ({ page, context }) => {
  const other = await context.newPage();
  await open(other, '/table/');
  await newNegotiation(page);
  await press(other.locator('[data-tracker]'));
  await (await notes(page)).pressSequentially('one ');
  await expect(await notes(other)).toHaveValue('one ');
  await tap(other, 'Done', 'Success');
  await expectClocks(page, '1 of 4');
  await page.keyboard.type('two');
  await expect(await notes(other)).toHaveValue('one two');
  await expectClocks(other, '1 of 4');
});

test('the frozen saves of format 1 open as its backup does, and are then removed', async ({ page }) => {
  await seed(page, FROZEN.storage);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await importFile(page, FROZEN.backup);
  await expect(dialog(page)).toContainText('Nothing to import');
  await tap(page, 'Close');
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain(':campaign:');
  await page.getByRole('link', { name: /The trial/ }).click();
  await expectClocks(page, '3 of 4', '0 of 4', '2 of 3', '1 of 3', '1 of 4', '0 of 4');
  await open(page, `/table/${FROZEN.link}`);
  await expect(dialog(page)).toContainText(/Finn → Elias.*Wait 1 day/);
});

for (const [name, part, spoil, says] of [
  ['cut-off', 'tracker', (text) => text.slice(0, 40), 'is damaged'],
  ['newer', 'campaign', (text) => text.replace('"version":1', '"version":99'), 'newer version'],
]) {
  test(`a ${name} ${part} is reported, offered, and never overwritten`, async ({ page }) => {
    const key = Object.keys(FROZEN.storage).find(
      (candidate) =>
        candidate.includes(FROZEN.campaignId) && JSON.parse(FROZEN.storage[candidate]).parley === part,
    );
    const spoiled = spoil(FROZEN.storage[key]);
    await seed(page, { ...FROZEN.storage, [key]: spoiled });
    await expect(page.getByRole('alert')).toContainText(says);
    expect(Object.values(JSON.parse(await downloadedBy(page, button(page, 'Download it'))).data)).toContain(
      spoiled,
    );
    if (part === 'tracker') {
      await open(page, `/table/?campaign=${FROZEN.campaignId}`);
      await expect(page.locator('[data-tracker]')).toHaveCount(1);
    }

    await tap(page, '+1 hour', 'New negotiation', 'Success', 'Undo');
    await expectClocks(pane(page), '0 of 4');
    await tap(page, 'Undo', 'Undo');
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(says);
    expect(Object.values(await stored(page))).toContain(spoiled);
    await tap(page, 'Remove it…', 'Remove it for good');
    expect(Object.values(await stored(page))).not.toContain(spoiled);
    await open(page, '/table/');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

/** Chromium then refuses writes as it does with a full disk. No size lifts the limit. */
async function limitStorage(page, quotaSize) {
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(page.url()).origin;
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  return () => devtools.send('Storage.overrideQuotaForOrigin', { origin });
}

test('with storage full the table plays on, says so, offers a backup, and catches up by itself', async ({
  page,
}) => {
  await page.goto('/about/');
  const lift = await limitStorage(page, 1);
  await newNegotiation(page);
  await tap(page, 'Success', 'Success');
  await expectClocks(page, '2 of 4');
  await (await notes(page)).fill('Far down the page');
  await expect(page.getByRole('alert')).toBeInViewport();
  await expect(page.getByRole('alert')).toContainText(/not saving.*full/);
  expect(await downloadedBy(page, button(page.getByRole('alert'), 'Export backup'))).toContain('to 2 of 4');

  await lift();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(JSON.stringify(await stored(page))).toContain('Far down the page');
});

test('an import that does not fit is not called imported, and other saving goes on', async ({ page }) => {
  await page.goto('/about/');
  await limitStorage(page, 300_000);
  await newNegotiation(page);
  const noise = randomBytes(1_000_000).toString('base64');
  await importFile(page, longCampaign(2, 2).replace('She owes', noise));
  await tap(page, 'Add 1 campaign');
  await expect(dialog(page)).toContainText(/was not saved.*full/);
  await tap(page, 'Close', '+1 hour');
  expect(JSON.stringify(await stored(page))).toContain('Skipped 1 hour');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('when site data is cleared, the tab keeps its campaign and offers to save it again', async ({
  page,
}) => {
  await newNegotiation(page);
  await tap(page, 'Success');
  await stored(page);
  await clearSiteData(page);
  await expect(page.getByRole('alert')).toContainText('Only this tab still has “My campaign”');
  await tap(page, 'Success');
  expect(await downloadedBy(page, button(page.getByRole('alert'), 'Export backup'))).toContain('to 2 of 4');
  await tap(page, 'Save it again');
  await stored(page);
  await page.reload();
  await expectClocks(page, '2 of 4');
});

test('two tabs that tap at once lose no tap', async ({ page, context }) => {
  await newNegotiation(page);
  const other = await context.newPage();
  await open(other, page.url());
  const tabs = [page, other];
  await Promise.all(
    tabs.map((tab) =>
      tab.locator('.game-clock button', { hasText: '+1 hour' }).evaluate(async (skip) => {
        for (let tap = 0; tap < 60; tap++)
          await new Promise((resolve) => setTimeout(resolve, 5, skip.click()));
      }),
    ),
  );
  for (const tab of tabs) await expect(tab.locator('.game-clock b')).toHaveText('Day 6, 00:00');
});

test('Undo names the step that another tab took, and shows its tracker', async ({ page, context }) => {
  await newNegotiation(page);
  const other = await context.newPage();
  await open(other, page.url());
  await tap(page, 'All scenes', '+1 week');
  await expect(button(other, 'Undo: Skipped 1 week')).toBeVisible();
  await (await notes(other)).fill('From the other tab');
  await tap(page, 'Undo: Edited the notes, in Negotiation 1');
  await expect(await notes(page)).toHaveValue('');
});

test('in a Safari tab the table says what is in no backup, and how to move to the Home Screen', async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } }),
  );
  await newNegotiation(page);
  await toOverview(page);
  const backups = page.getByRole('region', { name: 'Backups' });
  await expect(backups).toContainText('My campaign: never exported');
  await tap(page, /Home Screen/);
  await expect(dialog(page).getByRole('listitem')).toHaveText([
    /backup/,
    /Add to Home Screen/,
    /Open/,
    /Import backup/,
  ]);
  await downloadedBy(page, button(dialog(page), 'Export backup'));
  await page.reload();
  await expect(backups).toContainText(/last exported [^,]+, \d\d:\d\d(?!,)/);
  await tap(page, '+1 hour');
  await expect(backups).toContainText('and changed since');
});

test.describe('late in the evening, west of Greenwich', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });
  test('a backup is named by the local date', async ({ page }) => {
    await page.clock.setFixedTime(new Date('2027-01-01T06:00:00Z'));
    await open(page, '/table/');
    const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Export backup')]);
    expect(download.suggestedFilename()).toBe('parley-backup-2026-12-31.json');
  });
});

test('Safari on a Mac gives the same warning, whatever it promises to keep', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    navigator.storage.persisted = navigator.storage.persist = async () => true;
  });
  await newNegotiation(page);
  await toOverview(page);
  await expect(page.getByRole('region', { name: 'Backups' })).not.toContainText('Time for a backup');
  for (let step = 0; step < 20; step++) await button(page, '+1 hour').click();
  await expect(page.getByRole('region', { name: 'Backups' })).toContainText(
    /Time for a backup.*Safari deletes a site’s saves after a week/,
  );
  await expect(button(page, /Home Screen/)).toHaveCount(0);
});

test('with several campaigns, a backup holds this one or all, and only those count as exported', async ({
  page,
}) => {
  await newNegotiation(page);
  await tap(page, 'All scenes', 'Campaigns', 'New campaign', 'Close');
  const backups = page.locator('.backups li');
  async function exported(scope) {
    await tap(page, 'Export backup');
    await pick(page, scope);
    return JSON.parse(await downloadedBy(page, button(page, 'Save the file'))).data.campaigns.map(
      ({ head }) => head.name,
    );
  }
  expect(await exported('This campaign')).toEqual(['Campaign 2']);
  await expect(backups).toHaveText([/never exported/, /last exported/]);
  expect(await exported('All campaigns')).toEqual(['Campaign 2', 'My campaign']);
  await expect(backups).toHaveText([/last exported/, /last exported/]);
});

test('a campaign reaches a share sheet that takes only some kinds of file, and imports from there', async ({
  page,
}) => {
  // As Chrome does on Android.
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (!file.name.endsWith('.txt') || file.type !== 'text/plain')
        throw new DOMException('Permission denied', 'NotAllowedError');
      window.shared = [await file.text(), file.name];
    };
  });
  await newNegotiation(page);
  await toOverview(page);
  await tap(page, 'Export backup', 'Send the file');
  const shared = await (await page.waitForFunction(() => window.shared)).jsonValue();
  await wipe(page);
  await importFile(page, ...shared);
  await tap(page, 'Add 1 campaign');
  await expect(page.locator('[data-tracker]')).toHaveCount(1);
});

test('a backup round-trips everything, even re-saved by an editor', async ({ page }) => {
  await open(page, '/table/');
  await importFile(
    page,
    `\ufeff${JSON.stringify(JSON.parse(FROZEN.backup), null, 4).replaceAll('\n', '\r\n')}\r\n`,
  );
  await expect(dialog(page)).toContainText(/(?=.*Harbour.*2 scenes)(?=.*Old roads.*1 scene)/);
  expect(await stored(page)).toEqual({});
  await tap(page, 'Add 2 campaigns');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.reload();
  await importFile(page, FROZEN.backup);
  await expect(dialog(page)).toContainText('Nothing to import');
});

test('a campaign goes to another device and comes back as one campaign', async ({ page, browser }) => {
  const phone = await browser.newPage({ baseURL: test.info().project.use.baseURL });
  async function send(from, to, ...choices) {
    const [download] = await Promise.all([
      from.waitForEvent('download'),
      toOverview(from).then(() => tap(from, 'Export backup', ...choices)),
    ]);
    const file = readFileSync(await download.path(), 'utf8');
    await importFile(to, file);
    return file;
  }
  const time = page.locator('.game-clock b');
  await newNegotiation(page);
  await phone.goto(new URL('/table/', page.url()).href);
  const first = await send(page, phone);
  await tap(phone, 'Add 1 campaign', '+1 day');
  await send(phone, page);
  await tap(page, 'Update');
  await expect(time).toHaveText('Day 2, 00:00');
  await importFile(page, first);
  await expect(dialog(page)).toContainText('came after this copy');
  await tap(page, 'Close', 'Undo');
  await expect(time).toHaveText('Day 1, 00:00');
  await tap(page, '+1 week');
  await send(phone, page);
  await expect(dialog(page)).toContainText(/may each have play.*Day 2.*Skipped 1 day.*Day 8.*Skipped 1 week/);
  await tap(page, 'Use this copy');
  await expect(time).toHaveText('Day 2, 00:00');
  await tap(page, '+1 hour');
  await send(page, phone, 'Save the file');
  await tap(phone, 'Update');
  await tap(page, 'Campaigns');
  await expect(dialog(page).locator('.arrivals')).toContainText(/My campaign.*as it was until.*Day 8/);
  await tap(page, 'Open');
  await expect(time).toHaveText('Day 8, 00:00');
  await tap(page, 'Make this copy the campaign');
  await expect(page.getByRole('region', { name: 'Earlier copy' })).toHaveCount(0);
  await expect(time).toHaveText('Day 8, 00:00');
  await tap(page, 'Campaigns');
  await expect(dialog(page).locator('.arrivals li')).toHaveText([/Day 2, 01:00/]);
  await tap(page, 'Delete…', 'Delete it for good');
  await expect(dialog(page)).not.toContainText('Earlier copies');
  await phone.close();
});

/** Uses up the rest of the quota, in a database that is not Parley's. */
const fillStorage = (page) =>
  page.evaluate(async () => {
    const opening = Object.assign(indexedDB.open('zfiller'), {
      onupgradeneeded: () => opening.result.createObjectStore('noise', { autoIncrement: true }),
    });
    await new Promise((resolve) => (opening.onsuccess = resolve));
    for (let size = 60_000; size > 10;) {
      const writing = opening.result.transaction('noise', 'readwrite');
      writing.objectStore('noise').add(crypto.getRandomValues(new Uint8Array(size)));
      const { type } = await new Promise((resolve) => (writing.oncomplete = writing.onabort = resolve));
      if (type === 'abort') size = Math.floor(size / 4);
    }
  });

test('with storage full, play survives a reload once, and deleting a campaign makes room', async ({
  page,
}) => {
  await page.goto('/about/');
  await limitStorage(page, 1_500_000);
  await newNegotiation(page);
  await importFile(page, longCampaign(2, 2).replace('She owes', randomBytes(600_000).toString('base64')));
  await tap(page, 'Add 1 campaign', 'Campaigns', /^My campaign/);
  await stored(page);
  await fillStorage(page);
  await tap(page, '+1 day', '+1 day');
  await expect(page.getByRole('alert')).toContainText(/not saving.*full/);
  page.on('dialog', (question) => question.accept());
  await page.reload();
  await expect(page.locator('.game-clock b')).toHaveText('Day 3, 00:00');
  await tap(
    page,
    'Campaigns',
    /^A long campaign/,
    'Campaigns',
    'Delete this campaign…',
    'Delete it for good',
  );
  expect(Object.keys(await stored(page)).join()).not.toContain('long');
  await page.reload();
  await expect(page.locator('.game-clock b')).toHaveText('Day 3, 00:00');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('while the database hangs no empty campaign is shown, and the table opens once it answers', async ({
  page,
}) => {
  await newNegotiation(page);
  await stored(page);
  await page.addInitScript(() => {
    const { open: real } = IDBFactory.prototype;
    IDBFactory.prototype.open = function () {
      IDBFactory.prototype.open = real;
      return Object.assign(Object.create(IDBOpenDBRequest.prototype), {
        addEventListener() {},
        removeEventListener() {},
      });
    };
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText(/could not be read.*not answering/, {
    timeout: 10_000,
  });
  await expect(button(page, 'New negotiation')).toBeHidden();
  await expectClocks(page, '0 of 4');
});

test('a cut-off or foreign file is refused with the cause, and changes nothing', async ({ page }) => {
  await seed(page, FROZEN.storage);
  const before = await stored(page);
  for (const [content, cause] of [
    [FROZEN.backup.slice(0, 900), 'cut off'],
    ['{"name":"left-pad"}', 'not a Parley backup'],
  ]) {
    await importFile(page, content);
    await expect(dialog(page).getByRole('alert')).toContainText(cause);
    await tap(page, 'Close');
  }
  expect(await stored(page)).toEqual(before);
});

test('odd names stay text, and do not break the layout', async ({ page }) => {
  for (const name of ['<img src=x onerror=alert(1)>', '🧙‍♀️'.repeat(30), 'الملك \u202eשלום', 'W'.repeat(500)]) {
    await newNegotiation(page);
    await tap(page, 'Scene', 'Add a rival');
    for (const label of ['Title', 'Target’s name', 'Rival’s name']) await field(page, label).fill(name);
    await tap(page, 'Done');
    await offer(page, name, 'Party offers');
    await expect(page.locator('#tracker-title')).toHaveText(name);
    expect(await sidewaysScroll(page)).toBe(0);
    await newAttempt(page, { target: name, outcome: name });
    expect(await sidewaysScroll(page)).toBe(0);
    await toOverview(page);
    expect(await sidewaysScroll(page)).toBe(0);
  }
  await expect(page.locator('main img')).toHaveCount(0);
  const backup = await exportBackup(page);
  await wipe(page);
  await importFile(page, backup);
  await tap(page, 'Add 1 campaign');
  expect(JSON.parse(await exportBackup(page))).toEqual(JSON.parse(backup));
});

test('ten times a long campaign saves, and a tap rewrites only what it changed', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await open(page, '/table/');
  await importFile(page, longCampaign(500, 10_000));
  await tap(page, 'Add 1 campaign');
  await press(page.getByRole('link', { name: /Audience 498/ }));
  const before = await stored(page);
  await tap(page, 'Success', '+1 day');
  await expect(page.getByRole('alert')).toHaveCount(0);
  const after = await stored(page);
  expect(Object.keys(after)).toHaveLength(504);
  expect(
    Object.keys(after)
      .filter((key) => after[key] !== before[key])
      .sort(),
  ).toEqual(['', ':history', ':lineage', ':tracker:t498'].map((part) => `long${part}`));
});
