import { defineConfig } from '@playwright/test';
import { findChromium } from './test/support/chromium.js';
import { freePort } from './test/support/free-port.js';

// Workers load this file again, and must find the same port.
process.env.PARLEY_TEST_PORT ??= String(await freePort());
const baseURL = `http://127.0.0.1:${process.env.PARLEY_TEST_PORT}`;

export default defineConfig({
  projects: [
    { name: 'quick', testDir: 'test/e2e' },
    { name: 'release', testDir: 'test/release' },
    { name: 'screens', testDir: 'test/screens', timeout: 300_000 },
  ],
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  // More than the cores, since a test at the table spends much of its time waiting between taps.
  workers: 4,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 360, height: 740 },
    actionTimeout: 20_000,
    permissions: ['clipboard-read', 'clipboard-write'],
    // Only the offline tests want every page to cache the site.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium() },
  },
  webServer: { command: `node lib/cli/parley.js --port ${process.env.PARLEY_TEST_PORT}`, url: baseURL },
});
