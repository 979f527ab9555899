import { expect, test } from 'vitest';
import { inPercent } from '@/planner/chance.ts';
import { readPlan } from '@/planner/from-query.ts';
import { flawOf, oddsOf, raceOf } from '@/planner/plan.ts';
import { betterSizes, fitsWish, sizesFor, sizesLike } from '@/planner/sizes.ts';
import { figuresOf, leadOf } from '@/planner/words.ts';
import { oddsAt } from '@/rules/negotiation/index.ts';

const planFor = (sizes, party = {}, houseRules = {}) => ({
  sizes,
  party: { pcs: 4, success: 0.5, strong: 0, weak: 0, ...party },
  houseRules,
});
const TRIAL = { patience: 12, persuasion: 5, rival: 2 };
const upTo = (most) => Array.from({ length: most }, (_, index) => index + 1);

test.each([
  [
    planFor(TRIAL),
    'An even fight. The Party wins outright 47% of the time, and the rival 16%. It lasts about 2 Rounds, and everyone gets to speak.',
  ],
  [planFor(TRIAL, { pcs: 2 }), /^A hard fight. The Party wins outright 21% of the time, and the rival 47%/],
  [
    planFor({ patience: 4, persuasion: 2, rival: 1 }, { pcs: 3 }),
    /a Round, the rival can only tie with Patience \(25%\), and then you choose/,
  ],
  [planFor({ patience: 8, persuasion: 4, rival: 2 }), /With one Check a Round, the rival cannot win/],
  [planFor({ patience: 4, persuasion: 2 }), /everyone gets to speak only 50% of the time/],
  [planFor({ patience: 24, persuasion: 1 }, { success: 0.99 }), /wins outright over 99% of the time/],
  [planFor({ patience: 24, persuasion: 23 }), /^A long shot. The Party wins outright under 1% of the time/],
  [planFor({ patience: 4, persuasion: 3 }, { success: 1 }), /wins outright 100% of the time/],
  [planFor({ patience: 4 }), /There is no race to win. It lasts about 1 Round, and everyone gets to speak.$/],
])('the words for %j', (plan, words) => {
  const odds = oddsOf(plan);
  expect(`${leadOf(plan.sizes, odds)}. ${figuresOf(plan, odds)}`).toMatch(words);
});

test('“likely” is only ever said of more than half', () => {
  for (const patience of upTo(12))
    for (const persuasion of upTo(8))
      for (const rival of [undefined, 1, 2]) {
        const plan = planFor({ patience, persuasion, rival }, { pcs: 2, success: 0.6 });
        const odds = oddsOf(plan);
        const [, who] = /^(The Party|The rival|Both clocks) \w+ likely/.exec(leadOf(plan.sizes, odds)) ?? [];
        if (who)
          expect(
            { 'The Party': odds.win, 'The rival': odds.rival, 'Both clocks': odds.both }[who],
          ).toBeGreaterThan(0.5);
      }
});

test('a per cent is whole, and 0 or 100 only when certain', () => {
  expect([0, 0.004, 0.125, 0.996, 1].map(inPercent)).toEqual(['0%', 'under 1%', '13%', 'over 99%', '100%']);
});

test('a wish gets the smallest Patience that fits, and “nearest” only if no sizes at all would fit', () => {
  const seen = new Set();
  for (const [pcs, success] of [
    [1, 0.5],
    [2, 0.7],
    [4, 0.5],
    [5, 0.3],
    [8, 0.85],
  ])
    for (const hasRival of [false, true]) {
      const setting = planFor({}, { pcs, success });
      const oddsFor = oddsAt(setting.party);
      const all = upTo(24).flatMap((patience) =>
        upTo(24).flatMap((persuasion) =>
          (hasRival ? upTo(6) : [undefined]).map((rival) => {
            const sizes = { patience, persuasion, rival };
            return { sizes, odds: oddsFor(raceOf({ ...setting, sizes })) };
          }),
        ),
      );
      for (const rounds of upTo(4))
        for (const difficulty of ['easy', 'even', 'hard']) {
          const wish = { difficulty, rounds, hasRival };
          const smallest = all.find(({ sizes, odds }) => fitsWish(sizes, odds, wish));
          const { sizes, fits } = sizesFor(wish, setting);
          expect(fits && sizes.patience, JSON.stringify([pcs, wish])).toBe(smallest?.sizes.patience ?? false);
          if (rounds === 1) expect(sizes.patience).toBeLessThan(20);
          seen.add(fits);
        }
    }
  expect(seen.size).toBe(2);
});

test.each(upTo(8))('the trial for %i PCs is sound, or is offered sizes that are', (pcs) => {
  const plan = planFor(TRIAL, { pcs });
  const better = betterSizes(plan);
  expect(!better).toBe([3, 4].includes(pcs));
  const sizes = better?.sizes ?? TRIAL;
  expect(flawOf(sizes, oddsOf({ ...plan, sizes }))).toBeNull();
  expect(sizes.rival).toBeGreaterThan(0);
});

test('a scene that is fitted to another party stays the kind of scene that it was', () => {
  const wish = { difficulty: 'hard', rounds: 3, hasRival: false };
  const planned = planFor(sizesFor(wish, planFor({})).sizes);
  const { sizes, odds } = sizesLike(planned, planFor(planned.sizes, { pcs: 6 }));
  expect(fitsWish(sizes, odds, wish)).toBe(true);
  expect(betterSizes(planFor({ patience: 4 }, { pcs: 7 })).sizes).toEqual({ patience: 7 });
});

test('a link’s wish fills in the sizes, unless it gives one itself', () => {
  const sizesIn = (search) => readPlan(new URLSearchParams(search)).value.sizes;
  expect(sizesIn('pcs=5&plan-rival=yes')).toEqual(
    sizesFor({ difficulty: 'even', rounds: 2, hasRival: true }, planFor({}, { pcs: 5 })).sizes,
  );
  expect(sizesIn('plan-rival=yes&sizing-patience=9')).toEqual({ patience: 9, persuasion: 3 });
});
