import { expect, test } from 'vitest';
import { createEngine } from '@/search/engine.ts';
import { engine, FILE, textIndex, urlsOf } from './helpers.ts';

const found = async (query) => urlsOf(await engine.inFull(query));

test('a ruling comes first for its own question, and after its rule for the rule’s', async () => {
  expect((await found('can we get patience back'))[0]).toBe('negotiation/after-patience');
  expect(await found('patience')).toEqual(['negotiation/out-of-patience', 'negotiation/after-patience']);
});

test('a narrower word finds what is said of the broader one', async () => {
  expect((await found('does blackmail expire'))[0]).toBe('influence/leverage');
  expect((await found('does it expire'))[0]).toBe('influence/expiry');
});

test('a title outranks a mention in a text, which is still found', async () => {
  expect(await found('clocks')).toEqual(['negotiation/comparing-clocks', 'influence/expiry']);
});

test('a game’s name says where to look', async () => {
  expect((await found('negotiation offer veto'))[0]).toMatch(/^negotiation/);
  expect((await found('influence offer veto'))[0]).toBe('influence/lies');
});

test('one stray word in a text does not answer a query that is otherwise unknown', async () => {
  expect(await found('acumen')).toEqual(['influence/challenge']);
  expect(await found('pizza acumen')).toEqual([]);
});

test.each([
  ['4.2', ['negotiation/turn-order', 'influence/challenge']],
  ['4.2.', ['negotiation/turn-order', 'influence/challenge']],
  ['§۴.۲', ['negotiation/turn-order', 'influence/challenge']],
  ['1.4', ['influence/expiry', 'influence/cooldown']],
  ['influence 4.2', ['influence/challenge']],
  ['what does 4.2 (neg) say', ['negotiation/turn-order']],
  ['hostage rule 1.5', ['influence/cooldown']],
  ['hostage for 1.5 years', ['influence/leverage']],
])('"%s" finds %j', async (query, expected) => expect(await found(query)).toEqual(expected));

test('titles answer while the text index is down, and it is tried again', async () => {
  let isDown = true;
  const flaky = createEngine(FILE, async () => (isDown ? Promise.reject(new Error('down')) : textIndex));
  await expect(flaky.inFull('hostage')).rejects.toThrow('down');
  expect(urlsOf(await flaky.byTitle('hostage'))).toEqual(['influence/leverage']);
  isDown = false;
  expect(urlsOf(await flaky.inFull('acumen'))).toEqual(['influence/challenge']);
});

test('a hit for a number says whether the rule has it now, or once had it', async () => {
  const { hits } = await createEngine(FILE, async () => textIndex).inFull('1.4');
  expect(hits.map(({ excerpt }) => excerpt.map(({ text }) => text).join(''))).toEqual([
    'Rule 1.4. A month resets the clock.',
    'This rule was once 1.4, and is now 1.5. One action per hour.',
  ]);
});
