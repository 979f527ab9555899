import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesBetween, vanishedBetween, wordByWord } from '@/book/changes.ts';
import { repositoryAddress } from '@/build/site-address.ts';

const book = (rules, more = {}) => ({ rules, rulings: {}, terms: {}, ...more });
const RULE = { number: '1.1', title: 'Waiting', text: 'Wait a day. Then roll.', rows: ['day'] };

test.each([
  [{ text: 'Wait a day.\n\nThen  roll.' }, []],
  [{ text: 'Wait a week. Then roll.' }, [{ isReworded: true, isRenumbered: false }]],
  [{ text: 'Wait a day, then roll.' }, [{ isReworded: true }]],
  [{ title: 'Cooldown' }, [{ isReworded: true }]],
  [{ columns: 'Clock · Wait' }, [{ isReworded: true }]],
  [{ number: '1.2' }, [{ isReworded: false, isRenumbered: true }]],
])('%j is the change %j', (edit, changes) =>
  expect(changesBetween(book({ a: RULE }), book({ a: { ...RULE, ...edit } }))).toMatchObject(changes),
);

test('what is new is added, and what has gone is named, down to a row', () => {
  const [earlier, later] = [
    book({ a: RULE, b: RULE }),
    book({ a: { ...RULE, rows: [] } }, { terms: { b: RULE } }),
  ];
  expect(changesBetween(earlier, later)).toMatchObject([{ kind: 'terms', id: 'b', before: undefined }]);
  expect(vanishedBetween(earlier, later)).toEqual(['rules: a--day', 'rules: b', 'rules: b--day']);
});

test('a rewording holds both texts, word for word', () => {
  const text = fc
    .array(fc.constantFrom('may', 'must', 'GM’s', 'fill', '2.', '“no”'), { minLength: 1 })
    .map((words) => words.join(' '));
  fc.assert(
    fc.property(text, text, (before, after) => {
      const without = (mark) =>
        wordByWord(before, after)
          .flatMap(({ value, as }) => (as === mark ? [] : value))
          .join('')
          .replace(/ /g, '');
      expect([without('added'), without('removed')]).toEqual(
        [before, after].map((each) => each.replace(/ /g, '')),
      );
    }),
  );
});

test('a repository’s address is tidied, loses any token, and must be one that a browser opens', () => {
  expect(repositoryAddress({ REPOSITORY_URL: ' https://me:token@example.org/a/b.git/ ' })).toBe(
    'https://example.org/a/b',
  );
  expect(repositoryAddress({ REPOSITORY_URL: '' })).toBeUndefined();
  expect(() => repositoryAddress({ REPOSITORY_URL: 'git@example.org:a/b' })).toThrow(
    'REPOSITORY_URL must be',
  );
});
