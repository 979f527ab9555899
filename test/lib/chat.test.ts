import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';
import { plain } from '@/share/chat.ts';

test.each([
  ['@everyone', '@\u200beveryone'],
  ['<@123>', '\\<@\u200b123>'],
  ['*x* _y_ ||z|| ~~w~~', '\\*x\\* \\_y\\_ \\|\\|z\\|\\| \\~\\~w\\~\\~'],
  ['[a](http://b.c)', '[a]\\(http://b.c)'],
  ['# b', '\\# b'],
  ['1. St. Anne, the Bold', '1\\. St. Anne, the Bold'],
  [':smile:', '\\:smile:'],
])('%j stays plain text in a chat', (text, expected) => expect(plain(text)).toBe(expected));

test.each([
  'The map is at https://example.org/a_b_/c~d?x=1&y=2.',
  '“Well (she says): 2 + 2 = 4, and it is half-past #3!”',
  'Write to anne@example.org about snake_case & the [old] bell, ~5 miles off.',
])('%j is left as it is', (text) => expect(plain(text)).toBe(text));

test('Markdown reads any line as the text that was typed', () => {
  const unit = fc.constantFrom(...'ab1 *_`~[]()<>#-+=.!&;:\\/', 'amp');
  fc.assert(
    fc.property(fc.string({ unit, minLength: 1, maxLength: 12 }), (text) => {
      const typed = text.replace(/ +/g, ' ').trim();
      fc.pre(typed !== '');
      expect(fromMarkdown(plain(text)).children).toMatchObject([
        { type: 'paragraph', children: [{ type: 'text', value: typed }] },
      ]);
    }),
    { numRuns: 3000 },
  );
});
