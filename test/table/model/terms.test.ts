import { expect, test } from 'vitest';
import { cuesDue } from '@/table/model/cues.ts';
import { titleOf } from '@/table/model/kinds.ts';
import { runAgain } from '@/table/model/run-again.ts';
import { earnedTerms, termsToOffer, uncountedSuccesses } from '@/table/negotiation/model/terms.ts';
import { checkBy, onTable, readyScene, table } from '../helpers.ts';

function prepared() {
  const gm = table()
    .start('negotiation')
    .type('title', 'The gate')
    .type('stakes', 'A way in')
    .move('addPersuasion');
  gm.move('resizeClock', { clock: 'persuasion', size: 12 });
  return gm.cue('terms', 'Terms 10', 10, 12).cue('last-offer', 'Terms last').cue('terms', 'Terms 2', 2, 12);
}

const inSight = ({ tracker }) => termsToOffer(tracker).map(({ text }) => text);
const fill = (gm, clock, filled) => gm.move('fillClock', { clock, filled });
const succeed = (gm) => gm.move('check', checkBy());

test('the terms earned are the best that the clock has reached, with the last offer beside them once Patience is out', () => {
  const gm = prepared();
  expect([1, 2, 9, 11].map((filled) => inSight(fill(gm, 'persuasion', filled)))).toEqual([
    [],
    ['Terms 2'],
    ['Terms 2'],
    ['Terms 10'],
  ]);
  expect(inSight(fill(gm, 'patience:target-0', 4))).toEqual(['Terms 10', 'Terms last']);
});

test('earned terms are out of sight only while they are the offer that stands', () => {
  const gm = fill(prepared(), 'persuasion', 2).move('offer', { ...checkBy('target-0'), terms: 'Terms 2' });
  expect([inSight(gm), inSight(gm.move('answer', false))]).toEqual([[], ['Terms 2']]);
});

test('with no Persuasion Clock, four successes earn the best terms', () => {
  const gm = [1, 2, 3, 4].reduce(succeed, onTable(readyScene('last-mule')));
  expect(inSight(gm)).toEqual([expect.stringMatching(/^Twenty/), expect.stringMatching(/^Every coin/)]);
});

test('a win shows the terms for a full clock, or else the stakes', () => {
  const gm = fill(prepared(), 'persuasion', 12);
  const line = () => cuesDue(gm.tracker, gm.campaign).atEnd.text;
  expect([line(), gm.cue('terms', 'All of it', 12, 12) && line()]).toEqual(['A way in', 'All of it']);
});

test('terms written for two sizes keep their order once the clock has gone', () => {
  const gm = table()
    .start('negotiation')
    .move('resizeClock', { clock: 'patience:target-0', size: 9 })
    .move('addPersuasion');
  gm.move('resizeClock', { clock: 'persuasion', size: 2 }).cue('terms', 'Best', 2, 2);
  gm.move('resizeClock', { clock: 'persuasion', size: 5 })
    .cue('terms', 'Lesser', 3, 5)
    .move('removeClock', 'persuasion');
  expect([1, 2, 3, 4, 5].map(() => earnedTerms(succeed(gm).tracker)?.text)).toEqual([
    undefined,
    undefined,
    'Lesser',
    'Lesser',
    'Best',
  ]);
});

test('a Persuasion Clock that is added late offers to count the successes so far, which then earn what they did', () => {
  const gm = succeed(succeed(onTable(readyScene('last-mule'))));
  const before = inSight(gm);
  expect(uncountedSuccesses(gm.move('addPersuasion').tracker)).toBe(2);
  expect([inSight(fill(gm, 'persuasion', 2)), uncountedSuccesses(gm.tracker)]).toEqual([before, 0]);
});

test('“Run again” has a title of its own', () => {
  const { tracker, campaign } = succeed(prepared());
  expect(titleOf(runAgain(tracker, campaign), [])).toBe('The gate (run 2)');
});
