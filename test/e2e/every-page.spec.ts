// One quick look at each built page, with its planners open.
import { everyPage, expect, open, test } from './fixtures.ts';

/** Runs in the page. */
function findFaults() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const shown = (selector) => all(selector).filter((element) => element.checkVisibility());
  const repeated = (list) => [...new Set(list.filter((item, index) => list.indexOf(item) !== index))];

  const radioGroups = Map.groupBy(all('[type=radio]'), (radio) => radio.closest('.choice, .calculator'));
  const radioNames = [...radioGroups.values()].flatMap((radios) => [
    ...new Set(radios.map(({ name }) => name)),
  ]);

  function brokenWordsIn(cell) {
    const texts = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT);
    const broken = [];
    while (texts.nextNode())
      for (const { 0: word, index } of texts.currentNode.data.matchAll(/[\p{L}\d]+/gu)) {
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        if (range.getClientRects().length > 1) broken.push(word);
      }
    return broken;
  }

  // A radio button is tapped by its label, and in a table by its whole row.
  const targetOf = (control) =>
    control.matches('[type=radio], [type=checkbox]') ? (control.closest('tr') ?? control.labels[0]) : control;
  const tap = parseFloat(getComputedStyle(document.documentElement).getPropertyValue('--tap'));
  const isSmall = (control) => Math.min(targetOf(control).offsetWidth, targetOf(control).offsetHeight) < tap;
  // A phone's column heads are there for screen readers alone.
  const isOnScreen = (cell) => cell.parentElement.parentElement.offsetWidth > 1;

  return [
    ...repeated(all('[id]').map(({ id }) => id)).map((id) => `The id “${id}” is used twice`),
    ...repeated(radioNames).map((name) => `Two groups of radio buttons are named “${name}”`),
    ...shown('th, td')
      .filter(isOnScreen)
      .flatMap(brokenWordsIn)
      .map((word) => `“${word}” is broken in a table`),
    ...shown('button, input, select, textarea, summary, .button')
      .filter(isSmall)
      .map((control) => `“${control.ariaLabel ?? targetOf(control).textContent.trim()}” is too small to tap`),
  ];
}

const PARTS = 4;

for (let part = 0; part < PARTS; part++)
  test(`no id twice, word broken in a table or control too small, part ${part + 1}`, async ({ page }) => {
    const paths = everyPage().filter((_, index) => index % PARTS === part);
    expect(paths.length).toBeGreaterThan(20);
    for (const path of paths) {
      await open(page, path);
      for (const unfold of await page.locator('.planning > .unfold').all()) await unfold.click();
      await expect(page.getByText('Loading…')).toHaveCount(0);
      expect.soft(await page.evaluate(findFaults), path).toEqual([]);
    }
  });
