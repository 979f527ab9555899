import { answer, button, copiedBy, expect, field, open, pick, result, tap, test } from './fixtures.ts';

test('clock size gives the cooldown and the fastest fill for every row of both tables', async ({ page }) => {
  await open(page, '/influence/');
  for (const rule of ['#persuasion-clock', '#coercion-clock']) await tap(page.locator(rule), /^Why/);
  const rows = [
    ['Mild', 'Existential', /No segments.*no cooldown.*1 roll.*1 roll/],
    ['Inconvenient', 'Severe', /2 segments.*per hour.*2 rolls over 1 hour.*1 roll/],
    ['Severe', 'Inconvenient', /4 segments.*per day.*4 rolls over 3 days.*2 rolls over 1 day/],
    ['Life-altering', 'Trivial', /8 segments.*per week.*8 rolls over 7 weeks.*4 rolls over 3 weeks/],
  ];
  for (const [demand, threat, expected] of rows) {
    for (const [rule, row] of [
      ['#persuasion-clock', demand],
      ['#coercion-clock', threat],
    ]) {
      await pick(page.locator(rule), row);
      await expect(result(page.locator(rule))).toHaveText(expected);
    }
  }
  await expect(page).toHaveURL(/demand=life-altering.*threat=trivial/);
});

test('coercion sets no clock unless giving in is the lesser evil', async ({ page }) => {
  await open(page, '/influence/coercion-clock/');
  await page.getByRole('radio', { name: 'No', exact: true }).click();
  await expect(answer(page)).toHaveText('No clock');
  await expect(result(page).getByRole('link', { name: /lesser evil/ })).toHaveAttribute(
    'href',
    /^\/influence\/lesser-evil\/\?/,
  );
  await expect(result(page).getByRole('link', { name: /^Ruling/ })).toHaveAttribute(
    'href',
    /^\/rulings\/outweighed-threat\/\?/,
  );
});

test('the whole roll and the cooldown follow the rows picked above them', async ({ page }) => {
  await open(page, '/influence/');
  await pick(page.locator('#social-actions'), 'Deceive');
  await pick(page.locator('#coercion-clock'), 'Trivial');
  await pick(page.locator('#challenge'), 'Daunting');
  await pick(page.locator('#risk'), 'Precarious');
  await expect(answer(page.locator('#risk'))).toHaveText('Risk 2');
  const roll = page.locator('#setup');
  await expect(answer(roll)).toHaveText(
    'Roll to bluff with speech + ingenuity, against Challenge 20 at Risk 2.',
  );
  await expect(result(roll)).toContainText('coercion clock with 8 segments');
  await roll.getByLabel('Second Ability').fill('<b>wits</b>');
  await expect(answer(roll)).toContainText('speech + <b>wits</b>');
  await expect(answer(page.locator('#cooldown'))).toContainText('wait 1 week');
});

test('the cooldown ends on the minute, and persuasion lapses after the month', async ({ page }) => {
  await open(page, '/influence/cooldown/');
  await pick(page, '4 segments');
  await field(page, 'Hours').fill('23');
  await field(page, 'Minutes').fill('59');
  await expect(answer(page)).toContainText('wait 1 minute');
  await field(page, 'Minutes').fill('60');
  await expect(answer(page)).toContainText(/may act now.*lapse in 29 days/);
  await field(page, 'Days').fill('29');
  await expect(answer(page)).toContainText('unless you act now');
  await field(page, 'Days in a month').fill('28');
  await expect(answer(page)).toContainText('You may act now, from 0 ticks');
  await pick(page, 'No segments');
  await expect(result(page)).toContainText('has no cooldown');
});

test('the negotiation clocks fill to each ending, and step back', async ({ page }) => {
  await open(page, '/negotiation/filling-persuasion/');
  await tap(page, 'Weak success', 'Strong success');
  await expect(answer(page)).toContainText(/Persuaded.*Patience 3 of 4.*Persuasion 3 of 3/);
  await tap(page, 'Step back', 'Failure', 'Strong success');
  await expect(answer(page)).toContainText('Both clocks filled');
  await expect(result(page).getByRole('link', { name: 'Ruling: Two clocks full at once' })).toBeVisible();
  await tap(page, 'Start over', 'Weak failure', 'Weak failure');
  await expect(answer(page)).toContainText('Out of Patience');
  await tap(page, 'Lower: Patience size', 'Lower: Patience size');
  await expect(answer(page)).toContainText('Not played: 1 more Check');
});

test('sizing leads with the odds for any size, and changes no other calculator', async ({ page }) => {
  await open(page, '/negotiation/');
  const sizing = page.locator('#patience-size');
  await tap(sizing, /^Why/, /^Plan with/);
  for (const [size, expected] of [
    ['2', /An even fight.*outright 50%/],
    [
      '3',
      /A long shot.*outright 13%.*19%.*69%.*3 successful Checks, none Strong.*2 successful Checks, 1 Strong/,
    ],
    ['4', /cannot win outright.*3 successful Checks, 1 Strong.*2 successful Checks, 2 Strong/],
    ['8', /cannot win outright.*At best, both clocks fill together/],
    ['24', /cannot fill it.*8 of 24/],
  ]) {
    await field(sizing, 'Persuasion size').fill(size);
    await expect(sizing).toContainText(expected);
  }
  await expect(answer(page.locator('#filling-persuasion'))).toContainText('Persuasion 0 of 3');
});

test('rival clocks say who leads, and by how much', async ({ page }) => {
  await open(page, '/negotiation/comparing-clocks/');
  await tap(page, 'Raise: Rival’s sections filled');
  await expect(answer(page)).toContainText('Level at 2 sections each');
  await field(page, 'Rival’s sections filled').fill('5');
  await expect(answer(page)).toContainText('The rival leads by 3 sections');
});

test('a full rival clock has won, and with both full the book and the table ask who was first', async ({
  page,
}) => {
  await open(page, '/negotiation/comparing-clocks/?party-filled=5&party-size=8&rival-filled=3&rival-size=3');
  await expect(answer(page)).toContainText('The rival has won');
  await field(page, 'Party’s sections filled').fill('8');
  await expect(answer(page)).toContainText('The GM must say who was first');
  await page.getByRole('link', { name: 'Send to the table' }).click();
  await expect(page.locator('.standing-line')).toContainText('The GM must say who was first');
  await page.reload();
  await tap(page, 'The rival was first');
  await expect(page.locator('.standing-line')).toContainText('The rival has won');
});

test('Step back takes off the last Check entered, even one left unplayed', async ({ page }) => {
  await open(page, '/negotiation/filling-persuasion/');
  await tap(page, 'Failure', 'Failure', 'Success');
  await field(page, 'Patience size').fill('2');
  await tap(page, 'Step back');
  await field(page, 'Patience size').fill('4');
  await expect(answer(page)).toContainText(/Check 2: failure.*Patience 2 of 4/);
});

test('a planner gives no estimate for a threat that is not enough, and nor does its link', async ({
  page,
}) => {
  await open(page, '/influence/coercion-clock/?lesser-evil=no');
  await tap(page, /^Plan with/);
  const planner = page.locator('.planning');
  await expect(answer(planner)).toHaveText('No clock');
  await open(page, await copiedBy(page, button(planner, 'Copy link to result')));
  await expect(answer(planner)).toHaveText('No clock');
  await expect(planner.getByRole('table')).toHaveCount(0);
});

test('one Influence planner never opens the other', async ({ page }) => {
  const opened = page.locator('.rule:has(.planning [aria-expanded=true]:text("Plan with"))');
  await open(page, '/influence/');
  await tap(page.locator('#persuasion-clock'), /^Plan with/);
  await field(page, 'Success %').fill('70');
  await expect(opened).toHaveId('persuasion-clock');
  await page.reload();
  await expect(opened).toHaveId('persuasion-clock');
  await open(page, '/influence/?success-rate=60#coercion-clock--plan');
  await expect(opened).toHaveId('coercion-clock');
  await open(page, '/influence/coercion-clock/?success-rate=60');
  await expect(opened).toHaveId('coercion-clock');
});

test('the planners load on demand, and give exact figures', async ({ page }) => {
  await open(page, '/negotiation/patience-size/');
  await tap(page, /^Plan with/);
  await expect(page.getByRole('row', { name: /^3 / })).toHaveText('312.5%18.75%68.75%');
  await field(page, 'Success %').fill('100%');
  await expect(page.getByRole('row', { name: /^4 / })).toHaveText('40%100%0%');
  await field(page, 'Strong %').fill('70');
  await field(page, 'Weak %').fill('40');
  await expect(answer(page)).toContainText('add up to more than 100%');

  await open(page, '/influence/persuasion-clock/?success-rate=50');
  await expect(page.getByRole('row', { name: /^2 / })).toContainText(/2 hours.*6 hours/s);
  await field(page, 'Success %').fill('0');
  await expect(page.locator('.planning')).toContainText('It never fills');
});

test('a result’s link reproduces it on the rule’s page, and Back is not flooded', async ({ page }) => {
  await open(page, '/');
  await open(page, '/influence/');
  await pick(page.locator('#coercion-clock'), 'Severe');
  await field(page.locator('#cooldown'), 'Minutes').fill('45');
  const link = await copiedBy(page, button(page.locator('#cooldown'), 'Copy link to result'));
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Rules for talking');

  await open(page, link);
  await expect(answer(page)).toBeInViewport();
  await expect(answer(page)).toContainText(/wait 15 minutes.*Coercion/);
  await page.getByRole('link', { name: /^Read it in/ }).click();
  await expect(answer(page.locator('#cooldown'))).toContainText('wait 15 minutes');
});

test('a link reads the same whatever its letter case and spaces', async ({ page }) => {
  await open(page, '/influence/persuasion-clock/?Demand=%20Life+Altering%20');
  await expect(answer(page)).toContainText('8 segments');
  await expect(page.getByRole('radio', { name: 'Life-altering' })).toBeChecked();
});

test('a bad value is named, and no answer is given', async ({ page }) => {
  await open(page, '/influence/setup/?challenge=<img src=x>');
  await expect(answer(page)).toContainText('“<img src=x>”');
  await expect(result(page).locator('.read-aloud')).toHaveCount(0);
});
