import {
  answer,
  button,
  copiedBy,
  downloadedBy,
  expect,
  field,
  open,
  pick,
  press,
  result,
  tap,
  test,
} from './fixtures.ts';
import {
  releasedLink,
  askWhy,
  dialog,
  expectClocks,
  newNegotiation,
  openHouseRules,
  pane,
  story,
} from './table-steps.ts';

const SIZING = '/negotiation/patience-size/';
const FREE = /costs no Patience/;
const WORDS = '<b>@everyone</b> may be *asked*, once.';

const otherRules = (page) => page.locator('.other-rules');

async function chooseFreeSuccess(page) {
  await open(page, '/rulings/success-costs-patience/');
  await pick(page, FREE);
}

async function writeRule(page, start, text) {
  await tap(page, start);
  await page.keyboard.insertText(text);
  await tap(page, 'Save');
}

async function shared(page, name) {
  await tap(page, /^Share/);
  return copiedBy(page, button(page, name));
}

test('a choice reaches the calculators and the card, ahead of the default', async ({ page }) => {
  await open(page, '/negotiation/');
  await expect(page.getByRole('main').getByText('House rule').filter({ visible: true })).toHaveCount(0);
  await chooseFreeSuccess(page);
  await open(page, '/negotiation/how-to-play/');
  await expect(page.locator('li:has(.house-rule)')).toHaveText(
    /^\s*House rule: .*costs no Patience.*The default: Each Check/,
  );
  await open(page, '/negotiation/example/');
  await expect(page.getByText('keeps the site’s default rulings')).toBeVisible();
  await open(page, SIZING);
  await expect(result(page)).toContainText(/66%.*House rule.*costs no Patience.*The default/);
  await expect(otherRules(page)).toHaveCount(0);
  await tap(page, 'Raise: Persuasion size');
  await expect(page).toHaveURL(/success-costs-patience=no/);
});

test('a link gives every reader the same answer, and says when that is not by their own rules', async ({
  page,
}) => {
  await chooseFreeSuccess(page);
  await open(page, SIZING);
  const link = await copiedBy(page, button(page, 'Copy link to result'));
  await open(page, `${SIZING}?sizing-persuasion=3`);
  await expect(answer(page)).toContainText('13%');
  await expect(otherRules(page)).toContainText('uses the defaults');
  await tap(page, 'Use my own');
  await expect(answer(page)).toContainText('66%');
  await page.evaluate(() => localStorage.clear());
  await open(page, link);
  await expect(answer(page)).toContainText('66%');
  await expect(otherRules(page)).toContainText('a link’s house rules');
  await tap(page, 'Use my own');
  await expect(answer(page)).toContainText('13%');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await open(page, `${SIZING}?Success-Costs-Patience=never`);
  await expect(answer(page)).toHaveText(/^The house rule “success-costs-patience” can’t be “never”/);
});

test('after a choice on a ruling’s page, Back keeps the picks and offers the new rule', async ({ page }) => {
  await open(page, '/influence/cooldown/');
  await pick(page, 'No segments');
  await result(page)
    .getByRole('link', { name: /^Ruling/ })
    .click();
  await pick(page, /one Social Action an hour/);
  await expect(otherRules(page)).toHaveCount(0);
  await page.goBack();
  await expect(answer(page)).toContainText('You may act now');
  await tap(page, 'Use my own');
  await expect(answer(page)).toContainText('wait 1 hour');
  await expect(page.locator('.extra-row')).toHaveText(/House rule: one Social Action per hour/);
});

test('a page with no inputs follows a choice made in another tab', async ({ page, context }) => {
  await open(page, '/negotiation/how-to-play/');
  await chooseFreeSuccess(await context.newPage());
  await expect(page.locator('.house-rule')).toContainText(FREE);
});

test('a ruling leads with the table’s answer on its page, and in its quote, link, preview, print and search result', async ({
  page,
}) => {
  const leads = /House rule:(\*\*)? A failed roll starts no cooldown[^]*The default:[^]*Yes\. You keep/;
  await open(page, '/rulings/failure-counts/');
  await pick(page, /starts no cooldown/);
  await expect(page.getByRole('article')).toContainText(leads);
  expect(await shared(page, /Markdown quote/)).toMatch(new RegExp(`${leads.source}[^]*failure-counts=no>$`));
  const link = await shared(page, 'Copy link');

  await open(page, '/rulings/counting-cooldown/');
  await expect(page.getByRole('article')).toContainText('assumes the default for “Failed rolls”');
  await open(page, '/search/?q=does a failed roll count');
  await expect(page.locator('.hit[href*=failure-counts]')).toContainText(leads);
  await open(page, '/influence/');
  await page.locator('.how-to-play a[href*=failure-counts]').focus();
  await expect(page.locator('#preview')).toContainText(leads);
  expect(await downloadedBy(page, page.getByRole('link', { name: 'Download as Markdown' }))).toMatch(leads);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('#cooldown')).toContainText(leads, { useInnerText: true });

  await page.evaluate(() => localStorage.clear());
  await open(page, link);
  await expect(page.getByRole('article')).toContainText(leads);
});

test('the cheat sheet follows every house rule, and still prints each system on one side', async ({
  page,
}) => {
  await open(
    page,
    '/cheat-sheet/?success-costs-patience=no&both-clocks-fill=patience&emptying-amount=strong-two&failure-counts=no&after-discovery=reset&no-segment-cooldown=hour&month=32',
  );
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.columns .house-rule')).toHaveCount(7);
  await expect(page.locator('main')).toContainText('Persuasion 4 is an even scene');
  await expect(page.locator('main')).toContainText(
    'House rule: A month is 32 days.The default: A month is 30 days.',
  );
  for (const format of ['A4', 'Letter'])
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type\s*\/Page\b/g), format).toHaveLength(
      2,
    );
});

test('rules in a table’s own words show wherever its rules do, and stay text', async ({ page }) => {
  await open(page, '/rulings/player-targets/');
  await tap(page, 'Answer it your own way');
  await page.keyboard.insertText('x'.repeat(1001));
  await expect(page.getByText('the limit is 1000')).toBeVisible();
  await page.getByRole('textbox').fill(` ${WORDS}\n`);
  await tap(page, 'Save');
  await expect(page.locator('.house-rule')).toContainText(
    `House rule: ${WORDS} The calculators and the table do not apply this.`,
  );
  expect(await shared(page, /Markdown quote/)).toMatch(
    /House rule:\*\* \\<b>@\u200beveryone[^]*The default:[^]*#words=/,
  );
  await open(page, '/rulings/');
  await writeRule(page, 'Add a rule of your own to Influence', 'Bribes lower the Challenge.');
  for (const path of ['/influence/how-to-play/', '/cheat-sheet/', '/house-rules/']) {
    await open(page, path);
    await expect(page.locator('.house-rule:visible')).toContainText([WORDS, 'Bribes lower the Challenge.']);
  }
});

test('“Our table’s rules” changes nothing until asked, shows what it would replace, and can be undone', async ({
  page,
}) => {
  await chooseFreeSuccess(page);
  await page.getByRole('main').getByRole('link', { name: 'Our table’s rules' }).click();
  await field(page, 'Your table’s name (optional)').fill('<b>@everyone</b> & co');
  await page.getByText('Change or add a rule').click();
  await writeRule(page, 'Add a rule of your own to Negotiation', WORDS);
  const link = await copiedBy(page, button(page, 'Copy link'));
  const text = await copiedBy(page, button(page, 'Copy as text'));
  expect(text).toMatch(/costs no Patience[^]*\\\*asked\\\*/);
  expect(text).not.toContain('@everyone');

  await page.evaluate(() => localStorage.clear());
  await open(page, link.replace('house-rules', 'negotiation/how-to-play'));
  await expect(page.locator('.house-rule')).toHaveText([FREE]);
  await open(page, '/rulings/after-discovery/');
  await pick(page, /back to 0/);
  await open(page, `${link}!`);
  await expect(page.locator('.lede')).toHaveText('<b>@everyone</b> & co');
  await expect(page.getByRole('main')).toContainText(
    /came in the link.*costs no Patience.*asked.*would replace your own.*back to 0/,
  );
  await tap(page, 'Use these on this device');
  await open(page, SIZING);
  await expect(answer(page)).toContainText('66%');
  await open(page, '/house-rules/');
  await expect(page.locator('.lede')).toHaveText('<b>@everyone</b> & co');
  await tap(page, 'Undo');
  await expect(page.locator('.table-rules > .rules-list')).toHaveText([/back to 0/]);

  for (const [address, cause] of [
    ['/house-rules/?month=0', 'Days in a month can’t be “0”'],
    [link.slice(0, -9), 'cut off'],
    [link.split('#')[0], 'cut off'],
  ]) {
    await open(page, '/about/');
    await open(page, address);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
});

test('a campaign keeps its own, its rules open under them, and a moved tracker says that it differs', async ({
  page,
}) => {
  await newNegotiation(page);
  await tap(page, 'Add a Persuasion Clock');
  await openHouseRules(page);
  await pick(page, FREE);
  await tap(page, 'Close');
  await press(page.locator('[data-tracker]'));
  await expect(button(page, 'Success')).toHaveText('Success +1 Persuasion');
  await tap(page, 'Success');
  expect(await copiedBy(page, button(page, 'Copy this turn'))).toMatch(FREE);
  await askWhy(page);
  await press(story(page).getByRole('link', { name: 'House rule: The cost of a success' }));
  await expect(page.locator('#preview')).toContainText(/House rule: .*costs no Patience.*The default/);
  await page.locator('#preview-link').click();
  await expect(page.locator('.house-rule')).toContainText(FREE);
  await open(page, SIZING);
  await expect(answer(page)).toContainText('13%');

  await open(page, releasedLink('sceneLink'));
  await expect(dialog(page)).toContainText('differ from the campaign’s');
  await tap(page, 'Add to my table');
  await expect(pane(page)).toContainText('differ from the campaign’s');
  await tap(page, 'Use the campaign’s', 'Success');
  await expectClocks(page, '2 of 12', '3 of 6', '1 of 2', '1 of 4');
});

test('a link’s house rules reach the cheat sheet, and a bad one is named on a card', async ({ page }) => {
  await open(page, '/influence/how-to-play/?length-of-a-month=32&failure-counts=maybe');
  await expect(page.getByRole('alert')).toContainText('can’t be “maybe”');
  await page.getByRole('main').getByRole('link', { name: 'Cheat sheet' }).click();
  await expect(page.locator('.house-rule')).toContainText('A month is 32 days');
});

test('opening the table changes neither the book’s rules nor a campaign’s, and one tap copies either way', async ({
  page,
}) => {
  const bookHas = () => page.evaluate(() => localStorage.getItem('parley:/:house-rules'));
  await newNegotiation(page);
  await chooseFreeSuccess(page);
  await page.getByRole('link', { name: 'Table', exact: true }).click();
  await tap(page, 'Success');
  await expectClocks(page, '1 of 4');
  expect(await bookHas()).toBe('success-costs-patience=no');
  await openHouseRules(page);
  await tap(page, 'Use the campaign’s in the book');
  expect(await bookHas()).toBeNull();
  await tap(page, 'Give the book its earlier rules back', 'Use the book’s in this campaign');
  await expect(page.getByRole('radio', { name: FREE })).toBeChecked();
  await expect(dialog(page)).toContainText('has the same rules');
});

test('a table with no campaign yet follows a choice made in another tab', async ({ page, context }) => {
  await open(page, '/table/');
  await chooseFreeSuccess(await context.newPage());
  await page.bringToFront();
  await tap(page, 'New negotiation');
  await tap(page, 'More for this scene');
  await expect(dialog(page).locator('.house-note')).toContainText(FREE);
  await tap(page, 'Close');
  await tap(page, 'Success');
  await expectClocks(page, '0 of 4');
});

test('for as long as the campaign’s rules differ from the book’s, the list and More say so', async ({
  page,
}) => {
  const DIFFER = /house rules differ from the book’s/;
  await newNegotiation(page);
  await openHouseRules(page);
  await pick(page, FREE);
  await tap(page, 'Use the campaign’s in the book', 'Close');
  await expect(button(page, DIFFER)).toHaveCount(0);
  await open(page, '/rulings/success-costs-patience/');
  await pick(page, /default/i);
  await open(page, '/table/');
  await expect(button(page, DIFFER)).toBeInViewport({ ratio: 1 });
  await press(page.locator('[data-tracker]'));
  await tap(page, 'More for this scene');
  await tap(dialog(page), DIFFER);
  await expect(dialog(page)).toContainText(
    /This campaign has:.*costs no Patience.*The book on this device has/,
  );
  await tap(page, 'Use the book’s in this campaign', 'Close', 'Success');
  await expectClocks(page, '1 of 4');
});

test('a rule in a table’s own words can be put back, and its link opens on its ruling', async ({ page }) => {
  await open(page, '/rulings/player-targets/');
  await writeRule(page, 'Answer it your own way', WORDS);
  await tap(page, /^Edit/, 'Remove');
  await expect(page.locator('.house-rule')).toHaveCount(0);
  await tap(page, 'Undo the removal');
  await expect(page.locator('.house-rule')).toContainText(WORDS);
  const link = await shared(page, 'Copy link');
  await page.evaluate(() => localStorage.clear());
  await open(page, link);
  await expect(page.locator('.linked-ruling')).toContainText(WORDS);
  await expect(page.locator('.linked-ruling')).toBeInViewport({ ratio: 1 });
});

test('a search at the table finds the campaign’s words, and each hit opens on the answer that it showed', async ({
  page,
}) => {
  await newNegotiation(page);
  await openHouseRules(page);
  await pick(page, FREE);
  await page.getByText(/^Answer another Negotiation ruling/).click();
  await press(page.locator('.worded-answer', { hasText: 'Filling a Timer' }).getByRole('button'));
  await page.keyboard.insertText('A gong sounds after each Round.');
  await tap(page, 'Save');
  await writeRule(page, 'Add a rule of your own to Influence', 'Doubloons lower the Challenge.');
  await tap(page, 'Close');
  for (const [query, said] of [
    ['does a success cost patience too', FREE],
    ['gong', 'A gong sounds'],
    ['what do doubloons do', 'Doubloons lower'],
  ]) {
    await open(page, '/table/');
    await page.keyboard.press('/');
    await page.keyboard.insertText(query);
    await page.locator('.hit', { hasText: said }).click();
    await expect(page.locator('main .house-rule', { hasText: said })).toBeVisible();
  }
});

test('a Negotiation’s inputs leave Influence’s house rules alone', async ({ page }) => {
  await open(page, '/rulings/length-of-a-month/');
  await field(page, 'Days in a month').fill('3');
  await page.keyboard.press('Enter');
  await open(page, `${SIZING}?success-rate=70`);
  await page.keyboard.press('/');
  await page.keyboard.insertText('how long is a month');
  await page.locator('.hit[href*=length-of-a-month]').click();
  await expect(page.locator('main .house-rule')).toContainText('A month is 3 days');
  await open(page, '/scenes/?success-rate=70');
  await page.locator('a[href*="ninth-heir/?"]').click();
  await expect(page.getByRole('group', { name: 'The odds' })).toContainText(/It never fills.*70%/);
});

test('a page claims a link’s rules only if it shows one', async ({ page }) => {
  await open(page, '/influence/expiry/?month=20');
  await expect(otherRules(page)).toContainText('a link’s house rules');
  await open(page, '/influence/limits/?month=20');
  await expect(page.locator('html')).toHaveClass(/house-rules-shown/);
  await page.waitForTimeout(200);
  await expect(otherRules(page)).toHaveCount(0);
});
