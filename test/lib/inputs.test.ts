import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readChances } from '@/lib/inputs/chances.ts';
import * as influenceInputs from '@/lib/inputs/influence.ts';
import { queryFor, read, valueOf } from '@/lib/inputs/input.ts';
import { INPUT_NAMES } from '@/lib/inputs/names.ts';
import * as negotiationInputs from '@/lib/inputs/negotiation.ts';
import { parseWhole, stepFrom } from '@/lib/inputs/numbers.ts';

const { NEGOTIATION_CHANCES, RIVALS } = negotiationInputs;
const { INFLUENCE_CHANCES } = influenceInputs;
const link = (search) => new URLSearchParams(search);

test.each([' 12 ', '012', '１２', '١٢', '۱۲', '१२', '\u200f12\u200e'])('%j is 12', (text) =>
  expect(parseWhole('Size', text, 1, 24)).toEqual({ ok: true, value: 12 }),
);

test.each(['abc', '-1', '1e1', '0x10', '2.5', '0', '25', 'Infinity', '1²'])(
  '%j is refused by name',
  (text) => {
    expect(parseWhole('Size', text, 1, 24).problems).toEqual([
      `Size can’t be “${text}”. Enter a whole number from 1 to 24.`,
    ]);
  },
);

test.each([
  ['50', 500],
  [' 62,5 % ', 625],
  ['100.0', 1000],
  ['0', 0],
  ['100.1', undefined],
  ['12.34', undefined],
  ['', 0],
  ['.5', 5],
  ['۶۲٫۵٪', 625],
  ['６２．５％', 625],
  ['%', undefined],
  ['-5', undefined],
])('a chance of %j is %s tenths', (text, tenths) => {
  expect(valueOf(new URLSearchParams({ 'success-rate': text }), INFLUENCE_CHANCES.success)).toBe(tenths);
});

test.each([
  ['', 'persuasion'],
  ['threat=severe', 'coercion'],
  ['threat=severe&demand=mild', 'persuasion'],
  ['action=Bluff', 'coercion'],
  ['threat=severe&approach=persuasion', 'persuasion'],
])('the link %j means %s', (search, approach) => {
  expect(valueOf(new URLSearchParams(search), influenceInputs.approach)).toBe(approach);
});

test('the digits of every script are read', () => {
  const systems = Intl.supportedValuesOf('numberingSystem')
    .map((numberingSystem) => new Intl.NumberFormat('en', { numberingSystem, useGrouping: false }))
    .map((format) => format.format(1234567890))
    .filter((text) => /^\p{Nd}+$/u.test(text));
  expect(systems.length).toBeGreaterThan(50);
  for (const text of systems) expect(parseWhole('Size', text, 0, 2e9).value, text).toBe(1234567890);
});

test.each([
  ['25', -1, 24],
  ['99', -1, 24],
  ['24', 1, 24],
  ['0', 1, 1],
  ['-3', 1, 1],
  ['', 1, 1],
  ['۷', 1, 8],
  ['lots', 1, 4],
])('a step from %j by %i gives %i', (text, by, expected) => {
  expect(stepFrom(text, by, { min: 1, max: 24 }, 4)).toBe(expected);
});

test('a rival clock’s numbers stop at each other, and a fill past the size is the field at fault', () => {
  expect(RIVALS.partyFilled.range(link('party-size=3'))).toEqual({ min: 0, max: 3 });
  expect(RIVALS.rivalSize.range(link('rival-filled=5'))).toEqual({ min: 5, max: 24 });
  expect(read(link('party-filled=7'), RIVALS.partyFilled).problems[0]).toContain('size is 6');
  expect(read(link('party-filled=7'), RIVALS.partySize).ok).toBe(true);
});

test('rates that cannot both be true are marked, with one message', () => {
  const both = link('strong-rate=70&weak-rate=40');
  expect(Object.values(NEGOTIATION_CHANCES).map((rate) => read(both, rate).ok)).toEqual([
    true,
    false,
    false,
    true,
  ]);
  expect(readChances(both, NEGOTIATION_CHANCES).problems).toHaveLength(1);
  expect(read(link('critical-rate=60'), INFLUENCE_CHANCES.critical).ok).toBe(false);
});

test('an emptied field is 0 in a result’s link too, not its default', () => {
  expect(link(queryFor(link('party-filled='), RIVALS)).get('party-filled')).toBe('0');
  expect(link(queryFor(link('success-rate=+'), INFLUENCE_CHANCES)).get('success-rate')).toBe('0');
});

test.each([
  ['segments=8', 'life-altering'],
  ['segments=8&approach=coercion&threat=severe', 'trivial'],
  ['segments=0&demand=severe', 'mild'],
  ['demand=severe', 'severe'],
  ['segments=3', undefined],
])('under Cooldown, %j means the row %s', (search, weight) => {
  expect(valueOf(link(search), influenceInputs.waitingClockInputs(link(search)).weight)).toBe(weight);
});

test('every input’s name is documented, and follows links', () => {
  const exported = [influenceInputs, negotiationInputs].flatMap(Object.values);
  const names = exported
    .flatMap((item) => [item, ...Object.values(item)])
    .flatMap((item) => (item.parse ? item.name : []));
  const docs = readFileSync('docs/links.md', 'utf8');
  expect(names.length).toBeGreaterThan(20);
  expect(names.filter((name) => !docs.includes(`\`${name}\``))).toEqual([]);
  expect(names.filter((name) => !Object.values(INPUT_NAMES).flat().includes(name))).toEqual([]);
});
