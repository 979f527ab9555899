import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

test.each([
  ['src/rules/clock.ts', "export * from 'valibot';"],
  ['src/rules/influence/time.ts', "export * from '../negotiation/index.ts';"],
  ['src/rules/influence/time.ts', 'export const now = Date.now();'],
  ['src/rules/influence/time.ts', 'export const roll = Math.random();'],
  ['src/saves/shelf.ts', "export * from '@/stores/query.ts';"],
  ['src/saves/shelf.ts', 'export const storage = localStorage;'],
  ['src/stores/table/time.ts', "export * from '../../widgets/influence.ts';"],
  ['src/widgets/influence.ts', "export * from '@/book/book.ts';"],
])('the linter stops %s from: %s', async (filePath, code) => {
  const [{ messages }] = await new ESLint().lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual([expect.stringMatching(/^no-restricted-/)]);
});
