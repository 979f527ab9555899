import {
  button,
  copiedBy,
  downloadedBy,
  expect,
  field,
  open,
  pagesOf,
  pick,
  press,
  printedBy,
  tap,
  test,
} from './fixtures.ts';
import {
  askWhy,
  dialog,
  expectClocks,
  newNegotiation,
  newTrial,
  notes,
  offer,
  pane,
  setClock,
  standing,
  stored,
  story,
  toOverview,
  underMore,
} from './table-steps.ts';

test('a new negotiation starts at once, and one tap moves the clocks and says why', async ({ page }) => {
  await newNegotiation(page);
  await expectClocks(page, '0 of 4');
  await tap(page, 'Add a Persuasion Clock', 'Weak success');
  await expectClocks(page, '2 of 4', '1 of 2');
  await expect(button(page, 'Weak success')).toHaveText('Weak success +1 Persuasion, +2 Patience, both fill');
  await askWhy(page);
  await expect(story(page).getByRole('link', { name: 'Filling Patience' })).toHaveAttribute(
    'href',
    '/negotiation/filling-patience/',
  );
  await tap(page, 'Strong success');
  await expect(standing(page)).toHaveText('The Party has won');
  await expect(button(page, 'Success')).toHaveCount(0);
});

test('a trial: a rival, undermining, the Target pushing back, and a deal', async ({ page }) => {
  await newNegotiation(page);
  await tap(page, 'Scene', 'Add a rival');
  await field(page, 'Rival’s name').fill('Counsel');
  await tap(page, 'Done');
  for (const clock of [/^Persuasion \d/, /^Persuasion by/]) await setClock(page, clock, 'Size', '3');

  await pick(page, /^Counsel/);
  await tap(page, 'Strong success');
  await pick(page, 'Undermine Counsel');
  await tap(page, 'Success', 'Strong success');
  await expectClocks(page, '3 of 12', '2 of 3', '1 of 3');
  await expect(pane(page)).toContainText('The Party leads by 1 section');
  await pick(page, 'The Target');
  await pick(page, 'Add to Patience');
  await tap(page, 'Strong success');
  await expectClocks(page, '4 of 12', '2 of 3', '1 of 3');

  await offer(page, 'Set us free', 'Party offers');
  await tap(page, 'Counter-offer');
  await page.keyboard.type('Exile');
  await tap(page, 'Target counters', 'Accept the offer');
  await expect(story(page)).toContainText(
    /Counsel: strong success.*The Party offers Set us free.*The Target counters Exile.*Agreed.*leads by 1.*Exile/,
  );
});

test('when both clocks fill the GM is asked, and the Target then has its choices', async ({ page }) => {
  await newNegotiation(page);
  await tap(page, 'Add a Persuasion Clock', 'Failure', 'Failure', 'Success', 'Success');
  await expect(standing(page)).toContainText('Which counts?');
  await tap(page, /^Persuasion: /);
  await expect(standing(page)).toHaveText('The Party has won');
  await tap(page, 'Undo', 'Patience ran out first');
  for (const [choice, ending] of [
    ['Stop listening', 'Stopped listening'],
    ['Start another Conflict', 'Another Conflict began'],
  ]) {
    await tap(page, choice);
    await expect(standing(page)).toHaveText(ending);
    await tap(page, 'Undo');
  }
  await tap(page, 'Make a last offer');
  await expect(button(page, 'Party offers')).toHaveCount(0);
  await tap(page, 'Target offers', 'Turn down');
  await expect(story(page)).toContainText('The last offer was turned down');
  await tap(page, 'Undo', 'Accept the offer');
  await expect(standing(page)).toHaveText('Agreed');
});

test('several Targets, separate Patience, a Timer and the PCs’ Round', async ({ page }) => {
  await newNegotiation(page);
  await tap(page, 'Scene', 'Add a Target', 'Add a rival', 'Add a Timer Clock');
  await press(page.getByText('The Party:'));
  await tap(page, 'Add a PC', 'Add a PC');
  await tap(page.getByRole('group', { name: /^Rival/ }), /^Options/);
  await page.getByLabel('Has a separate Patience Clock').check();
  await field(page, 'PC 2’s name').fill('Tam');
  await tap(page, 'Done');
  await pick(page.getByRole('group', { name: 'To whom?' }), 'Target 2');
  await pick(page, 'Tam');
  await tap(page, 'Weak failure');
  await pick(page, /^The rival/);
  await tap(page, 'Success');
  await setClock(page, /^Timer/, 'Sections filled', '4');
  await expectClocks(page, '0 of 4', '2 of 4', '0 of 2', '1 of 2', '1 of 4', '4 of 4');
  await expect(standing(page)).toContainText('Time is up');
  await expect(page.getByRole('radio', { name: /acted/ })).toHaveAccessibleName(/^Tam/);
  await tap(page, /^Next Round/);
  await expect(page.getByRole('radio', { name: /acted/ })).toHaveCount(0);
});

test('the Target spoken to is remembered, and one running out is announced', async ({ page }) => {
  await newNegotiation(page);
  await tap(page, 'Scene', 'Add a Target');
  await page.keyboard.type('Jury');
  await tap(page, 'Done');
  await pick(page.getByRole('group', { name: 'To whom?' }), 'Jury');
  await page.reload();
  await tap(page, 'Weak failure', 'Weak failure');
  await expectClocks(page, '0 of 4', '4 of 4');
  await expect(standing(page)).toContainText('Jury is out of Patience');
  await expect(
    page.getByRole('group', { name: 'To whom?' }).getByRole('radio', { disabled: false }),
  ).toHaveAccessibleName('To Target 1');
  await tap(page, 'Start another Conflict');
  await expect(standing(page)).toHaveText('Another Conflict began');
});

test('Checks keep going to the same Target when an earlier one is removed', async ({ page }) => {
  await newNegotiation(page);
  await tap(page, 'Scene', 'Add a Target', 'Add a Target', 'Done');
  await pick(page.getByRole('group', { name: 'To whom?' }), 'Target 2');
  await tap(page, 'Failure', /^Patience of Target 1/, 'Remove this Target', 'Failure');
  await expectClocks(page, '2 of 4', '0 of 4');
});

test('the GM’s amounts last for one Check, and a bad number is named', async ({ page }) => {
  await newNegotiation(page);
  await tap(page, 'Add a Persuasion Clock');
  await tap(page, 'More for this scene');
  await press(page.getByText('Change the amounts'));
  await field(page, 'Patience to fill').fill('-1');
  await expect(dialog(page).getByRole('alert')).toContainText('“-1”');
  await field(page, 'Patience to fill').fill('0');
  await field(page, 'Persuasion to fill or empty').fill('1');
  await tap(page, 'Close', 'Failure', 'Failure');
  await expectClocks(page, '1 of 4', '1 of 2');
  await tap(page, /^Patience 1/);
  await field(page, 'Size').fill('1e9');
  await expect(dialog(page).getByRole('alert')).toContainText('“1e9”');
});

for (const [path, clocks, says] of [
  [
    'negotiation/filling-persuasion/?patience=6&checks=weak-success,success',
    ['3 of 6', '2 of 3'],
    'The Party: success',
  ],
  ['negotiation/patience-size/?sizing-persuasion=5', ['0 of 4', '0 of 5'], 'Sent from the book'],
  ['negotiation/comparing-clocks/?rival-filled=4', ['0 of 4', '2 of 6', '4 of 6'], 'The rival leads by 2'],
  ['influence/coercion-clock/?threat=trivial', ['0 of 8'], 'To threaten'],
  [
    'influence/setup/?action=bluff&risk=safe&second-ability=wits',
    ['0 of 4'],
    /To bluff.*speech.*wits.*Risk.4/,
  ],
  ['influence/cooldown/?demand=severe&hours=20', ['0 of 4'], 'Wait 4 hours'],
]) {
  test(`a result is sent to the table once: ${path}`, async ({ page }) => {
    await open(page, `/${path}`);
    await page.getByRole('link', { name: 'Send to the table' }).click();
    await expectClocks(pane(page), ...clocks);
    await page.reload();
    await expect(pane(page)).toContainText(says);
    await expect(page.locator('[data-tracker]')).toHaveCount(1);
  });
}

test('a bad link from the book is named, and adds nothing', async ({ page }) => {
  await open(page, '/table/?new=scene&patience=99');
  await expect(dialog(page)).toContainText('“99”');
  expect(await stored(page)).toEqual({});
});

test('a number too large for a clock counts once the size is raised, and trying a size loses nothing', async ({
  page,
}) => {
  await newNegotiation(page);
  await tap(page, 'Add a Persuasion Clock', /^Persuasion/);
  for (const [name, text, reading] of [
    ['Sections filled', '5', '0 of 2'],
    ['Size', '8', '5 of 8'],
    ['Size', '2', '2 of 2'],
    ['Size', '8', '5 of 8'],
  ]) {
    await field(page, name).fill(text);
    await page.keyboard.press('Enter');
    await expectClocks(page, '0 of 4', reading);
  }
});

test('the picked rival and Target get the Check and the offer, whoever is added', async ({ page }) => {
  await newNegotiation(page);
  await tap(page, 'Scene', 'Add a rival', 'Add a Target', 'Done');
  await pick(page, /^The rival/);
  await pick(page.getByRole('group', { name: 'To whom?' }), 'Target 2');
  await tap(page, 'Scene', 'Add a Timer Clock', 'Done', 'Success');
  await expectClocks(page, '0 of 12', '1 of 4', '0 of 5', '1 of 2', '0 of 4');
  await tap(page, 'Undo');
  await expect(page.getByRole('radio', { name: /^The rival/ })).toBeChecked();
  await tap(page, 'Offer', 'Party offers to Target 2');
  await expect(page.getByText('On offer from the Party to Target 2')).toBeVisible();
});

test('prepared terms show as they are earned, stay private, and go on offer in one tap', async ({ page }) => {
  await newNegotiation(page);
  await tap(page, 'Add a Persuasion Clock', 'Scene');
  await field(page, 'What the Party wants').fill('A way in');
  await field(page, 'With 1 of 2 filled').fill('Half the bribe');
  await page.getByLabel(/^Last offer/).fill('Leave your swords');
  await tap(page, 'Done', 'Success');
  await expect(story(page)).toContainText(/Earned so far.*Half the bribe/);
  const turn = () => copiedBy(page, button(page, 'Copy this turn'));
  expect(await turn()).toMatch(/^(?!.*bribe).*The Party wants: A way in/s);
  await tap(page, 'Offer these');
  expect(await turn()).toMatch(/^(?!.*success).*On offer from the Target: Half the bribe/s);
  await tap(page, 'Turn down', 'Weak failure', 'Failure');
  await expect(story(page)).toContainText(/Earned so far.*Half the bribe.*Your last offer/);
  await press(button(page, 'Offer these').last());
  await tap(page, 'Accept the offer');
  await expect(story(page)).toContainText(/Agreed.*Leave your swords/);
});

test('a campaign leaves a journal', async ({ page }) => {
  await newTrial(page);
  await tap(page, 'Success');
  await press(await underMore(page, 'Export journal'));
  expect(await copiedBy(page, button(page, 'Copy'))).toMatch(/^# The trial of the salt smugglers/m);
  await tap(dialog(page), 'Close', 'Close');
  await toOverview(page);
  await tap(page, 'Campaigns', 'Export journal');
  expect(await downloadedBy(page, button(page, 'Save the file'))).toMatch(
    /^# My campaign.*## Cast.*The Party: success/s,
  );
});

test('Print, and the browser’s own, put the tracker on paper as it now stands', async ({ page }) => {
  await newTrial(page);
  await (await notes(page)).fill(`${'The judge owes the guild. '.repeat(80)}The end.`);
  await tap(page, 'Done', 'Success');
  expect(await printedBy(page, await underMore(page, 'Print'))).toMatch(
    /^(?=.*Weak failure)(?=.*The end\.).*The trial.*Judge Aldemar, the Target.*1 of 4/is,
  );
  await tap(page, 'Failure');
  expect(await pagesOf(page)).toBeGreaterThan(0);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('main')).toHaveText(/The trial.*2 of 4/is, {
    useInnerText: true,
  });
});
