import { answer, expect, open, pick, result, tap, test } from './fixtures.ts';

const preview = (page) => page.locator('#preview');

test('a link to a rule previews it on hover and on focus, and nothing loads before', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await open(page, '/influence/setup/');
  expect(fetched.join()).not.toContain('previews');

  await page.getByRole('link', { name: 'Challenge', exact: true }).hover();
  await expect(preview(page)).toContainText(/The sharper the Target.*Challenge 20/s);
  await expect(preview(page)).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');
  await expect(preview(page)).toBeHidden();

  await result(page).getByRole('link', { name: 'Persuasion clock size' }).focus();
  await expect(preview(page)).toContainText('When the Instigator persuades');
  await page.keyboard.press('Tab');
  await expect(preview(page)).toBeHidden();
});

test('a pointer can cross to the preview, which closes when it leaves', async ({ page }) => {
  await open(page, '/negotiation/turn-order/');
  await page.getByRole('link', { name: 'Freedom Initiative' }).hover();
  await preview(page).getByText('Defined elsewhere in that game').hover();
  await page.waitForTimeout(400);
  await expect(preview(page)).toBeVisible();
  await page.mouse.move(0, 0);
  await expect(preview(page)).toBeHidden();
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, expectedErrors: /ERR_FAILED/ });

  test('a citation opens its preview, whose link leads on with the picks', async ({ page }) => {
    await open(page, '/influence/coercion-clock/');
    await pick(page, 'Trivial');
    await result(page)
      .getByRole('link', { name: /^Ruling/ })
      .tap();
    await expect(preview(page)).toContainText(/not a rule.*How is the wait counted/s);
    await tap(preview(page), 'Close');
    await result(page).getByRole('link', { name: 'Cooldown', exact: true }).tap();
    await expect(preview(page)).toBeInViewport({ ratio: 1 });
    await preview(page).getByRole('link', { name: 'Go to the rule' }).tap();
    await expect(answer(page)).toContainText('wait 1 week');
  });

  test('a term opens without leaving the page, and a link in prose is followed', async ({ page }) => {
    await open(page, '/influence/setup/');
    await page.getByRole('link', { name: 'Social Action' }).tap();
    await preview(page).getByText('An Action Roll made').tap();
    await preview(page).getByText('Influence term').tap();
    await page.waitForTimeout(400);
    await expect(preview(page).getByRole('link')).toHaveAttribute(
      'href',
      '/glossary/#influence--social-action',
    );
    await tap(preview(page), 'Close');
    await page.getByRole('link', { name: 'Risk', exact: true }).tap();
    await expect(page).toHaveURL('/influence/risk/');
  });

  test('a preview that cannot load gives way to its link', async ({ page }) => {
    await page.route('**/previews.json', (route) => route.abort());
    await open(page, '/influence/declaring/');
    await page.getByRole('link', { name: 'Instigator' }).tap();
    await expect(page).toHaveURL('/glossary/#influence--instigator');
  });
});

test('a preview of a row shows that row, and one that scrolls says so until its end', async ({ page }) => {
  await open(page, '/influence/how-to-play/');
  await page.getByRole('link', { name: 'Bluff' }).focus();
  await expect(preview(page)).toContainText('faked leverage');
  await expect(preview(page)).not.toContainText('peaceful argument');
  const text = page.locator('#preview-text');
  await expect(text).not.toHaveClass('has-more');
  await page.getByRole('link', { name: 'persuade', exact: true }).focus();
  await expect(text).toHaveClass('has-more');
  await text.evaluate((box) => box.scrollTo(0, 9999));
  await expect(text).not.toHaveClass('has-more');
});

test('a link that comes to lie under a resting pointer opens nothing', async ({ page }) => {
  await open(page, '/influence/setup/');
  const { x, y } = await page.getByRole('link', { name: 'Challenge', exact: true }).boundingBox();
  await page.keyboard.press('/');
  await page.mouse.move(x + 5, y + 5);
  await page.keyboard.press('Escape');
  await page.waitForTimeout(700);
  await expect(preview(page)).toBeHidden();
});
