import { test as base, expect } from '@playwright/test';
import { readFileSync } from 'node:fs';

export { book, everyPage } from '../support/built.js';
export { expect };

/** Every test fails on a console error, an uncaught exception or a request to another origin. */
export const test = base.extend({
  /** For tests that cause an error on purpose. */
  expectedErrors: [null, { option: true }],
  context: async ({ context, expectedErrors }, use) => {
    const problems = [];
    context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    context.on('weberror', (error) => problems.push(error.error().stack));
    context.on('request', (request) => {
      const page = !request.serviceWorker() && !request.isNavigationRequest() && request.frame().url();
      const foreign = page?.startsWith?.('http')
        ? new URL(request.url()).origin !== new URL(page).origin
        : !/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url());
      if (foreign) problems.push(`Request to ${request.url()}`);
    });
    await use(context);
    expect(problems.filter((problem) => !expectedErrors?.test(problem))).toEqual([]);
  },
});

export const DESKTOP = { width: 1280, height: 800 };

export const PHONE = { width: 390, height: 844 };
/** What Safari's own bars leave of it. */
export const SAFARI = { width: 390, height: 664 };
export const LAPTOP = { width: 1366, height: 768 };

/** Opens a page and waits for its islands to run. */
export async function open(page, path) {
  await page.goto(path);
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  await expect(page.locator('[data-opening]')).toHaveCount(0);
}

/** These go on to say what they would do. */
const GOES_ON = /^(Undo|Redo|(\w+ )?(success|failure))$/i;

export const button = (scope, name) =>
  scope.getByRole('button', {
    name: typeof name === 'string' && GOES_ON.test(name) ? new RegExp(`^${name}`) : name,
    exact: true,
  });

const lastTaps = new WeakMap();
const DOUBLE_TAP = { ms: 380, px: 30 };

/** A tap of its own: at the table, one that comes at once in the same place would be half of a double tap. */
export async function press(control) {
  const page = control.page();
  if (!page.url().includes('/table/')) return control.click();
  // A tab in the background draws about one frame a second, and each step waits for several.
  await page.bringToFront();
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const place = { x: x + width / 2, y: y + height / 2, name: String(control) };
  const last = lastTaps.get(page);
  if (last && (last.name === place.name || Math.hypot(last.x - place.x, last.y - place.y) < DOUBLE_TAP.px))
    await page.waitForTimeout(Math.max(0, last.at + DOUBLE_TAP.ms - Date.now()));
  await control.click();
  lastTaps.set(page, { ...place, at: Date.now() });
}

export async function tap(scope, ...names) {
  for (const name of names) await press(button(scope, name));
}

export const pick = (scope, name) => press(scope.getByRole('radio', { name }));

/** A field with suggestions is a combobox. */
export const field = (scope, name) =>
  scope.getByRole('textbox', { name, exact: true }).or(scope.getByRole('combobox', { name, exact: true }));

/** Starts a word with an input method, and presses each key while that is still choosing its characters. */
export async function compose(page, text, ...keys) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.imeSetComposition', {
    text,
    selectionStart: text.length,
    selectionEnd: text.length,
  });
  for (const key of keys)
    await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, windowsVirtualKeyCode: 229 });
}

export const result = (scope) => scope.locator('.result').first();

export const answer = (scope) => result(scope).getByRole('status');

/** Holds back the requests that match, until the function that it returns is called. */
export async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** What a control puts on the clipboard. */
export async function copiedBy(page, control) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await press(control);
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe('');
  return read();
}

export async function downloadedBy(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(control)]);
  return readFileSync(await download.path(), 'utf8');
}

/** The text that a control sends to the printer: what the page holds for paper at the moment that it calls `print()`. */
export async function printedBy(page, control) {
  await page.evaluate(() => {
    window.print = () => (window.printed = document.querySelector('main').cloneNode(true));
  });
  await press(control);
  await page.emulateMedia({ media: 'print' });
  const text = await page.evaluate(() => {
    const copy = document.body.appendChild(window.printed);
    const { innerText } = copy;
    copy.remove();
    return innerText.trim();
  });
  await page.emulateMedia({ media: null });
  return text;
}

/** How many sides the browser's own Print gives. */
export const pagesOf = async (page, format) =>
  (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;

export const sidewaysScroll = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

export const styleOf = (locator, property) =>
  locator.evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);

export const isDark = async (page) =>
  (await styleOf(page.locator('html'), 'background-color')).match(/\d+/g).every((channel) => channel < 128);
