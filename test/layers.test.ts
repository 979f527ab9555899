import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();
const faultsIn = async (filePath, code) =>
  (await eslint.lintText(code, { filePath }))[0].messages.map(({ message }) => message);

test.each([
  ['src/rules/clock.ts', "export * from 'valibot';", 'no dependencies'],
  ['src/rules/influence/time.ts', "export * from '../negotiation/index.ts';", 'Games share only'],
  ['src/rules/influence/time.ts', 'export const now = Date.now();', 'is pure'],
  ['src/rules/influence/time.ts', 'export const roll = Math.random();', 'no dice'],
  ['src/table/storage/backup.ts', 'export const storage = localStorage;', 'handed in'],
  [
    'src/table/model/game-time.ts',
    "export * from '../../calculators/influence/tables.ts';",
    'may not import',
  ],
  ['src/calculators/influence/tables.ts', "export * from '@/table/model/campaign.ts';", 'may not import'],
  ['src/calculators/influence/tables.ts', "export * from '@/book/book.ts';", 'may not import'],
  ['src/ui/Button.tsx', "export * from '@/address/query.ts';", 'may not import'],
  ['src/ui/Button.tsx', "export const load = () => import('@/book/book.ts');", 'may not import'],
  ['src/lib/links.ts', "export * from '../ui/Button.tsx';", 'may not import'],
  ['src/table/tracker/log.ts', "export type { Campaign } from '../model/campaign.ts';", 'may not import'],
  ['src/table/influence/model/kind.ts', "export * from '../../negotiation/model/kind.ts';", 'may not import'],
  ['src/table/influence/model/kind.ts', "export * from '../../state/place.ts';", 'may not import'],
  ['src/table/influence/RollPanel.tsx', "export * from '../play/Story.tsx';", 'may not import'],
  ['src/table/controls/Toggle.tsx', "export * from '../cast/use-draft.ts';", 'may not import'],
  ['src/table/model/kinds.ts', "export type { Campaign } from './campaign.ts';", 'imports itself'],
  ['src/lib/result.ts', "export const load = () => import('./inputs/numbers.ts');", 'imports itself'],
])('the linter stops %s from: %s', async (filePath, code, cause) => {
  expect(await faultsIn(filePath, code)).toEqual([expect.stringContaining(cause)]);
});
