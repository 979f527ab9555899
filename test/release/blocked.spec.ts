import { chromium } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import { button, downloadedBy, expect, tap, test } from '../e2e/fixtures.ts';
import { expectClocks, newNegotiation } from '../e2e/table-steps.ts';
import { findChromium } from '../support/chromium.js';

test('with site data blocked in Chrome’s settings, the table plays, says so, and offers a backup', async ({
  baseURL,
}) => {
  const executablePath = findChromium({ prefersShell: false });
  expect(executablePath, 'The headless shell has no settings. Install Chrome or Chromium.').not.toContain(
    'headless-shell',
  );
  const profile = test.info().outputPath('profile');
  const settings = { profile: { default_content_setting_values: { cookies: 2 } } };
  mkdirSync(`${profile}/Default`, { recursive: true });
  writeFileSync(`${profile}/Default/Preferences`, JSON.stringify(settings));
  const context = await chromium.launchPersistentContext(profile, { executablePath, baseURL });
  const page = await context.newPage();
  await newNegotiation(page);
  await tap(page, 'Success', 'Success', 'Undo');
  await expectClocks(page, '1 of 4');
  await expect(page.getByRole('alert')).toContainText(/not saving.*blocks/);
  expect(await downloadedBy(page, button(page.getByRole('alert'), 'Export backup'))).toContain('to 1 of 4');
  await context.close();
});
