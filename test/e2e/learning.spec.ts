// The player's cards, the examples of play, and how much room the calculators take.
import { button, copiedBy, expect, LAPTOP, open, PHONE, tap, test } from './fixtures.ts';

test.use({ viewport: PHONE });

const MOVES = {
  influence: ['Sway', 'Deceive', 'Threaten', 'Bluff'],
  negotiation: ['Argue', 'Undermine', 'Offer', 'Counter-offer', 'Watch'],
};

for (const [game, moves] of Object.entries(MOVES)) {
  test(`${game}: the chapter opens with the card, which is also a page and half of the cheat sheet`, async ({
    page,
  }) => {
    await open(page, `/${game}/`);
    const card = page.locator('.how-to-play');
    for (const name of moves) {
      const { y, height } = await card.getByRole('link', { name, exact: true }).boundingBox();
      expect(y + height, name).toBeLessThan(2 * PHONE.height);
    }
    await expect(card.locator('p, li').filter({ hasNot: page.locator('a:not(.term)') })).toHaveCount(0);
    await expect(card).toContainText(/dice are in the parent game/);
    const text = await card.textContent();

    await page.getByRole('banner').getByRole('link', { name: 'How to play' }).click();
    await expect(page).toHaveURL(`/${game}/how-to-play/`);
    await expect(card).toHaveText(text);
    await tap(page.getByRole('banner'), 'More');
    await page.getByRole('banner').getByRole('link', { name: 'Cheat sheet' }).first().click();
    await expect(page.locator(':target .how-to-play')).toHaveText(text);

    await open(page, '/');
    await page.getByRole('link', { name: `How to play ${game}` }).click();
    await expect(page).toHaveURL(`/${game}/how-to-play/`);
  });

  test(`${game}: calculators and rulings add at most a quarter to the chapter`, async ({ page }) => {
    await open(page, `/${game}/`);
    const height = () => page.evaluate(() => document.documentElement.scrollHeight);
    const whole = await height();
    await page
      .locator('main :is(.live:not(.share), .rulings)')
      .evaluateAll((extras) => extras.forEach((extra) => extra.remove()));
    expect(whole / (await height())).toBeLessThanOrEqual(1.25);
  });

  test(`${game}: on a laptop, no rule cuts off an answer in its margin`, async ({ page }) => {
    await page.setViewportSize(LAPTOP);
    await open(page, `/${game}/`);
    const overhangs = await page
      .locator('.rule .result > :last-child')
      .evaluateAll((ends) =>
        ends.map(
          (end) => end.getBoundingClientRect().bottom - end.closest('.rule').getBoundingClientRect().bottom,
        ),
      );
    expect(overhangs.length).toBeGreaterThan(0);
    expect(Math.max(...overhangs)).toBeLessThanOrEqual(0);
  });

  for (const viewport of [PHONE, LAPTOP]) {
    test(`${game}: after any tap the answer is on screen, at ${viewport.width} px`, async ({ page }) => {
      await page.setViewportSize(viewport);
      await open(page, `/${game}/`);
      for (const calculator of await page.locator('.calculator').all()) {
        const controls = await calculator.locator('.inputs :is([type=radio], button)').elementHandles();
        for (const [control, block] of [
          [controls[0], 'end'],
          [controls.at(-1), 'start'],
        ]) {
          await control.evaluate((element, edge) => element.scrollIntoView({ block: edge }), block);
          const place = await control.boundingBox();
          await page.mouse.click(place.x + place.width / 2, place.y + place.height / 2);
          await expect(calculator.locator('.answer [role=status]')).toBeInViewport({ ratio: 0.99 });
          const { x, y } = await control.boundingBox();
          expect(Math.hypot(x - place.x, y - place.y), 'nothing moves under a finger').toBeLessThan(1);
        }
      }
    });
  }
}

test('the whole roll shows its examples, and its answer beside them on a laptop', async ({ page }) => {
  await page.setViewportSize(LAPTOP);
  await open(page, '/influence/setup/');
  await page.getByRole('radio', { name: 'veteran politician' }).click();
  await page.getByRole('radio', { name: 'smuggling' }).click();
  await expect(page.getByText(/against Challenge.20 at Risk.2/)).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

const EXAMPLES = {
  '/influence/worked-example/': [
    /0 of 2.*No roll.*worthless trinket/,
    /1 of 2.*Deceive.*Challenge 15, Risk 3.*Perfect success.*Intrigued/,
    /1 of 2.*Total failure.*spots the scam/,
    /1 of 2.*No roll.*drunk sculptor/,
    /Coercion No segments.*career/,
    /Submitted.*Threaten.*Risk 4.*Perfect success.*buys the trinket/,
  ],
  '/negotiation/example/': [
    /0 of 4.*0 of 3.*Patience Clock of 4 sections/,
    /1 of 4.*2 of 3.*Strong success.*fills 2 sections of Persuasion/,
    /1 of 4.*1 of 3.*Target’s Check.*takes 1 section off/,
    /3 of 4.*2 of 3.*Weak success.*fills 2 sections of Patience/,
    /No roll.*1 section of Patience left.*proposes a Resolution/,
    /Counter-offer/,
    /Persuasion at 2 of 3/,
  ],
};

for (const [path, steps] of Object.entries(EXAMPLES)) {
  test(`${path} shows each step’s clock, roll and story together, and from a link`, async ({ page }) => {
    const shown = page.locator('.walkthrough ol > li:visible');
    await open(page, path);
    await button(page, 'Next step').focus();
    const place = await button(page, 'Next step').boundingBox();
    for (const expected of [...steps, steps.at(-1)]) {
      await expect(shown).toContainText(expected);
      await expect(shown).toBeInViewport({ ratio: 1 });
      expect(await button(page, 'Next step').boundingBox()).toEqual(place);
      await page.keyboard.press('Enter');
    }
    await tap(page, 'Previous step');
    const link = await copiedBy(page, button(page, 'Copy link to this step'));
    await page.setViewportSize({ width: 360, height: 640 });
    await open(page, '/about/');
    await open(page, link);
    await expect(shown).toContainText(steps.at(-2));
    await expect(shown).toBeInViewport({ ratio: 1 });
    await tap(page, 'Show all steps');
    await expect(shown).toHaveCount(steps.length);

    await open(page, `${path}?step=9`);
    await expect(page.locator('.problem')).toContainText('“9”');
    await expect(shown).toHaveCount(steps.length);
  });
}
