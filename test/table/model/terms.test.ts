import { expect, test } from 'vitest';
import { titleOf } from '@/table/model/kinds.ts';
import { runAgain } from '@/table/model/run-again.ts';
import { conversationIn, earnedTerms } from '@/table/negotiation/terms.ts';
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

test('offers read as a conversation', () => {
  const gm = table().start('negotiation').name('target-0', 'Brann');
  const offer = (who, terms) => gm.move('offer', { ...checkBy(who), terms });
  const said = () =>
    conversationIn(gm.tracker, gm.campaign.head.cast).map(
      ({ who, terms, fate }) => `${who} ${terms} ${fate}`,
    );
  offer('party', '5');
  offer('party', '6');
  offer('target-0', '9').move('answer', false);
  offer('party', '7');
  expect(said()).toEqual([
    'The Party 5 Replaced',
    'The Party 6 Countered',
    'Brann 9 Turned down',
    'The Party 7 Stands',
  ]);
  gm.move('answer', true);
  expect(said().at(-1)).toBe('The Party 7 Accepted');
});
