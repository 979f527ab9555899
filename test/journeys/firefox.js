// Firefox, over WebDriver BiDi. Playwright drives only its own patched Firefox.
import puppeteer from 'puppeteer-core';
import { findProgram } from '../support/find-program.js';

/** `settings` are those of about:config. */
export async function launch(settings = {}) {
  const executablePath = findProgram(
    'FIREFOX_PATH',
    ['firefox-esr', 'firefox'],
    ['/Applications/Firefox.app/Contents/MacOS/firefox'],
  );
  if (!executablePath)
    throw new Error('No Firefox was found. Run "sudo apt-get install firefox-esr", or set FIREFOX_PATH.');
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox: settings,
    defaultViewport: { width: 600, height: 900 },
  });

  async function newTab() {
    const page = await browser.newPage();
    return {
      goto: (url) => page.goto(url),
      run: (script, ...values) => page.evaluate(script, ...values),
      async click(x, y) {
        await page.bringToFront();
        await page.mouse.click(x, y);
      },
      type: (text) => page.keyboard.type(text),
      async paste() {
        await page.keyboard.down('Control');
        await page.keyboard.press('v');
        await page.keyboard.up('Control');
      },
    };
  }

  return { version: await browser.version(), newTab, close: () => browser.close() };
}
