import { weigh } from '../support/weigh.js';
import { median, newPhone } from './phone.js';

const RUNS = 7;

function watchPaint() {
  window.paint = { lcp: 0, shift: 0 };
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  observe('largest-contentful-paint', ({ startTime }) => (window.paint.lcp = startTime));
  observe('layout-shift', ({ value }) => (window.paint.shift += value));
}

export async function measureLoads(origin) {
  const rows = {};
  for (const path of ['/', '/negotiation/', '/influence/', '/negotiation/goal/', '/table/']) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await newPhone();
      // A new browser profile is still starting up for a moment, and would compete for the CPU.
      await page.waitForTimeout(500);
      await page.addInitScript(watchPaint);
      runs.push({ ...(await weigh(page, origin + path)), ...(await page.evaluate(() => window.paint)) });
      await page.context().close();
    }
    rows[path] = {
      'kB gzip': +(runs[0].total / 1000).toFixed(1),
      'of it script': +(runs[0].script / 1000).toFixed(1),
      'LCP ms': Math.round(median(runs.map(({ lcp }) => lcp))),
      'worst layout shift': +Math.max(...runs.map(({ shift }) => shift)).toFixed(4),
    };
  }
  return rows;
}
