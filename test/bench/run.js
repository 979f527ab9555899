// docs/performance.md explains the method. Name parts to run only those: loads, returns, searches, taps, imports, builds.
import { cpus } from 'node:os';
import { serve } from '../support/serve.js';
import { measureBuilds } from './builds.js';
import { measureImports } from './imports.js';
import { measureLoads } from './loads.js';
import { browser } from './phone.js';
import { measureReturns } from './returns.js';
import { measureSearches } from './searches.js';
import { measureTaps } from './taps.js';

const PARTS = {
  loads: measureLoads,
  returns: measureReturns,
  searches: measureSearches,
  taps: measureTaps,
  imports: measureImports,
  builds: measureBuilds,
};
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const host = await serve('dist');
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`);
try {
  for (const part of asked) {
    if (!PARTS[part])
      throw new Error(`There is no benchmark "${part}". There are: ${Object.keys(PARTS).join(', ')}.`);
    console.table(await PARTS[part](host.origin));
  }
} finally {
  host.stop();
  await browser.close();
}
