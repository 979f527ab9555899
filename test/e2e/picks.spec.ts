// How picks bear on each other, follow links, and agree with a linked row.
import { answer, button, copiedBy, expect, field, open, pick, result, tap, test } from './fixtures.ts';

const radio = (scope, name) => scope.getByRole('radio', { name });
const orders = (steps) =>
  steps.length
    ? steps.flatMap((step) => orders(steps.filter((other) => other !== step)).map((rest) => [step, ...rest]))
    : [[]];

test('Cooldown keeps its size, time and approach, in whatever order they are picked', async ({ page }) => {
  const steps = [
    () => pick(page, '8 segments'),
    () => field(page, 'Days').fill('2'),
    () => pick(page, 'Coercion'),
  ];
  for (const order of orders(steps)) {
    await open(page, '/influence/cooldown/');
    for (const step of order) await step();
    await expect(radio(page, '8 segments')).toBeChecked();
    await expect(answer(page)).toContainText('wait 5 days');
  }
  await open(page, await copiedBy(page, button(page, 'Copy link to result')));
  await expect(answer(page)).toContainText(/wait 5 days.*Coercion/);
  await page.getByRole('link', { name: 'Send to the table' }).click();
  await expect(page.locator('.pane')).toContainText(/Coercion 0 of 8.*Wait 5 days/);
});

test('Cooldown changes no row above it, and keeps a size that it was following', async ({ page }) => {
  await open(page, '/influence/?demand=life-altering&threat=severe');
  const cooldown = page.locator('#cooldown');
  await pick(cooldown, 'Coercion');
  await expect(radio(cooldown, '8 segments')).toBeChecked();
  await pick(cooldown, '4 segments');
  await pick(cooldown, 'Persuasion');
  await expect(radio(cooldown, '4 segments')).toBeChecked();
  await expect(radio(page.locator('#persuasion-clock'), 'Life-altering')).toBeChecked();
  await expect(radio(page.locator('#coercion-clock'), 'Severe')).toBeChecked();
});

test('a pick that has to change an earlier one says so', async ({ page }) => {
  await open(page, '/influence/?action=deceive&segments=2');
  await pick(page.locator('#coercion-clock'), 'Trivial');
  await expect(answer(page.locator('#coercion-clock'))).toContainText(
    'changed from deceive to bluff, to suit coercion. Cooldown now uses 8 segments too.',
  );
  await pick(page.locator('#coercion-clock'), 'Severe');
  await expect(answer(page.locator('#coercion-clock'))).toHaveText('2 segments');
});

test('picks follow every link within a game, and none that leaves it', async ({ page }) => {
  await open(page, '/influence/?fbclid=abc');
  await pick(page.locator('#persuasion-clock'), 'Severe');
  await result(page.locator('#persuasion-clock'))
    .getByRole('link', { name: 'Cooldown', exact: true })
    .click();
  await expect(page).toHaveURL('/influence/cooldown/?approach=persuasion&demand=severe');
  await expect(answer(page)).toContainText('wait 1 day');
  await page.getByRole('link', { name: /^Previous/ }).click();
  await page.getByRole('main').getByRole('link', { name: 'Influence', exact: true }).click();
  await expect(answer(page.locator('#persuasion-clock'))).toHaveText('4 segments');
  await page.getByRole('banner').getByRole('link', { name: 'Negotiation' }).click();
  await expect(page).toHaveURL('/negotiation/');

  await tap(page, 'Failure');
  await result(page.locator('#filling-persuasion')).getByRole('link', { name: 'Filling Patience' }).click();
  await page.getByRole('link', { name: /^Read it in/ }).click();
  await expect(answer(page.locator('#filling-persuasion'))).toContainText('Patience 1 of 4');
});

test('a citation leads to the same clock, even one that was never tapped', async ({ page }) => {
  await open(page, '/influence/?segments=8');
  await result(page.locator('#coercion-clock')).getByRole('link', { name: 'Cooldown', exact: true }).click();
  await expect(answer(page)).toContainText(/wait 1 day.*Coercion/);
});

test('the lit row and the answer never differ', async ({ page }) => {
  const rule = '/influence/persuasion-clock/';
  const lit = () =>
    page
      .locator('tbody tr')
      .evaluateAll((rows) =>
        rows.filter((row) => getComputedStyle(row).boxShadow !== 'none').map(({ id }) => id),
      );
  async function expectShown(rows, size) {
    await expect(answer(page)).toHaveText(size);
    expect(await lit()).toEqual(rows.map((row) => `persuasion-clock--${row}`));
  }

  for (const search of ['?fbclid=abc', '?risk=safe']) {
    await open(page, `${rule}${search}#persuasion-clock--life-altering`);
    await expectShown(['life-altering'], '8 segments');
  }
  await pick(page, 'Severe');
  await expectShown([], '4 segments');
  await expect(page).toHaveURL(/demand=severe#persuasion-clock$/);

  await open(page, rule);
  await page.goto(`${rule}#persuasion-clock--mild`);
  await expectShown(['mild'], 'No segments');

  await open(page, `${rule}?demand=severe#persuasion-clock--mild`);
  await expectShown([], '4 segments');
});

test.describe('number fields', () => {
  test.use({ hasTouch: true });

  test('typing replaces the number, wherever the tap lands', async ({ page }) => {
    await open(page, '/influence/cooldown/?demand=severe&minutes=0');
    for (const [name, text] of [
      ['Hours', '20'],
      ['Minutes', '20'],
      ['Days in a month', '28'],
    ]) {
      await field(page, name).tap({ position: { x: 4, y: 20 } });
      await page.keyboard.type(text);
      await expect(field(page, name)).toHaveValue(text);
    }
    await field(page, 'Hours').fill('۳');
    await expect(answer(page)).toContainText('wait 20 hours 40 minutes');
  });

  test('steppers stop at their limits, and step from what they show', async ({ page }) => {
    await open(page, '/negotiation/comparing-clocks/?party-filled=5');
    const [filled, size] = [field(page, 'Party’s sections filled'), field(page, 'Party’s clock size')];
    await tap(
      page,
      'Raise: Party’s sections filled',
      'Raise: Party’s sections filled',
      'Lower: Party’s clock size',
    );
    await expect(answer(page)).toContainText('Party 6 of 6');
    await size.fill('3');
    await expect(filled).toHaveAttribute('aria-invalid', 'true');
    await size.fill('25');
    await tap(page, 'Lower: Party’s clock size');
    await expect(size).toHaveValue('24');

    await open(page, '/table/?new=sizes');
    await tap(page, /^Patience/);
    await field(page, 'Size').fill('25');
    await tap(page, 'Lower: Size');
    await expect(field(page, 'Size')).toHaveValue('24');
  });

  test('an emptied rate means 0', async ({ page }) => {
    await open(page, '/negotiation/patience-size/?strong-rate=20');
    await field(page, 'Strong %').clear();
    await expect(answer(page)).toContainText('outright 13%');
  });
});

test('a link’s address holds the picks, so that copying it and clicking it agree', async ({ page }) => {
  await open(page, '/influence/');
  await pick(page.locator('#persuasion-clock'), 'Life-altering');
  for (const scope of [page.locator('#cooldown h3'), result(page.locator('#persuasion-clock'))])
    await expect(scope.getByRole('link', { name: 'Cooldown', exact: true })).toHaveAttribute(
      'href',
      '/influence/cooldown/?approach=persuasion&demand=life-altering',
    );
});

test('a link to a row picks that row, and keeps the other picks', async ({ page }) => {
  for (const path of ['/influence/', '/influence/how-to-play/']) {
    await open(page, `${path}?approach=coercion&action=threaten&risk=safe`);
    await page.locator('.how-to-play').getByRole('link', { name: 'Deceive' }).click();
    await expect(answer(page.locator('#social-actions'))).toHaveText('Roll to deceive');
    await expect(page).toHaveURL(/risk=safe/);
  }
});

test('Back restores the picks as they were', async ({ page }) => {
  await open(page, '/influence/');
  await pick(page.locator('#risk'), 'Safe');
  await page.locator('.how-to-play').getByRole('link', { name: 'Bluff' }).click();
  await pick(page.locator('#risk'), 'Precarious');
  await page.goBack();
  await expect(answer(page.locator('#risk'))).toHaveText('Risk 4');
  await expect(answer(page.locator('#social-actions'))).toHaveText('Roll to sway');
  await page.goForward();
  await expect(answer(page.locator('#risk'))).toHaveText('Risk 2');
  await expect(answer(page.locator('#social-actions'))).toHaveText('Roll to bluff');
});

test('a link that is cut off gives no answer until the missing input is typed, and an emptied one is no cut', async ({
  page,
}) => {
  await open(page, '/influence/cooldown/?demand=severe&hours');
  await expect(answer(page)).toHaveText(/^Hours is missing/);
  await field(page, 'Hours').fill('20');
  await expect(answer(page)).toContainText('wait 4 hours');
  await field(page, 'Hours').clear();
  await page.reload();
  await expect(answer(page)).toContainText('wait 1 day');
});
