import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseQuery } from '@/lib/parse-query.ts';
import { untangle } from '@/search/repair/address.ts';
import { nearestAnchors, nearestPages } from '@/search/repair/targets.ts';

const published = parse(readFileSync('content/editions/1.yaml', 'utf8'));
const [rules, rulings] = [published.rules, published.rulings].map(Object.keys);
const rows = rules.flatMap((id) => published.rules[id].rows?.map((row) => `${id}--${row}`) ?? []);
const GAMES = ['influence', 'negotiation'];
const PAGES = [
  ...[...GAMES, ...rules, 'negotiation/example', ...GAMES.map((game) => `${game}/how-to-play`)].map((id) => ({
    path: `${id}/`,
    game: id.split('/')[0],
  })),
  ...[
    ...rulings.map((id) => `rulings/${id}`),
    'rulings',
    'glossary',
    'cheat-sheet',
    'table',
    'table/players',
    'about',
    'search',
    'how-to-play',
  ].map((id) => ({ path: `${id}/` })),
];
const ANCHORS = [...rules, ...rows].filter((id) => id.startsWith('influence/')).map((id) => id.split('/')[1]);

test.each([
  ['influence/cooldwn/', 'influence/cooldown/'],
  ['rulngs/', 'rulings/'],
  ['influnce/', 'influence/'],
  ['influ', 'influence/'],
  ['glosary/', 'glossary/'],
  ['cheatsheet/', 'cheat-sheet/'],
  ['tabel/', 'table/'],
  ['TABLE/', 'table/'],
  ['table/player', 'table/players/'],
  ['negotiation/out-of-pa', 'negotiation/out-of-patience/'],
  ['Negotiation/Persuasion_Clock).', 'negotiation/persuasion-clock/'],
  ['influnce/persuasion-clok/', 'influence/persuasion-clock/'],
  ['influence/cooldown/)', 'influence/cooldown/'],
  ['influence/cooldown/amp/', 'influence/cooldown/'],
  ['influence/cooldown.html', 'influence/cooldown/'],
  ['influence/cooldown says so', 'influence/cooldown/'],
  ['old/influence/risk/', 'influence/risk/'],
  ['cooldown', 'influence/cooldown/'],
  ['ruling/tied-clock/', 'rulings/tied-clocks/'],
  ['influence/howtoplay', 'influence/how-to-play/'],
])('the path %s is certainly %s', (asked, path) =>
  expect(nearestPages(asked, PAGES).certain?.path).toBe(path),
);

test.each([
  ['persuasion-clock/', ['negotiation/persuasion-clock/', 'influence/persuasion-clock/']],
  ['negotiation/patience', ['negotiation/patience-clock/', 'negotiation/patience-size/']],
  ['negotiation/leverage/', ['influence/leverage/']],
  ['influence/example/', ['influence/worked-example/']],
  ['influence/xyzzy/', ['influence/']],
])('the path %s is only asked about', (asked, among) => {
  const { certain, likely } = nearestPages(asked, PAGES);
  expect(certain).toBeUndefined();
  expect(likely.map(({ path }) => path)).toEqual(expect.arrayContaining(among));
});

test('nonsense matches nothing', () => {
  for (const asked of ['', 'wp-admin/', 'z'.repeat(100_000)])
    expect(nearestPages(asked, PAGES).likely).toEqual([]);
  expect(nearestAnchors('xyzzy', ANCHORS).likely).toEqual([]);
});

test.each([
  ['coold', 'cooldown'],
  ['cooldwn', 'cooldown'],
  ['cooldown.', 'cooldown'],
  ['Cooldown)', 'cooldown'],
  ['challenge--daun', 'challenge--daunting'],
  ['challenge—daunting', 'challenge--daunting'],
  ['chalenge--duanting', 'challenge--daunting'],
  ['challenge--', 'challenge'],
  ['risk--saf', 'risk--safe'],
  ['challenge--d', undefined],
  ['co', undefined],
  ['risk--unsafe', undefined],
  ['challenge--hard', undefined],
  ['cooldown--mild', undefined],
])('the anchor #%s is certainly %s', (asked, id) => expect(nearestAnchors(asked, ANCHORS).certain).toBe(id));

test('no link that lost one letter is taken to another target', () => {
  const damaged = (text) =>
    [...text]
      .map((_, at) => text.slice(0, at) + text.slice(at + 1))
      .filter((less) => less.split('/').length === text.split('/').length);
  for (const page of PAGES) {
    for (const asked of damaged(page.path)) {
      const { certain, likely } = nearestPages(asked, PAGES);
      expect(certain ? [certain] : likely, asked).toContain(page);
    }
  }
  for (const id of ANCHORS)
    for (const asked of damaged(id)) expect(nearestAnchors(asked, ANCHORS).certain, asked).toBe(id);
});

test.each([
  ['/a/b/?x=1#c', '/a/b/ ?x=1 #c'],
  ['/a/b/#c?x=1', '/a/b/ ?x=1 #c'],
  ['/a/b/%3Fx=1%23c', '/a/b/ ?x=1 #c'],
  ['/a/b/?x=1&#038;y=2#c', '/a/b/ ?x=1&y=2 #c'],
  ['/a/b/&x=1', '/a/b/ ?x=1 '],
  ['/a/b--row', '/a/b  #b--row'],
  ['/a/b%', '/a/b   '],
  ['/tabel/#tracker=eJ-_A', '/tabel/  #tracker=eJ-_A'],
])('the address %s untangles to "%s"', (address, parts) => {
  expect(Object.values(untangle(new URL(address, 'https://example.org'))).join(' ')).toBe(parts);
});

test.each([
  '?demand=severe&amp;hours=30',
  '?demand=severe&amp;amp;hours=30',
  '?demand=severe&amp%3Bhours=30',
  '?demand%3Dsevere%26hours%3D30',
  '?demand=severe\\&hours=30',
  '?demand=severe?hours=30',
  '?demand=severe&hours=30).',
  '?Demand=severe&hours=30%3E',
  '?demand=severe;hours=30',
  '?demand=severe%26hours=30',
  '?deman=severe&hour=30',
])('the inputs of %s survive', (search) =>
  expect(String(parseQuery(search, ['demand', 'hours']))).toBe('demand=severe&hours=30'),
);

test.each([
  ['influence/6.4', ['B (6.4)', 'A (once 6.4, now 6.5)']],
  ['Influence/rule-6.5/', ['A (6.5)']],
  ['6.4', ['B (6.4)', 'C (6.4)', 'A (once 6.4, now 6.5)']],
])('%s offers the rules that have that number, or had it', (path, names) => {
  const { certain, likely } = nearestPages(path, [
    { path: 'influence/a/', game: 'influence', name: 'A', numbers: ['6.5', '6.4'] },
    { path: 'influence/b/', game: 'influence', name: 'B', numbers: ['6.4'] },
    { path: 'negotiation/c/', game: 'negotiation', name: 'C', numbers: ['6.4'] },
  ]);
  expect([certain, likely.map(({ name }) => name)]).toEqual([undefined, names]);
});
