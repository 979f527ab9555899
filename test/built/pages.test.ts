import { fromHtml } from 'hast-util-from-html';
import { select, selectAll } from 'hast-util-select';
import { toText } from 'hast-util-to-text';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { book, everyPage, fileOf } from '../support/built.js';

const pages = new Map(everyPage().map((path) => [path, fromHtml(readFileSync(fileOf(path), 'utf8'))]));
const pageAt = (url) => pages.get(new URL(url).pathname);
const meta = (page, name) => select(`meta[property="og:${name}"]`, page).properties.content;
const textOf = (selector, page) =>
  selectAll(selector, page)
    .map((node) => toText(node))
    .join(' ');

test('each rule’s preview holds its own words, within a chat’s limits', () => {
  const sitemap = readFileSync('dist/sitemap-0.xml', 'utf8');
  for (const rule of book().rules) {
    const page = pageAt(rule.url);
    expect(meta(page, 'title').toLowerCase()).toBe(`${rule.game}: ${rule.title}`.toLowerCase());
    expect(Buffer.byteLength(select('title', page).children[0].value)).toBeLessThanOrEqual(70);
    const description = meta(page, 'description');
    expect(Buffer.byteLength(description)).toBeLessThanOrEqual(350);
    expect(rule.text.replace(/\s+/g, ' ').startsWith(description.replace(/…$/, ''))).toBe(true);
    expect(rule.markdown).not.toMatch(
      /Copy link|Send to the table|Next step|Plan with|default rulings|undefined|<\w/,
    );
    expect(select('link[rel=canonical]', page).properties.href).toBe(rule.url);
    expect(sitemap).toContain(`<loc>${rule.url}</loc>`);
  }
});

test('a ruling’s preview and quote say that it is this site’s suggestion', () => {
  for (const { id, url, quote, title } of book().rulings) {
    expect(meta(pageAt(url), 'url')).toBe(url);
    expect(meta(pageAt(url), 'title')).toBe(`Suggested ruling: ${title}`);
    expect(title.toLowerCase()).not.toContain(id.replaceAll('-', ' '));
    expect(meta(pageAt(url), 'description')).toMatch(/^This site’s suggestion, not a rule/);
    expect(quote).toContain('suggestion, not a rule');
  }
});

test('each rule, ruling and chapter has a picture of its own', () => {
  const { site, games, rules, rulings } = book();
  const pictures = [...games, ...rules, ...rulings].map(({ url }) =>
    readFileSync(meta(pageAt(url), 'image').replace(site, 'dist/')),
  );
  for (const png of pictures) expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
  expect(new Set(pictures.map((png) => png.toString('base64'))).size).toBe(pictures.length);
});

test('every rule’s page explains the terms that it uses', () => {
  const { rules, glossary } = book();
  // The games capitalise their own words, and those are what a newcomer trips on.
  const jargon = glossary.filter(
    ({ id }) => !['tick', 'segment', 'section', 'outcome', 'benefit'].includes(id),
  );
  for (const rule of rules) {
    const prose = '.rule > :is(p:not(.namesake, .live), ul)';
    const text = textOf(prose, pageAt(rule.url));
    const explained = `${rule.title} ${textOf(`${prose} [data-preview]`, pageAt(rule.url))}`;
    const unexplained = jargon
      .filter(({ game }) => game === rule.game)
      .map(({ term }) => term.replace(/.*\((.*)\)/, '$1'))
      .filter((term) => new RegExp(`\\b${term}`).test(text) && !explained.includes(term.replace(/y$/, '')));
    expect.soft(unexplained, rule.id).toEqual([]);
  }
});

// The formatter can wrap a line between a link and its punctuation, which shows as a space.
test('no page has a space before a comma or a full stop', () => {
  for (const [path, page] of pages)
    expect.soft(textOf('p, li, dd, td', page).match(/.{0,30} [,.](\s|$)/)?.[0], path).toBeUndefined();
});

test('every page has a strict script policy, and no id twice', () => {
  for (const [path, page] of pages) {
    const policy = select('meta[http-equiv="content-security-policy"]', page).properties.content;
    expect(policy, path).toMatch(/default-src 'self'.*script-src 'self'/);
    expect(policy, path).not.toMatch(/'unsafe-(inline|eval)'/);
    const ids = selectAll('[id]', page).map(({ properties }) => properties.id);
    expect(
      ids.filter((id, index) => ids.indexOf(id) !== index),
      path,
    ).toEqual([]);
  }
});

test('every page has the stylesheet of each component that is on it', () => {
  const sheets = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.css'));
  const sources = sheets.map((file) => readFileSync(`src/${file}`, 'utf8')).join('\n');
  const styled = new Set(sources.match(/(?<=^(?:@layer shared \{\s+)?\.)[\w-]+(?= \{)/gm));
  expect(styled).toContain('rule-table');
  for (const [path, page] of pages) {
    const styles = selectAll('style', page)
      .map(({ children }) => children[0].value)
      .join();
    const used = new Set(selectAll('[class]', page).flatMap(({ properties }) => properties.className));
    const unstyled = [...used].filter((name) => styled.has(name) && !styles.includes(`.${name}`));
    expect.soft(unstyled, path).toEqual([]);
  }
});

test('whatever a guide or a card says by a ruling gives way to a table’s own answer', () => {
  const ruled = [...pages].flatMap(([path, page]) =>
    /how-to-(run|play)/.test(path)
      ? selectAll('.ruled', page).map(({ properties }) => [page, properties.dataPreview])
      : [],
  );
  expect(ruled.length).toBeGreaterThan(10);
  for (const [page, id] of ruled)
    expect.soft(select(`[data-default~="${id}"] .ruled[data-preview="${id}"]`, page), id).toBeDefined();
});

test('no page has a colour that Safari 16.4 cannot read', () => {
  for (const path of everyPage())
    expect(readFileSync(fileOf(path), 'utf8').includes('light-dark('), path).toBe(false);
});

test('rules.json lists the house rules, each with a ruling', () => {
  const { houseRules, rulings } = book();
  expect(rulings.map(({ id }) => id)).toEqual(expect.arrayContaining(houseRules.map(({ id }) => id)));
  expect(houseRules).toContainEqual({
    id: 'length-of-a-month',
    game: 'influence',
    parameter: 'month',
    default: 30,
    min: 1,
    max: 1000,
  });
});
