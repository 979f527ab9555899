// Every kind of page, and every state of the book and the table, under one condition.
import AxeBuilder from '@axe-core/playwright';
import { expect, sidewaysScroll, test } from './fixtures.ts';
import { TOURS } from './states/tours.ts';

export async function expectNoViolations(page, state) {
  // A control that is scrolling under a bar is not a small one.
  await page
    .locator('.list-foot')
    .evaluateAll((bars) => bars.forEach((bar) => (bar.style.position = 'static')));
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { 'target-size': { enabled: true } } })
    .setLegacyMode()
    .analyze();
  expect
    .soft(
      violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
      ),
      state,
    )
    .toEqual([]);
}

export async function expectNoSidewaysScroll(page, state) {
  expect.soft(await sidewaysScroll(page), state).toBe(0);
  // A dialog or a calculator would hide its overflow from the page.
  const clipped = await page
    .locator('dialog[open], .calculator, .walkthrough, :popover-open')
    .evaluateAll((boxes) =>
      boxes
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.ariaLabel ?? box.textContent.slice(0, 30)),
    );
  expect.soft(clipped, state).toEqual([]);
}

export function inspectEverything(name, options, inspect, textSize) {
  test.describe(name, () => {
    test.use(options);
    test.slow();
    test.beforeEach(({ context }) =>
      context.addInitScript(
        (size) =>
          addEventListener('DOMContentLoaded', () => (document.documentElement.style.fontSize = size)),
        textSize ?? '',
      ),
    );

    for (const [tour, visit] of Object.entries(TOURS))
      test(tour, ({ page }) => visit(page, (state, shown = page) => inspect(shown, state)));
  });
}
