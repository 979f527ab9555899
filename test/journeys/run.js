// The main journeys, in the browser that is named: firefox or webkit.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, test } from 'node:test';
import { serve } from '../support/serve.js';
import { downloadedBy, open, pasted, shows, tap, tapIn, until } from './steps.js';

const engine = process.argv[2];
const { launch } = await import(`./${engine}.js`);
const browser = await launch();
const host = await serve('dist');
const [tab, other] = [await browser.newTab(), await browser.newTab()];
const visit = (path, where = tab) => open(where, host.origin + path);
console.log(browser.version);

afterEach(async () => assert.deepEqual(await tab.run(() => window.faults?.splice(0) ?? []), []));

after(async () => {
  await browser.close();
  host.stop();
});

test('a chapter is read by its contents, and a term explains itself', async () => {
  await visit('/influence/');
  await tap(tab, 'Contents');
  await tapIn(
    tab,
    '#contents',
    await tab.run(() => document.querySelector('#contents [href="#leverage"]').textContent.trim()),
  );
  await shows(tab, '#reading', /Coercion lasts/);
  await visit('/influence/declaring/');
  await tap(tab, 'Instigator');
  await shows(tab, '#preview:popover-open', /Instigator/);
  await tapIn(tab, '#preview', 'Close');
  assert.equal(await tab.run(() => document.querySelector('#preview').offsetHeight), 0);
});

test('calculators follow the link and the rows, and survive a reload', async () => {
  await visit('/influence/?risk=safe');
  await tap(tab, 'Trivial', 'Daunting');
  await open(tab, await tab.run(() => location.href));
  await shows(tab, '#setup .result', /threaten.*Challenge.20.*Risk.4.*8 segments/);
  await tap(tab, 'Next step', 'Next step');
  await shows(tab, '#worked-example [aria-current]', /spots the scam/);
});

test('the page holds still when a calculator above changes its height', async () => {
  await visit('/influence/');
  const measure = () => {
    const rule = document.querySelector('#cooldown');
    return { onScreen: rule.getBoundingClientRect().top, inPage: rule.getBoundingClientRect().top + scrollY };
  };
  await tapIn(tab, '#cooldown', 'Persuasion');
  const before = await tab.run(measure);
  await tapIn(tab, '#cooldown', 'Coercion');
  const after = await tab.run(measure);
  assert.ok(Math.abs(after.inPage - before.inPage) > 20, 'Nothing above changed its height');
  assert.ok(
    Math.abs(after.onScreen - before.onScreen) < 2,
    `It moved by ${after.onScreen - before.onScreen} px`,
  );
});

test('typing fast leaves the right address', async () => {
  await visit('/influence/cooldown/');
  await tab.run(() => {
    const [, hours] = document.querySelectorAll('.calculator [type=text]');
    for (let value = 1; value <= 150; value++)
      Object.assign(hours, { value }).dispatchEvent(new Event('input'));
  });
  assert.ok(await until(() => tab.run(() => location.search === '?hours=150')));
});

test('search finds a misspelt rule, whose link and quote are copied', async () => {
  await visit('/');
  await tab.type('/relased the hostage');
  await shows(tab, '.hit', /Coercion lasts/);
  await tab.type('\n');
  await shows(tab, 'h1', /Coercion lasts/);
  await visit('/influence/leverage/');
  await tap(tab, 'Share', 'Copy as a Markdown quote');
  await shows(tab, '#toast', /Quote copied/);
  assert.match(await pasted(tab), /^> \*\*Influence: Coercion lasts/);
});

test('a house rule is chosen, followed and put back', async () => {
  await visit('/rulings/success-costs-patience/');
  await tap(tab, 'A successful Check costs no');
  await visit('/negotiation/patience-size/');
  await shows(tab, '.result', /66%.*House rule/);
  await visit('/rulings/success-costs-patience/');
  await tap(tab, 'A successful Check costs Patience too');
  await visit('/negotiation/patience-size/');
  await shows(tab, '.answer', /13%/);
});

test('saves of format 1 open, are played on, and download as a backup', async () => {
  const { storage } = JSON.parse(readFileSync('test/fixtures/played-v1.json', 'utf8'));
  await visit('/about/');
  await tab.run(
    (items) => Object.entries(items).forEach(([key, text]) => localStorage.setItem(key, text)),
    storage,
  );
  await visit('/table/');
  await shows(tab, '.overview', /Elias.*Wait 23 hours/);
  await tap(tab, '+1 hour');
  await visit('/table/');
  await shows(tab, '.overview', /Elias.*Wait 22 hours/);
  const backup = JSON.parse(await downloadedBy(tab, 'Export backup'));
  assert.equal(backup.data.campaigns[0].trackers.length, 3);
});

test('a scene is played in two tabs, shown to the players, and undone', async () => {
  await visit('/table/');
  await tap(tab, 'New negotiation', 'Add a Persuasion Clock', 'Success');
  await open(other, await tab.run(() => location.href));
  await tap(other, 'Weak failure');
  await shows(tab, '.pane .clocks', /3 of 4.*1 of 2/);
  await tap(tab, 'Undo');
  await tapIn(tab, '.pane', 'More');
  // The older saves have trackers on show, so the window waits for the GM.
  await tap(tab, 'Show players', 'Negotiation', 'Show these on the window');
  await tab.run(() => history.back());
  assert.ok(await until(() => tab.run(() => !document.querySelector('dialog[open]'))));
  await visit('/table/players/', other);
  await shows(other, '.stage', /1 of 4.*1 of 2/);
});

test('a scene is shared by link, and a cut-off link says so', async () => {
  await visit('/table/?new=attempt&demand=severe');
  await tap(tab, 'Perfect success');
  await tapIn(tab, '.pane', 'More');
  await tap(tab, 'Share scene', 'Copy link');
  const link = await pasted(tab);
  await open(other, link.slice(0, -20));
  await shows(other, '[role=alert]', /cut off/);
  await visit('/about/', other);
  await open(other, link);
  await tap(other, 'Put it on the table');
  await shows(other, '.pane .in-sight', /0 of 4.*Can act now/);
});

test(
  'without pop-overs, a term is a plain link, and Share and the contents work',
  { skip: engine !== 'webkit' },
  async (context) => {
    const older = await launch(['PopoverAttribute']);
    context.after(older.close);
    const page = await open(await older.newTab(), `${host.origin}/influence/`);
    const openMenus = () =>
      page.run(() =>
        [...document.querySelectorAll('[popover]')].flatMap(({ id, offsetHeight }) =>
          offsetHeight ? id : [],
        ),
      );
    assert.equal(await page.run(() => CSS.supports('selector(:popover-open)')), false);
    assert.deepEqual(await openMenus(), []);
    await tap(page, 'Contents');
    assert.deepEqual(await openMenus(), ['contents']);
    await tapIn(page, '#contents', 'How to play');
    await tap(page, 'Share');
    assert.deepEqual(await openMenus(), ['share-menu']);
    await tapIn(page, '#share-menu', 'Copy link');
    await shows(page, '#toast', /Link copied/);
    assert.deepEqual(await openMenus(), []);
    await tapIn(page, '#declaring', 'Instigator');
    await shows(page, 'h1', /Glossary/);
  },
);

test(
  'with site data blocked, the table plays and says so',
  { skip: engine !== 'firefox' },
  async (context) => {
    const strict = await launch({ 'network.cookie.cookieBehavior': 2 });
    context.after(strict.close);
    const page = await open(await strict.newTab(), `${host.origin}/table/`);
    await tap(page, 'New negotiation', 'Success');
    await shows(page, '.pane .clocks', /1 of 4/);
    await shows(page, '[role=alert]', /not saving.*blocks/);
    assert.deepEqual(await page.run(() => window.faults), []);
  },
);

test('the site works with the server stopped', async () => {
  await visit('/');
  await shows(tab, '#offline-state', /Ready/);
  host.stop();
  await visit('/search/?q=crit');
  await shows(tab, '.hit', /Ticking the clock/);
  await visit('/negotiation/patience-size/?success-rate=50');
  await shows(tab, '.planning', /12\.5%/);
  await visit('/influence/');
  assert.match(
    await downloadedBy(tab, 'Download as Markdown'),
    new RegExp(`^# Influence[^]*<${host.origin}/influence/>`),
  );
});
