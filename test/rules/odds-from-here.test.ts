// Each answer is compared with one that is worked out here by recursion, from the rules' amounts alone.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { influence, negotiation } from '@/rules/index.ts';
import { nextCheck } from '@/rules/negotiation/index.ts';

const EVEN = { success: 0.5, strong: 0, weak: 0 };
const ENDINGS = ['win', 'both', 'out', 'rival', 'rivalBoth'];

function byRecursion({ patience, persuasion, rival, pcs, houseRules, from, nextAim }, chances) {
  const known = new Map();
  const tie = houseRules['both-clocks-fill'];
  function ending(isPartys, isFull, isOut) {
    if (!isFull || (isOut && tie === 'patience')) return 'out';
    if (isOut && tie !== 'persuasion') return isPartys ? 'both' : 'rivalBoth';
    return isPartys ? 'win' : 'rival';
  }
  function at(spent, ours, theirs, acted, undermines) {
    const key = [spent, ours, theirs, acted, undermines].join();
    if (known.has(key)) return known.get(key);
    if (acted === pcs && !rival) return at(spent, ours, theirs, 0, undermines);
    const isPartys = acted < pcs;
    const rate = isPartys ? chances.success : chances.rivalSuccess;
    const total = Object.fromEntries(ENDINGS.map((name) => [name, 0]));
    const shares = { strong: chances.strong, weak: chances.weak, normal: 1 - chances.strong - chances.weak };
    for (const [performance, share] of Object.entries(shares))
      for (const success of [true, false]) {
        const weight = share * (success ? rate : 1 - rate);
        const isFree = success && houseRules['success-costs-patience'] === 'no';
        const now = { spent: spent + (isFree ? 0 : performance === 'weak' ? 2 : 1), ours, theirs };
        const filled = success ? (performance === 'strong' ? 2 : 1) : 0;
        const emptied = houseRules['emptying-amount'] === 'strong-two' ? filled : Number(success);
        if (!isPartys) now.theirs += filled;
        else if (undermines) now.theirs = Math.max(0, theirs - emptied);
        else now.ours += filled;
        const [isFull, isOut] = [now.ours >= persuasion || now.theirs >= (rival ?? 1), now.spent >= patience];
        const after =
          isFull || isOut
            ? { [ending(isPartys, isFull, isOut)]: 1 }
            : at(now.spent, now.ours, now.theirs, isPartys ? acted + 1 : 0, undermines && !isPartys);
        for (const name of ENDINGS) total[name] += weight * (after[name] ?? 0);
      }
    known.set(key, total);
    return total;
  }
  return at(from.patience, from.persuasion, from.rival, from.acted, nextAim === 'empty');
}

const upTo = (max, min = 0) => fc.noBias(fc.integer({ min, max }));
const share = (most) => upTo(most).map((percent) => percent / 100);
const someOf = (rules) =>
  fc.record(
    Object.fromEntries(Object.entries(rules).map(([id, values]) => [id, fc.constantFrom(...values)])),
    { requiredKeys: [], noNullPrototype: true },
  );

const races = fc
  .record({
    patience: upTo(12, 1),
    persuasion: upTo(6, 1),
    rival: fc.option(upTo(4, 1), { nil: undefined }),
    pcs: upTo(5, 1),
  })
  .chain((sizes) =>
    fc
      .record({
        from: fc.record({
          patience: upTo(sizes.patience - 1),
          persuasion: upTo(sizes.persuasion - 1),
          rival: upTo((sizes.rival ?? 1) - 1),
          acted: upTo(sizes.pcs),
        }),
        nextAim: fc.constantFrom('fill', sizes.rival ? 'empty' : 'fill'),
        houseRules: someOf({
          'success-costs-patience': ['no'],
          'both-clocks-fill': ['persuasion', 'patience'],
          'emptying-amount': ['strong-two'],
        }),
      })
      .map((rest) => ({ ...sizes, ...rest })),
  );

const chances = fc.record({
  success: share(100),
  rivalSuccess: share(100),
  strong: share(40),
  weak: share(40),
});

test.each([
  [[3, 4], [2, 3], [], 0, 'fill', [0, 50, 50, 0]],
  [[3, 8], [2, 4], [], 0, 'fill', [68.75, 12.5, 18.75, 0]],
  [[5, 12], [2, 5], [1, 2], 0, 'fill', [40.625, 7.813, 17.188, 34.375]],
  [[5, 12], [2, 5], [1, 2], 0, 'empty', [26.563, 14.063, 37.5, 21.875]],
  [[8, 16], [2, 5], [1, 2], 3, 'fill', [25, 3.906, 8.594, 62.5]],
  [[8, 16], [2, 5], [1, 2], 3, 'empty', [23.438, 9.375, 25, 42.188]],
  [[9, 12], [4, 5], [1, 2], 4, 'fill', [25, 12.5, 12.5, 50]],
])(
  'Patience %j, Persuasion %j and rival %j, after %i PCs, to %s',
  (patience, persuasion, rival, acted, nextAim, percents) => {
    const from = { patience: patience[0], persuasion: persuasion[0], rival: rival[0], acted };
    const found = negotiation.odds(
      { patience: patience[1], persuasion: persuasion[1], rival: rival[1], from, nextAim },
      EVEN,
    );
    expect([found.win, found.both, found.out, found.rival].map((chance) => chance * 100)).toEqual(
      percents.map((percent) => expect.closeTo(percent, 2)),
    );
  },
);

test('the odds from any position, under any house rules, are those that recursion gives', () =>
  fc.assert(
    fc.property(races, chances, (race, rates) => {
      const [found, expected] = [negotiation.odds(race, rates), byRecursion(race, rates)];
      for (const name of ENDINGS) expect(found[name], name).toBeCloseTo(expected[name], 10);
    }),
    { numRuns: 400 },
  ));

test.each([
  [{ from: { patience: 4 } }, /from\.patience/],
  [{ from: { persuasion: 2 } }, /from\.persuasion/],
  [{ from: { rival: 1 } }, /from\.rival/],
  [{ rival: 2, from: { rival: 2 } }, /from\.rival/],
  [{ from: { acted: 5 } }, /from\.acted/],
  [{ from: { patience: -1 } }, /from\.patience/],
  [{ from: { timer: 1 } }, /timer/],
  [{ from: 3 }, /from/],
  [{ nextAim: 'empty' }, /rival/],
  [{ nextAim: 'patience' }, /nextAim/],
])('%j is no position to start from', (position, cause) =>
  expect(() => negotiation.odds({ patience: 4, persuasion: 2, ...position }, EVEN)).toThrow(cause),
);

test.each([
  [{ patience: 5 }, {}, 'party', 'always'],
  [{ patience: 5 }, { 'success-costs-patience': 'no' }, 'party', 'perhaps'],
  [{ persuasion: 3 }, {}, 'party', 'perhaps'],
  [{ patience: 4 }, {}, 'party', 'if-strong-or-weak'],
  [{ rival: 2 }, {}, 'party', 'never'],
  [{ rival: 2, acted: 4 }, {}, 'rival', 'perhaps'],
])('at %j under %j, the %s’s Check ends it: %s', (from, houseRules, by, ends) =>
  expect(nextCheck({ patience: 6, persuasion: 4, rival: 3, from, houseRules })).toEqual({ by, ends }),
);

test('the card’s tactics hold: a last failure ends the talk, and undermining usually cuts both sides’ chances', () => {
  const [costs, cuts] = [[], []];
  fc.assert(
    fc.property(races, (race) => {
      const last = { ...race, nextAim: 'fill', from: { ...race.from, patience: race.patience - 1 } };
      expect(negotiation.odds(last, { ...EVEN, success: 0 })).toMatchObject({ out: 1 });
      if (!race.from.rival) return;
      const [arguing, undermining] = ['fill', 'empty'].map((nextAim) =>
        negotiation.odds({ ...race, nextAim }, EVEN),
      );
      if (arguing.win) costs.push(undermining.win < arguing.win);
      if (arguing.rival) cuts.push(undermining.rival <= arguing.rival);
    }),
    { numRuns: 1000 },
  );
  for (const cases of [costs, cuts])
    expect(cases.filter(Boolean).length / cases.length).toBeGreaterThan(0.75);
});

/** The chance that a clock with `left` segments to go is full within `rolls`. */
function fullWithin(rolls, left, { success, critical }) {
  let within = Array.from({ length: left + 1 }, (_, toGo) => Number(toGo === 0));
  for (let roll = 0; roll < rolls; roll++)
    within = within.map((chance, toGo, before) =>
      toGo
        ? (1 - success) * chance +
          (success - critical) * before[toGo - 1] +
          critical * before[Math.max(0, toGo - 2)]
        : 1,
    );
  return within[left];
}

function rollsFor(certainty, left, rates) {
  let rolls = 1;
  while (fullWithin(rolls, left, rates) < certainty - 1e-12) rolls++;
  return rolls;
}

test('the time to fill from any ticks, under any house rules, is what counting rolls gives', () =>
  fc.assert(
    fc.property(
      fc.constantFrom(
        ['mild', 1, 0],
        ['inconvenient', 2, 60],
        ['severe', 4, 1440],
        ['life-altering', 8, 10_080],
      ),
      upTo(7),
      upTo(100, 10),
      upTo(100),
      someOf({ 'failure-counts': ['no'], 'no-segment-cooldown': ['hour'], 'length-of-a-month': [28] }),
      ([weight, segments, wait], anyTicks, percent, criticalShare, houseRules) => {
        const [ticks, success] = [anyTicks % segments, percent / 100];
        const rates = { success, critical: (success * criticalShare) / 100 };
        rates.critical = Math.min(rates.critical, success);
        const timed = houseRules['failure-counts'] ? { success: 1, critical: criticalShare / 100 } : rates;
        const minutes = wait || (houseRules['no-segment-cooldown'] ? 60 : 0);
        const pace = (certainty) => ({
          actions: rollsFor(certainty, segments - ticks, rates),
          minutes: (rollsFor(certainty, segments - ticks, timed) - 1) * minutes,
        });
        expect(
          influence.timeToFill({ approach: 'persuasion', weight, houseRules, ticks }, rates).state,
        ).toMatchObject({
          typical: pace(0.5),
          slow: pace(0.9),
        });
      },
    ),
  ));

test('where ticks lapse before each next roll, only this one can fill the clock', () => {
  const from = (ticks) =>
    influence.timeToFill(
      { approach: 'persuasion', weight: 'life-altering', houseRules: { 'length-of-a-month': 3 }, ticks },
      { success: 0.6, critical: 0 },
    ).state;
  expect([from(7), from(6)]).toMatchObject([
    { typical: { actions: 1, minutes: 0 }, slow: null },
    { typical: null, slow: null },
  ]);
  expect(() => from(8)).toThrow(/ticks/);
});
