import {
  button,
  compose,
  downloadedBy,
  expect,
  field,
  holdBack,
  LAPTOP,
  open,
  pick,
  press,
  SAFARI,
  sidewaysScroll,
  tap,
  test,
} from './fixtures.ts';
import {
  addParty,
  askWhy,
  dialog,
  expectClocks,
  newAttempt,
  newNegotiation,
  newTrial,
  pane,
  putOnTable,
  stored,
  story,
  toOverview,
} from './table-steps.ts';

const target = (page) => page.getByRole('group', { name: 'Target', exact: true });

const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

/** The page does not scroll, and each part is whole and in sight. */
async function expectOneScreen(page, parts) {
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBeLessThanOrEqual(
    0,
  );
  expect(await page.locator(parts).count()).toBeGreaterThan(2);
  for (const part of await page.locator(parts).all()) await expect(part).toBeInViewport({ ratio: 0.99 });
}

for (const viewport of [SAFARI, LAPTOP]) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({ viewport });

    test('a whole trial is played without scrolling, and no roll moves a control', async ({ page }) => {
      await addParty(page);
      await putOnTable(page, 'drowned-bell');
      await tap(page, 'Scene', 'Add a Timer Clock', 'Done');
      const PLAY = '.clock-button, .standing-line, .dock :is(button, label):visible';
      const controls = page.locator('.dock :is(.rolls button, .who label, .tools button)');
      const before = await boxesOf(controls);
      await expectOneScreen(page, `${PLAY}, .cue`);
      await tap(page, 'Tell the players', 'Offer these', 'Tick the Timer');
      await pick(page, /^Tam/);
      await tap(page, 'Strong success');
      await expectOneScreen(page, `${PLAY}, .cue, .offer`);
      await expect(story(page)).toContainText(/works off a fine.*On offer from.*branded and banished/);
      await tap(page, 'Counter-offer');
      await page.keyboard.type('A month to find who did it');
      await expectOneScreen(page, '.offer, .dock :is(textarea, button):visible');
      await tap(page, 'Party counters', 'Turn down');
      await pick(page, /^Advocate/);
      await tap(page, 'Success', 'Offer these');
      await expectOneScreen(page, `${PLAY}, .offer`);
      expect(await boxesOf(controls)).toEqual(before);
      await pick(page, /^Advocate/);
      await tap(page, 'Success');
      await expectOneScreen(page, `${PLAY}, .ending, .cue:has-text("salt pans")`);
      await expect(page.locator('.dock').getByRole('button', { disabled: true })).toHaveText([/^Redo/]);
    });

    test('an attempt is one screen, whose cues come with ticks and days', async ({ page }) => {
      await addParty(page);
      await putOnTable(page, 'ninth-heir');
      await expectOneScreen(page, '.attempt-clock, .dock button:visible');
      await tap(page, 'Critical success');
      await expectOneScreen(page, '.attempt-clock, .dock button:visible, .cue:has-text("At 2 ticks")');
      await tap(page, 'Other…');
      await field(page, 'Days').fill('90');
      await tap(page, 'Skip 90 days');
      await expect(dialog(page)).toContainText('nurse');
      await tap(dialog(page), /^Skip/);
      await expect(story(page)).toContainText('nurse');
    });

    test('each row of the list has its words beside its clock, and within its box', async ({ page }) => {
      await newNegotiation(page);
      await newAttempt(page, {
        outcome: 'Buy the forged trinket at full price, and say nothing of it to the guild',
      });
      await toOverview(page);
      await expect(page.locator('.row')).toHaveCount(2);
      for (const row of await page.locator('.row').all()) {
        const [[box], [pie], lines] = await Promise.all(
          [row, row.locator('.pie'), row.locator('b, small')].map(boxesOf),
        );
        for (const line of lines) {
          expect(line.left - pie.right).toBeGreaterThan(0);
          expect(line.left - pie.right).toBeLessThan(32);
          expect(line.right).toBeLessThanOrEqual(box.right);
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
  await tap(page, 'Scene');
  await press(page.getByText('The Party:', { exact: true }));
  await expectSteps(1, 'Add a PC');
  await tap(page, 'Done', 'Offer');
  await expectSteps(1, 'Party offers', /^Next Round/, 'Success', 'Success');
  await expect(pane(page)).toContainText('Which counts?');
  await tap(page, /^Patience \d/);
  await expectSteps(2, 'Raise: Size');
  await tap(page, 'Close');
  await newAttempt(page, { picks: ['Threaten', 'Severe'] });
  await expectSteps(1, 'Limited success', /^Skip \d/, 'Perfect success');
  await expectSteps(2, '+1 hour');
});

test('Back closes a dialog and no more, and a closed dialog leaves nothing in the history', async ({
  page,
}) => {
  await newNegotiation(page);
  await tap(page, 'All scenes', 'Other…');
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
  await newNegotiation(page);
  await tap(page, 'Add a Persuasion Clock', /^Persuasion/, 'Raise: Size');
  await expect(dialog(page)).toContainText('outright 13%');
  await tap(page, 'Close', 'Failure');
  await askWhy(page);
  await press(story(page).getByRole('link', { name: 'Filling Patience' }));
  await expect(page.locator('#preview')).toBeVisible();
  await page.locator('#preview-link').click();
  await expect(page).toHaveURL(/filling-patience/);
  await page.getByRole('link', { name: 'Table', exact: true }).click();
  await expectClocks(page, '1 of 4', '0 of 3');
});

test('the log is the story of play, with the GM’s own lines', async ({ page }) => {
  await newTrial(page);
  await tap(page, 'Weak failure');
  await askWhy(page);
  await field(page, 'Your private note').fill('The gallery jeers');
  await page.reload();
  await expect(story(page).locator('summary')).toHaveText([
    'The scene is set',
    /weak failure.*The gallery jeers/,
  ]);
  await tap(page, 'More for this scene', 'Run again');
  await expectClocks(page, '0 of 4', '0 of 2', '0 of 2', '0 of 4');
  await toOverview(page);
  await expect(page.getByRole('list', { name: 'Prepared' })).toContainText('The trial');
});

test('an NPC is typed once, brings their Challenge and notes, and is renamed everywhere', async ({
  page,
}) => {
  await newAttempt(page, { picks: ['Daunting'] });
  await tap(page, 'Scene');
  await tap(target(page), /^Options/);
  await field(page, 'About Elias, for your eyes only').fill('Owes the guild');
  await tap(page, 'All scenes', 'New influence attempt');

  await field(page, 'Instigator').fill('Tam');
  await field(page, 'Target').fill('élias');
  await expect(page.getByRole('option')).toHaveText(['New: élias', /^Elias NPC · Owes/]);
  await press(page.getByRole('option', { name: /^Elias/ }));
  await tap(page, 'Done', 'Scene');
  await expect(pane(page)).toContainText('Your notes: Owes the guild');
  await tap(page, 'Done');
  await expect(story(page)).toContainText(/Challenge.20/);
  await tap(page, 'Perfect success');

  await tap(page, 'All scenes', 'Cast');
  await press(dialog(page).getByText('Elias'));
  await field(page, 'Name').fill('Elias Thorne');
  await page.goBack();
  await tap(page, 'Cast');
  await press(dialog(page).getByText('Elias Thorne'));
  await expect(page.getByRole('list', { name: 'Their scenes' }).getByRole('button')).toHaveText([
    /Tam → Elias Thorne/,
    /Finn → Elias Thorne/,
  ]);
  await tap(page, /^Finn → Elias/);
  await expect(page.locator('#tracker-title')).toHaveText('Finn → Elias Thorne');
  await toOverview(page);
  await tap(page, 'Other…');
  await field(page, 'Days').fill('31');
  await tap(page, 'Skip 31 days', 'Skip 31 days anyway');
  await expect(page.getByRole('link', { name: /^Tam → Elias Thorne/ })).toContainText('lapsed on Day 31');
});

test('the table is on screen before its script, and taps made meanwhile count', async ({ page }) => {
  const release = await holdBack(page, '**/_astro/*.js');
  await page.goto('/table/', { waitUntil: 'commit' });
  await tap(page, '+1 hour', '+1 hour', 'New influence attempt');
  release();
  await expect(field(page, 'Target')).toBeVisible();
  await expect(page.locator('.game-clock b').first()).toHaveText('Day 1, 02:00');
});

test('correcting a name and recasting a part are two things, and Escape drops either', async ({ page }) => {
  await newAttempt(page, { target: 'guard' });
  await tap(page, 'Scene');
  const unfold = async () =>
    (await button(target(page), 'Someone else').isVisible()) || tap(target(page), /^Options/);
  await unfold();
  await field(page, 'About guard, for your eyes only').fill('Asleep');
  async function enter(action, name, key) {
    await unfold();
    await tap(target(page), action);
    await field(page, 'Target').fill(name);
    await page.keyboard.press(key);
  }
  for (const action of ['Correct the name', 'Someone else']) await enter(action, 'Oops', 'Escape');
  await enter('Correct the name', 'Guard', 'Enter');
  await unfold();
  await expect(field(page, 'About Guard, for your eyes only')).toHaveValue('Asleep');
  await enter('Someone else', 'Guard', 'End');
  await press(page.getByRole('option', { name: 'New: Guard' }));
  await unfold();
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

test('with large text or a keyboard, nothing of the story is cut, and the field stays in sight', async ({
  page,
}) => {
  await putOnTable(page, 'drowned-bell');
  await tap(page, 'Offer these', 'Counter-offer');
  await page.setViewportSize({ width: 390, height: 340 });
  await expectOneScreen(page, '.offer, .dock :is(textarea, button):visible');
  await page.setViewportSize(SAFARI);
  await tap(page, 'Cancel');
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await tap(page, 'Accept the offer');
  await expect(story(page)).toContainText(/Agreed.*branded and banished/);
  expect(await sidewaysScroll(page)).toBe(0);
});

test('a GM who comes back is offered their table, and lands on its list', async ({ page }) => {
  await page.setViewportSize(LAPTOP);
  await open(page, '/');
  await expect(page.getByRole('link', { name: 'Continue at your table' })).toHaveCount(0);
  await open(page, '/table/');
  await press(page.getByRole('link', { name: /^The last mule/ }));
  await press(page.getByRole('link', { name: 'Put it on the table' }));
  await tap(page, 'Success');
  await open(page, '/');
  await press(page.getByRole('link', { name: 'Continue at your table' }));
  await expect(page.getByRole('list', { name: 'In play' })).toContainText(
    /The last mule.*Still talking.*1 of 4/,
  );
  await expect(pane(page)).toHaveCount(0);
  await tap(page, 'Campaigns', 'Export journal');
  await pick(page, 'The last evening');
  expect(await downloadedBy(page, button(page, 'Save the file'))).toMatch(/last mule.*success/s);
});
