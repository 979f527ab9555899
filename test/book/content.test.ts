import { readdirSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { aliasesOf } from '@/book/aliases.ts';
import { getBook, getRule, unknownId } from '@/book/book.ts';

vi.mock('astro:content', () => {
  const entry = (id, body, data = {}) => ({ id, body, data, filePath: `${id}.mdx` });
  const collections = {
    chapters: [entry('duel', '## One\n<Rule id="duel/a" />')],
    aliases: [{ ...entry('duel', '', { rules: { a: ['first'], b: ['second'] } }), filePath: 'aliases.yaml' }],
    cards: [entry('duel', '')],
    rules: [entry('duel/a', '<Ref to="duel/b" /> <Term id="round" />')],
  };
  return { getCollection: async (name) => collections[name] ?? [] };
});

test('an unknown id names the file that holds it', async () => {
  await expect(getRule('duel/b')).rejects.toThrow('duel/a.mdx: there is no rule "duel/b"');
  expect((await unknownId('term', 'round', 'duel')).message).toBe('duel/a.mdx: there is no term "round".');
});

test('aliases for an unknown id name their file', async () => {
  const { games } = await getBook();
  await expect(aliasesOf(games[0])).rejects.toThrow('aliases.yaml: there is no "b" among this game’s rules.');
});

test('no prose spells out a number that the module holds', () => {
  const typed =
    /\b([1-9]\d*|two|four|eight) (sections?|segments?|ticks?|days?)\b|\bper (hour|day|week)\b|\b(Challenge|Risk) \d/i;
  for (const file of readdirSync('content', { recursive: true }).filter((name) => name.endsWith('.mdx'))) {
    const prose = readFileSync(`content/${file}`, 'utf8').replace(/^---[^]*?\n---/, '');
    expect.soft(prose.match(typed)?.[0], file).toBeUndefined();
  }
});
