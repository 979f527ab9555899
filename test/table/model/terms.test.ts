import { expect, test } from 'vitest';
import { titleOf } from '@/table/model/kinds.ts';
import { runAgain } from '@/table/model/run-again.ts';
import { earnedTerms } from '@/table/negotiation/model/terms.ts';
import { checkBy, table } from '../helpers.ts';

function prepared() {
  const gm = table()
    .start('negotiation')
    .type('name', 'The gate')
    .type('stakes', 'A way in')
    .move('addPersuasion');
  gm.move('resizeClock', { clock: 'persuasion', size: 12 });
  for (const when of ['10', 'last', '2']) gm.move('prepareTerms', { when, text: `Terms ${when}` });
  return gm;
}

test('the terms earned are the best that the clock has reached, and the last offer once Patience is out', () => {
  const gm = prepared();
  const earnedAt = (clock, filled) => earnedTerms(gm.move('fillClock', { clock, filled }).tracker)?.terms;
  expect([1, 2, 9, 11].map((filled) => earnedAt('persuasion', filled))).toEqual([
    undefined,
    'Terms 2',
    'Terms 2',
    'Terms 10',
  ]);
  expect(earnedAt('patience:target-0', 4)).toBe('Terms last');
});

test('“Run again” keeps what was prepared, under a title of its own', () => {
  const { tracker, campaign } = prepared().move('check', checkBy());
  const again = runAgain(tracker, campaign);
  expect([again.stakes, again.prepared, titleOf(again, [])]).toEqual([
    'A way in',
    tracker.prepared,
    'The gate (run 2)',
  ]);
});
