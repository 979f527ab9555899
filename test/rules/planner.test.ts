import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oddsInWords } from '@/planner/words.ts';
import { suggestSizes, willDo } from '@/planner/sizes.ts';
import { negotiation } from '@/rules/index.ts';

const EVEN = { success: 0.5, strong: 0, weak: 0 };
const KEYS = ['win', 'both', 'out', 'rival', 'everyoneActs'];

test.each([
  [{ patience: 4, persuasion: 2 }, EVEN, [50, 18.75, 31.25, 0, 50]],
  [{ patience: 4, persuasion: 2, pcs: 6 }, EVEN, [50, 18.75, 31.25, 0, 0]],
  [{ patience: 8, persuasion: 4, rival: 2 }, EVEN, [34.375, 15.625, 50, 0, 100]],
  [{ patience: 10, persuasion: 4, rival: 2 }, EVEN, [63.672, 0, 27.246, 9.082, 100]],
  [{ patience: 12, persuasion: 5, rival: 2 }, EVEN, [46.582, 9.229, 28.271, 15.918, 100]],
  [
    { patience: 8, persuasion: 4, rival: 2, pcs: 3 },
    { success: 0.6, rivalSuccess: 0.7, strong: 0.2, weak: 0.2 },
    [41.593, 12.166, 31.492, 14.749, 98.56],
  ],
  [
    { patience: 4, persuasion: 3, rival: 2, pcs: 2, houseRules: { 'success-costs-patience': 'no' } },
    EVEN,
    [40.625, 0, 43.75, 15.625, 100],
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
    'both-filled': scene.winner === 'party' ? 'both' : 'rival',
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

test('the four endings add up to 1', () => {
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
        expect(found.win + found.both + found.out + found.rival).toBeCloseTo(1, 9);
      },
    ),
  );
});

test('the words say when a rival can never win, and when someone may not speak', () => {
  const words = (race) => oddsInWords(negotiation.odds(race, EVEN), race);
  expect(words({ patience: 8, persuasion: 4, rival: 2 })).toContain('The rival can never win');
  expect(words({ patience: 4, persuasion: 2 })).toBe(
    'An even fight. It lasts about 1 Round. All 4 PCs get to speak only 50% of the time.',
  );
});

test.each([2, 3, 4, 5, 6, 7, 8])(
  '%i PCs get an even fight of about two Rounds, with a rival or without',
  (pcs) => {
    for (const hasRival of [true, false]) {
      const wish = { pcs, hasRival, rounds: 2, win: 0.5 };
      expect(willDo(negotiation.odds(suggestSizes(wish, EVEN).race, EVEN), wish)).toBe(true);
    }
  },
);

test('the usual Patience is suggested only where it will do', () => {
  const patienceFor = (pcs) =>
    suggestSizes({ pcs, hasRival: false, rounds: 1, win: 0.5 }, EVEN).race.patience;
  expect([patienceFor(3), patienceFor(5) > 4]).toEqual([4, true]);
});
