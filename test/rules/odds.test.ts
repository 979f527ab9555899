import fc from 'fast-check';
import { expect, test } from 'vitest';
import { negotiation } from '@/rules/index.ts';

const EVEN = { success: 0.5, strong: 0, weak: 0 };
const KEYS = ['win', 'both', 'out', 'rival', 'rivalBoth', 'everyoneActs'];

test.each([
  [{ patience: 4, persuasion: 2 }, EVEN, [50, 18.75, 31.25, 0, 0, 50]],
  [{ patience: 4, persuasion: 2, pcs: 6 }, EVEN, [50, 18.75, 31.25, 0, 0, 0]],
  [{ patience: 4, persuasion: 2, rival: 1, pcs: 3 }, EVEN, [50, 0, 25, 0, 25, 75]],
  [{ patience: 8, persuasion: 4, rival: 2 }, EVEN, [34.375, 15.625, 50, 0, 0, 100]],
  [{ patience: 10, persuasion: 4, rival: 2 }, EVEN, [63.672, 0, 27.246, 0, 9.082, 100]],
  [{ patience: 12, persuasion: 5, rival: 2 }, EVEN, [46.582, 9.229, 28.271, 15.918, 0, 100]],
  [
    { patience: 8, persuasion: 4, rival: 2, pcs: 3 },
    { success: 0.6, rivalSuccess: 0.7, strong: 0.2, weak: 0.2 },
    [41.593, 12.166, 31.492, 12.282, 2.466, 98.56],
  ],
  [
    { patience: 4, persuasion: 3, rival: 2, pcs: 2, houseRules: { 'success-costs-patience': 'no' } },
    EVEN,
    [40.625, 0, 43.75, 15.625, 0, 100],
  ],
])('the odds of %j', (race, chances, expected) => {
  const found = negotiation.odds(race, chances);
  expect(KEYS.map((key) => +(found[key] * 100).toFixed(3))).toEqual(expected);
});

test.each([
  [{ pcs: 0 }, {}, /pcs/],
  [{ pcs: 9 }, {}, /pcs/],
  [{ rival: 25 }, {}, /rival/],
  [{}, { rivalSuccess: 2 }, /rivalSuccess/],
])('%j with %j is refused by name', (race, chances, name) => {
  expect(() => negotiation.odds({ patience: 4, persuasion: 2, ...race }, { ...EVEN, ...chances })).toThrow(
    name,
  );
});

/** Plays one scene with the module's own Checks. */
function simulate(race, chances, random) {
  const turns = race.pcs + (race.rival ? 1 : 0);
  let [scene, checks] = [negotiation.start(race).state, 0];
  while (negotiation.status(scene) === 'open') {
    const by = checks++ % turns < race.pcs ? 'party' : 'rival';
    const luck = random();
    const performance =
      luck < chances.strong ? 'strong' : luck < chances.strong + chances.weak ? 'weak' : 'normal';
    scene = negotiation.check(scene, {
      by,
      performance,
      success: random() < (by === 'party' ? chances.success : chances.rivalSuccess),
    }).state;
  }
  const ending = {
    persuaded: 'win',
    'rival-persuaded': 'rival',
    'out-of-patience': 'out',
    'both-filled': scene.winner === 'party' ? 'both' : 'rivalBoth',
  }[negotiation.status(scene)];
  return { [ending]: 1, everyoneActs: Number(checks >= race.pcs), rounds: checks / turns };
}

test('the odds agree with a seeded simulation, under each house rule', () => {
  const RUNS = 1500;
  let seed = 22;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const chances = { success: 0.55, rivalSuccess: 0.75, strong: 0.25, weak: 0.2 };
  for (const [pcs, houseRules] of [
    {},
    { 'success-costs-patience': 'no' },
    { 'both-clocks-fill': 'persuasion' },
    { 'both-clocks-fill': 'patience' },
  ].entries()) {
    const race = { patience: 6, persuasion: 3, rival: 2, pcs: pcs + 1, houseRules };
    const played = Array.from({ length: RUNS }, () => simulate(race, chances, random));
    const exact = negotiation.odds(race, chances);
    for (const key of [...KEYS, 'rounds'])
      expect(
        Math.abs(played.reduce((sum, one) => sum + (one[key] ?? 0), 0) / RUNS - exact[key]),
        key,
      ).toBeLessThan(0.04);
  }
});

test('the five endings add up to 1', () => {
  const [size, rate] = [fc.integer({ min: 1, max: 24 }), fc.nat(100).map((percent) => percent / 100)];
  fc.assert(
    fc.property(
      size,
      size,
      size,
      fc.integer({ min: 1, max: 8 }),
      rate,
      rate,
      (patience, persuasion, rival, pcs, success, strong) => {
        const found = negotiation.odds(
          { patience, persuasion, rival, pcs },
          { success, strong, weak: (1 - strong) / 2 },
        );
        expect(found.win + found.both + found.out + found.rival + found.rivalBoth).toBeCloseTo(1, 9);
      },
    ),
  );
});
