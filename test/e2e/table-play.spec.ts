import {
  button,
  compose,
  expect,
  field,
  holdBack,
  LAPTOP,
  open,
  pick,
  press,
  SAFARI,
  tap,
  test,
} from './fixtures.ts';
import {
  addParty,
  askWhy,
  dialog,
  expectClocks,
  newAttempt,
  newScene,
  newTrial,
  pane,
  stored,
  toOverview,
} from './table-steps.ts';

const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

async function expectOneScreen(page, parts) {
  const [bar] = await boxesOf(page.locator('.undo-bar'));
  expect(await page.evaluate(() => scrollY)).toBe(0);
  for (const { bottom } of await boxesOf(page.locator(parts))) expect(bottom).toBeLessThanOrEqual(bar.top);
}

for (const viewport of [SAFARI, LAPTOP]) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({ viewport });

    test('a trial is one screen, where no roll moves a control and the clocks stay in sight', async ({
      page,
    }) => {
      await newTrial(page);
      await field(page, 'Terms').fill('A fine of 200 crowns, and the barge is forfeit with all her cargo');
      await tap(page, 'Judge Aldemar offers');
      await page.evaluate(() => scrollTo(0, 0));
      const controls = page.locator(
        '.play :is(.round button, .rolls button, .who label, .strip), .offer, .undo',
      );
      const before = await boxesOf(controls);
      await tap(page, 'Tick the Timer');
      await pick(page, /^Judge/);
      await tap(page, 'Failure');
      await pick(page, 'Tam');
      await tap(page, 'Success');
      await expectClocks(page, '1 of 4', '1 of 2', '0 of 2', '1 of 4');
      await expectOneScreen(page, '.clock-button, .offer, .headline, .rolls, .latest .strip');
      await tap(page, 'Success');
      await expect(page.locator('.headline')).toHaveText('Persuaded');
      expect(await boxesOf(controls)).toEqual(before);

      await button(page, 'Delete').scrollIntoViewIfNeeded();
      for (const clock of await page.locator('.clock').all())
        await expect(clock).toBeInViewport({ ratio: 1 });
    });

    test('a haggle with long stakes is one screen too', async ({ page }) => {
      await newTrial(page);
      await open(page, '/table/?new=ready&scene=last-mule');
      await expectClocks(page, '0 of 4');
      await expectOneScreen(page, '.clock-button, .offer, .rolls, .latest .strip');
    });

    test('an attempt is one screen, with its wait and its skip', async ({ page }) => {
      await newTrial(page);
      await newAttempt(page, { picks: ['Severe'] });
      await tap(page, 'Perfect success');
      await expectOneScreen(page, '.beside, .rolls, .round, .latest .strip');
    });

    test('each row of the list has its words beside its clock, and within its box', async ({ page }) => {
      await newScene(page);
      await newAttempt(page, {
        outcome: 'Buy the forged trinket at full price, and say nothing of it to the guild',
      });
      await toOverview(page);
      await expect(page.locator('.row')).toHaveCount(2);
      for (const row of await page.locator('.row').all()) {
        const [[box], [pie, ...lines]] = await Promise.all([row, row.locator('.pie, b, small')].map(boxesOf));
        for (const line of lines) {
          expect(line.left - pie.right).toBeGreaterThan(0);
          expect(line.left - pie.right).toBeLessThan(24);
          expect(line.right).toBeLessThan(box.right);
        }
      }
    });
  });
}

async function tapTwice(page, name) {
  const control = button(page, name);
  await control.scrollIntoViewIfNeeded();
  await page.waitForTimeout(400);
  const { x, y, width, height } = await control.boundingBox();
  // The events carry their own times, so that a busy machine cannot stretch the gap.
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const gap of [0, 0.15]) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      const place = { x: x + width / 2 + gap * 40, y: y + height / 2 };
      await devtools.send('Input.dispatchMouseEvent', {
        type,
        ...place,
        button: 'left',
        clickCount: 1,
        timestamp: start + gap,
      });
    }
    await page.waitForTimeout(150);
  }
}

const stepsTaken = async (page) =>
  Object.entries(await stored(page))
    .filter(([key]) => key.endsWith(':history'))
    .flatMap(([, text]) => JSON.parse(text).data.undo).length;

test('a double tap does one thing, but time and steppers count every tap', async ({ page }) => {
  async function expectSteps(steps, ...names) {
    for (const name of names) {
      const before = await stepsTaken(page);
      await tapTwice(page, name);
      expect(await stepsTaken(page), name).toBe(before + steps);
    }
  }
  await open(page, '/table/');
  await expectSteps(1, 'New negotiation', 'Add a Persuasion Clock', 'Weak failure');
  await tap(page, 'Set-up');
  await expectSteps(1, 'Add a PC', /^Next Round/, 'The Party offers', 'Success', 'Success');
  await expect(pane(page)).toContainText('Which counts?');
  await tap(page, /^Patience \d/);
  await expectSteps(2, 'Raise: Size');
  await tap(page, 'Close');
  await newAttempt(page, { picks: ['Coercion', 'Severe'] });
  await expectSteps(1, 'Limited success', 'Skip until this one is ready', 'Perfect success');
  await expectSteps(2, '+1 hour');
});

test('Back closes a dialog and no more, and a closed dialog leaves nothing in the history', async ({
  page,
}) => {
  await newScene(page);
  await tap(page, 'All trackers', 'Other…');
  await expect(field(page, 'Days')).toBeFocused();
  await page.goBack();
  await expect(page.locator('dialog[open]')).toHaveCount(0);
  await tap(page, '+1 hour', 'Campaigns', 'Delete this campaign…');
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Campaigns');
  await tap(page, 'Close');
  await page.waitForFunction(() => !history.state);
  await page.goBack();
  await expect(pane(page)).toBeVisible();
});

test('a cited rule opens over the table, and the header’s link comes back to the open tracker', async ({
  page,
}) => {
  await newScene(page);
  await tap(page, 'Add a Persuasion Clock', /^Persuasion/, 'Raise: Size');
  await expect(dialog(page)).toContainText('outright 13%');
  await press(dialog(page).getByRole('link').first());
  await expect(page.locator('#preview')).toBeVisible();
  await page.locator('#preview-link').click();
  await expect(page).toHaveURL(/persuasion-clock/);
  await page.getByRole('link', { name: 'Table', exact: true }).click();
  await expectClocks(page, '0 of 4', '0 of 3');
});

test('the log is the story of play, with the GM’s own lines', async ({ page }) => {
  await newTrial(page);
  await tap(page, 'Weak failure');
  await askWhy(page);
  await field(page, 'Your line about this roll').fill('The gallery jeers');
  await page.reload();
  await expect(page.locator('.log summary')).toHaveText([
    /weak failure The gallery jeers/,
    '2 changes by hand',
    'The scene is set',
  ]);
  await tap(page, 'Run again');
  await expectClocks(page, '0 of 4', '0 of 2', '0 of 2', '0 of 4');
  await toOverview(page);
  await expect(page.getByRole('list', { name: 'Prepared' })).toContainText('The trial');
});

test('an NPC is typed once, brings their Challenge and notes, and is renamed everywhere', async ({
  page,
}) => {
  await newAttempt(page, { picks: ['Daunting'] });
  await field(page, 'About Elias, for your eyes only').fill('Owes the guild');
  await tap(page, 'All trackers', 'New influence attempt');

  await field(page, 'Instigator').fill('Tam');
  await field(page, 'Target').fill('élias');
  await expect(page.getByRole('option')).toHaveText(['New: élias', /^Elias NPC · Owes/]);
  await press(page.getByRole('option', { name: /^Elias/ }));
  await tap(page, 'Done');
  await expect(pane(page)).toContainText(/Challenge.20/);
  await expect(field(page, 'About Elias, for your eyes only')).toHaveValue('Owes the guild');
  await tap(page, 'Perfect success');

  await tap(page, 'All trackers', 'Cast');
  await press(dialog(page).getByText('Elias'));
  await field(page, 'Name').fill('Elias Thorne');
  await page.goBack();
  await pick(page, 'By NPC');
  await expect(page.getByRole('list', { name: 'Elias Thorne' }).getByRole('link')).toHaveText([
    /Finn → Elias Thorne/,
    /Tam → Elias Thorne/,
  ]);
  await tap(page, 'Other…');
  await field(page, 'Days').fill('31');
  await tap(page, 'Skip 31 days', 'Skip 31 days anyway');
  await expect(page.locator('.summary')).toHaveText(/Can act: .*Finn.*Lapsed: Tam → Elias Thorne/);
});

test('the table is on screen before its script, and taps made meanwhile count', async ({ page }) => {
  const release = await holdBack(page, '**/_astro/*.js');
  await page.goto('/table/', { waitUntil: 'commit' });
  await tap(page, '+1 hour', '+1 hour', 'New influence attempt');
  release();
  await expect(field(page, 'Target')).toBeVisible();
  await expect(page.locator('.game-clock b')).toHaveText('Day 1, 02:00');
});

test('correcting a name and recasting a part are two things, and Escape drops either', async ({ page }) => {
  await newAttempt(page, { target: 'guard' });
  await field(page, 'About guard, for your eyes only').fill('Asleep');
  await tap(page, 'Set-up');
  const target = page.getByRole('group', { name: 'Target', exact: true });
  async function enter(action, name, key) {
    await tap(target, action);
    await field(page, 'Target').fill(name);
    await page.keyboard.press(key);
  }
  for (const action of ['Correct the name', 'Someone else']) await enter(action, 'Oops', 'Escape');
  await enter('Correct the name', 'Guard', 'Enter');
  await expect(field(page, 'About Guard, for your eyes only')).toHaveValue('Asleep');
  await enter('Someone else', 'Guard', 'End');
  await press(page.getByRole('option', { name: 'New: Guard' }));
  await expect(field(page, 'About Guard (2), for your eyes only')).toHaveValue('');
  await enter('Someone else', 'Gu', 'End');
  await page.reload();
  await expect(page.locator('#tracker-title')).toHaveText('Finn → Guard (2)');
});

test('no key of an input method picks or submits a name', async ({ page }) => {
  await open(page, '/table/');
  await tap(page, 'Cast');
  await field(page, 'New NPC').focus();
  await compose(page, 'はる', 'ArrowDown', 'Enter', 'Escape');
  await page.keyboard.insertText('春香');
  await expect(page.locator('.cast li')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await expect(page.locator('.cast li')).toHaveText(['春香']);
});

test('the tap that ends a rename lands on the person that it was meant for', async ({ page }) => {
  await addParty(page);
  await tap(page, 'Cast');
  await dialog(page).getByText('Finn').click();
  await field(page, 'Name').fill('Zed');
  await page.locator('.cast summary', { hasText: 'Mirabel' }).click({ delay: 80 });
  await expect(field(page, 'Name').last()).toHaveValue('Mirabel');
  await expect(page.locator('.cast summary')).toHaveText(['Zed', 'Mirabel', 'Tam Oakhollow', 'Ysolde']);
});
