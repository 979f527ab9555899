import { expect, test } from 'vitest';
import { rulesHref, rulesInLink } from '@/house-rules/rules-link.ts';

const read = (address) => rulesInLink(new URL(address, 'https://example.org'));

test('a link is never offered as whole, wherever it is cut off', async () => {
  const houseRules = { 'failure-counts': 'no', 'length-of-a-month': 28 };
  const link = rulesHref(houseRules, 'Tuesdays');
  expect((await read(`${link}.`)).value).toEqual({ name: 'Tuesdays', houseRules, worded: [] });
  for (let end = link.indexOf('='); end < link.length; end++)
    expect((await read(link.slice(0, end))).problems, link.slice(0, end)).toEqual([
      expect.stringContaining('cut off'),
    ]);
});

test('an older link still opens', async () => {
  expect((await read('/house-rules/?table=Tuesdays&month=28')).value.houseRules).toEqual({
    'length-of-a-month': 28,
  });
});
