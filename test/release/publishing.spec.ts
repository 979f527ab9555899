// Two real builds under a sub-path. The second has a new rule.
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fromHtml } from 'hast-util-from-html';
import { selectAll } from 'hast-util-select';
import { join } from 'node:path';
import { fileOf } from '../support/built.js';
import { copyProject } from '../support/project-copy.js';
import { serve } from '../support/serve.js';
import { button, copiedBy, downloadedBy, everyPage, expect, open, pick, tap, test } from '../e2e/fixtures.ts';
import { expectClocks, importFile, stored } from '../e2e/table-steps.ts';

const SITE_URL = 'https://example.org/rules';
const NEW_RULE = 'A rule of the second build';
let first, second, host, site;

test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  test.setTimeout(300_000);
  [first, second] = [copyProject('first'), copyProject('second')];
  writeFileSync(
    join(second.root, 'content/influence/rules/newer.mdx'),
    `---\ntitle: ${NEW_RULE}\n---\n\nIt is new.\n`,
  );
  appendFileSync(join(second.root, 'content/influence/index.mdx'), '\n<Rule id="influence/newer" />\n');
  await Promise.all([first, second].map((copy) => copy.build({ SITE_URL })));
});

function publish({ dist }) {
  const directory = join(first.root, 'published');
  rmSync(directory, { recursive: true, force: true });
  cpSync(dist, directory, { recursive: true });
  return directory;
}

test.beforeEach(async () => {
  host = await serve(publish(first), 'max-age=600');
  site = `${host.origin}/rules/`;
});

test.afterEach(() => host.stop());

const filesIn = (directory) =>
  readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

test('under a sub-path, every link, anchor and asset resolves', async ({ request }) => {
  const anchors = new Map();
  const addresses = new Set();
  for (const path of everyPage()) {
    const tree = fromHtml(readFileSync(fileOf(path, first.dist), 'utf8'));
    const elements = selectAll('*', tree).map(({ properties }) => properties);
    const links = elements.flatMap((element) => [
      ...['href', 'src', 'action', 'dataCopyLink', 'dataShare', 'component-url'].map((name) => element[name]),
      /^og:(url|image)$/.test(element.property) && element.content,
    ]);
    anchors.set(
      `/rules${path}`,
      elements.map(({ id }) => id),
    );
    for (const link of links.filter(Boolean)) addresses.add(new URL(link, site + path.slice(1)).href);
  }
  const manifest = await (await request.get(`${site}manifest.webmanifest`)).json();
  for (const address of [manifest.start_url, ...manifest.icons.map(({ src }) => src)])
    addresses.add(host.origin + address);
  for (const file of ['rules.json', 'influence.md', 'negotiation.md', 'sitemap-index.xml', 'sitemap-0.xml']) {
    for (const [address] of readFileSync(join(first.dist, file), 'utf8').matchAll(
      /https:\/\/example\.org[\w./#-]*/g,
    ))
      addresses.add(address);
  }

  expect(addresses.size).toBeGreaterThan(300);
  const fetched = new Map();
  for (const address of addresses) {
    const { href, pathname, hash } = new URL(address.replace('https://example.org', host.origin));
    expect(href.startsWith(site), address).toBe(true);
    if (!fetched.has(pathname))
      fetched.set(pathname, await request.head(host.origin + pathname, { maxRedirects: 0 }));
    expect(fetched.get(pathname).status(), address).toBe(200);
    if (hash) expect(anchors.get(pathname), address).toContain(hash.slice(1));
  }
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow', expectedErrors: /404|ERR_CONNECTION_REFUSED|fetching the script/ });

  async function visitOnce(page, path) {
    await open(page, site + path);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  }

  test('after one visit the whole site works with the server stopped', async ({ page }) => {
    await visitOnce(page, 'negotiation/goal/');
    await expect(page.getByRole('contentinfo')).toContainText('Ready for offline use');
    host.stop();

    await page.keyboard.press('/');
    await page.keyboard.type('can i try agian');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(`${site}influence/cooldown/`);
    await tap(page, 'Share: Cooldown');
    expect(await copiedBy(page, button(page, /Markdown quote/))).toContain(`<${site}influence/cooldown/>`);

    await open(page, `${site}influence/persuasion-clock?demand=severe&success-rate=50&utm=x`);
    await expect(page.locator('.bar-table')).toBeVisible();
    await page.getByRole('link', { name: 'Send to the table' }).click();
    await tap(page, 'Perfect success', 'More for this scene', 'Share scene');
    await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();

    await open(page, `${site}influence/`);
    expect(await downloadedBy(page, page.getByRole('link', { name: 'Download as Markdown' }))).toMatch(
      /^# Influence/,
    );

    const addresses = everyPage().flatMap((path) => (path === '/404.html' ? [] : site + path.slice(1)));
    const statuses = await page.evaluate(
      (all) => Promise.all(all.map(async (address) => (await fetch(address)).status)),
      addresses,
    );
    expect(new Set(statuses)).toEqual(new Set([200]));
    await page.goto(`${site}influence/cooldwon/`);
    await expect(page).toHaveURL(`${site}influence/cooldown/`);
  });

  test('the site can be installed, and caches everything but the preview pictures', async ({
    page,
    context,
  }) => {
    await visitOnce(page, '');
    const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
    expect(errors).toEqual([]);
    for (const { src, sizes } of JSON.parse(data).icons) {
      const png = readFileSync(join(first.dist, src.replace('/rules/', '')));
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
    const cached = await page.evaluate(async () => {
      const lists = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return lists.flat().map(({ url }) => new URL(url).pathname.replace(/\/$/, '/index.html'));
    });
    const kept = filesIn(first.dist).map((file) => `/rules${file.slice(first.dist.length)}`);
    expect(kept.filter((path) => !cached.includes(path) && !/sitemap|sw\.js|404/.test(path))).toEqual(
      kept.filter((path) => path.includes('/pictures/')),
    );
  });

  test('an update that is put off stays away for the visit, and covers no message', async ({
    page,
    context,
  }) => {
    await visitOnce(page, 'negotiation/goal/');
    publish(second);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await tap(page, 'Share: The goal', 'Copy link');
    const [banner, toast] = [page.locator('#update'), page.locator('#toast')];
    await expect(banner).toContainText('A new version');
    await tap(page, 'Share: The goal', 'Copy link');
    await expect(toast).toHaveText('Link copied');
    const [lower, upper] = [await banner.boundingBox(), await toast.boundingBox()];
    expect(upper.y + upper.height).toBeLessThan(lower.y);

    await tap(page, 'Later');
    await open(page, `${site}about/`);
    await expect(page.getByRole('contentinfo')).toContainText('Ready for offline use');
    await expect(banner).toBeEmpty();
    const nextVisit = await context.newPage();
    await open(nextVisit, site);
    await expect(nextVisit.locator('#update')).toContainText('A new version');
  });

  test('a new version is offered, never forced or mixed in, and leaves the saves alone', async ({
    page,
    context,
  }) => {
    await visitOnce(page, 'table/');
    await tap(page, 'New negotiation', 'Success');
    const saved = await stored(page);
    const reader = await context.newPage();
    await open(reader, `${site}influence/persuasion-clock/`);
    await reader.evaluate(() => (window.sameLoad = true));

    publish(second);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    for (const tab of [page, reader]) await expect(tab.locator('#update')).toContainText('A new version');
    await Promise.all([page.waitForEvent('load'), tap(page, 'Reload')]);
    await expectClocks(page, '1 of 4');
    expect(await stored(page)).toEqual(saved);
    await open(page, `${site}influence/`);
    await expect(page.getByRole('main')).toContainText(NEW_RULE);

    // The other tab stays wholly old, down to what it only loads now.
    await pick(reader, 'Severe');
    await tap(reader, /^Plan with/);
    await tap(reader.locator('.planning'), /^Why/);
    await expect(reader.locator('.planning')).toContainText('one Social Action per day');
    expect(await reader.evaluate(async () => (await fetch('/rules/rules.json')).text())).not.toContain(
      NEW_RULE,
    );
    expect(await reader.evaluate(() => window.sameLoad)).toBe(true);
    await Promise.all([reader.waitForEvent('load'), tap(reader, 'Reload')]);
    expect(await reader.evaluate(async () => (await fetch('/rules/rules.json')).text())).toContain(NEW_RULE);
  });

  test('a message about data from a newer version has a button that updates', async ({ page }) => {
    await visitOnce(page, 'table/');
    publish(second);
    await importFile(page, '{ "parley": "backup", "version": 99 }');
    await Promise.all([page.waitForEvent('load'), tap(page, 'Reload to update')]);
    await open(page, `${site}influence/`);
    await expect(page.getByRole('main')).toContainText(NEW_RULE);
  });

  test('it installs on a host that does not serve 404.html as a page', async ({ page }) => {
    rmSync(join(first.root, 'published/404.html'));
    await visitOnce(page, '');
    host.stop();
    expect((await page.goto(`${site}xyzzy/`)).status()).toBe(404);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('There is no page here');
  });
});
