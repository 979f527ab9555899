import { chromium } from '@playwright/test';
import { findChromium } from '../support/chromium.js';

export const browser = await chromium.launch({ executablePath: findChromium({ prefersShell: false }) });

/** A first visit on a phone: empty cache, 150 ms round trip, 1.6 Mbit/s, CPU slowed four times. */
export async function newPhone({ isThrottled = true, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 360, height: 740 },
    isMobile: true,
    hasTouch: true,
    serviceWorkers: 'block',
    ...options,
  });
  const page = await context.newPage();
  if (!isThrottled) return page;
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: 1.6e6 / 8,
    uploadThroughput: 750e3 / 8,
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return page;
}

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

/** Milliseconds from the input's event to the end of the first frame in which `selector` has new text. */
export async function timeToResult(page, eventType, selector, act) {
  await page.evaluate(
    ([type, watched]) => {
      const text = () => document.querySelector(watched)?.textContent;
      const before = text();
      let started;
      addEventListener(type, (event) => (started = event.timeStamp), { capture: true, once: true });
      window.measured = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (text() === before) return;
          observer.disconnect();
          // A message posted in a frame's callback is handled once that frame has been laid out and painted.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - started);
          requestAnimationFrame(() => port2.postMessage(0));
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      });
    },
    [eventType, selector],
  );
  await act();
  return page.evaluate(() => window.measured);
}

/** Finds the control first, so that Playwright's own work in the page is not timed. */
export async function timeTap(page, control, selector) {
  await control.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const { x, y, width, height } = await control.boundingBox();
  // Any sooner, and the table would take it for a double tap.
  await page.waitForTimeout(400);
  return timeToResult(page, 'pointerup', selector, () => page.touchscreen.tap(x + width / 2, y + height / 2));
}
