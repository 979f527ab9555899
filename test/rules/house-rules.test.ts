import { describe, expect, test } from 'vitest';
import { influence, negotiation } from '@/rules/index.ts';
import { houseRuleIds, switchOf } from '@/rules/house-rules.ts';
import { seededRandom, stateOf } from './helpers.ts';
import { playScenario } from './play-scenario.ts';

const { HOUR, DAY } = influence;
const check = (success, performance, then, more) => ({
  do: 'check',
  by: 'party',
  success,
  performance,
  then,
  ...more,
});
const act = (outcome, then) => ({ do: 'act', action: 'sway', outcome, then });
const scene = (houseRules, sizes) => ({ patience: 4, persuasion: 3, houseRules, ...sizes });
const attempt = (houseRules, weight = 'severe') => ({ approach: 'persuasion', weight, houseRules });

test.each([
  [
    'a success is free, even a Weak one or a rival’s, and a failure is not',
    scene({ 'success-costs-patience': 'no' }, { rival: 3 }),
    check(true, 'weak', { patience: 0, persuasion: 1 }),
    check(true, 'normal', { patience: 0, rival: 1 }, { by: 'rival' }),
    check(true, 'weak', { patience: 0, rival: 0 }, { aim: 'empty' }),
    check(false, 'weak', { patience: 2 }),
    check(true, 'normal', { patience: 3 }, { by: 'target', aim: 'patience' }),
  ],
  [
    'a success is free with no Persuasion Clock',
    { patience: 4, houseRules: { 'success-costs-patience': 'no' } },
    check(true, 'normal', { patience: 0 }),
  ],
  [
    'Persuasion counts first',
    scene({ 'both-clocks-fill': 'persuasion' }, { patience: 1, rival: 1 }),
    check(true, 'normal', { status: 'rival-persuaded' }, { by: 'rival' }),
  ],
  [
    'Patience counts first',
    scene({ 'both-clocks-fill': 'patience' }, { patience: 1, persuasion: 1 }),
    check(true, 'normal', { status: 'out-of-patience', persuasion: 1 }),
  ],
  [
    'a Strong opposing success is worth 2',
    scene({ 'emptying-amount': 'strong-two' }, { patience: 8 }),
    check(true, 'strong', { persuasion: 2 }),
    check(false, 'strong', { persuasion: 2 }, { by: 'target', aim: 'empty' }),
    check(true, 'strong', { persuasion: 0, patience: 1 }, { by: 'target', aim: 'empty' }),
    check(true, 'strong', { patience: 3 }, { by: 'target', aim: 'patience' }),
    check(true, 'normal', { patience: 4 }, { by: 'target', aim: 'patience' }),
  ],
  [
    'a failure starts no wait and renews no month, but waits out an earlier one',
    attempt({ 'failure-counts': 'no' }),
    act('failure', { waitMinutes: 0 }),
    act('perfect', { waitMinutes: DAY }),
    act('failure', { refused: 'cooldown' }),
    { do: 'wait', days: 30 },
    act('failure', { ticks: 1, waitMinutes: 0 }),
    { do: 'wait', minutes: 1, then: { ticks: 0 } },
  ],
  [
    'discovery resets once, and the wait stands',
    attempt({ 'after-discovery': 'reset' }),
    act('critical'),
    { do: 'discover-trick', then: { ticks: 0, waitMinutes: DAY } },
    { do: 'wait', days: 1 },
    act('perfect'),
    { do: 'discover-trick', then: { ticks: 1 } },
  ],
  [
    'discovery leaves a full clock',
    attempt({ 'after-discovery': 'reset' }, 'inconvenient'),
    act('critical'),
    { do: 'discover-trick', then: { ticks: 2, status: 'complies' } },
  ],
  [
    'a clock with no segments waits an hour',
    attempt({ 'no-segment-cooldown': 'hour' }, 'mild'),
    act('failure', { waitMinutes: HOUR }),
    act('perfect', { refused: 'cooldown' }),
  ],
  [
    'a month is 2 days',
    attempt({ 'length-of-a-month': 2 }),
    act('perfect'),
    { do: 'wait', days: 2, minutes: 1, then: { ticks: 0 } },
  ],
])('%s', (name, setup, ...steps) =>
  playScenario({ name, game: setup.approach ? 'influence' : 'negotiation', setup, steps }),
);

test('a citation marks a house rule, and defaults that are spelled out change nothing', () => {
  const played = (houseRules) =>
    negotiation.check(negotiation.start(scene(houseRules)).state, { by: 'party', success: true });
  expect(played({ 'success-costs-patience': 'no' }).because[1].houseRules).toEqual([
    'success-costs-patience',
  ]);
  expect(played({ 'success-costs-patience': 'yes', 'failure-counts': 'no' })).toEqual(played());
});

test('a new clock keeps the house rules', () => {
  const first = stateOf(influence.start(attempt({ 'failure-counts': 'no', 'length-of-a-month': 9 })));
  expect(stateOf(influence.switchApproach(first, { weight: 'severe' })).houseRules).toEqual({
    'failure-counts': 'no',
    'length-of-a-month': 9,
  });
});

test.each([
  [{ 'failure-count': 'no' }, 'failure-count'],
  [{ 'failure-counts': false }, 'failure-counts'],
  [{ 'length-of-a-month': 0 }, 'length-of-a-month'],
  ['none', 'houseRules'],
])('%j throws an error that names it', (houseRules, name) => {
  expect(() => influence.start(attempt(houseRules))).toThrow(name);
  expect(() => negotiation.sizing(scene(houseRules))).toThrow(name);
});

const combinations = (game) =>
  houseRuleIds(game).reduce(
    (all, id) =>
      all.flatMap((chosen) =>
        Object.keys(switchOf(id).values ?? { 30: '' }).map((value) => ({
          ...chosen,
          [id]: Number(value) || value,
        })),
      ),
    [{}],
  );

describe('the exact odds', () => {
  test('are 65.625% for Persuasion 3 against Patience 4 when a success is free', () => {
    const sizes = scene({ 'success-costs-patience': 'no' });
    expect(negotiation.odds(sizes, { success: 0.5, strong: 0, weak: 0 }).win).toBe(0.65625);
    expect(negotiation.sizing({ ...sizes, persuasion: 24 })).toMatchObject({
      best: 'win',
      fastest: { checks: 12, strong: 12 },
      fewestStrong: { checks: 24, strong: 0 },
    });
  });

  test.each(combinations('negotiation'))('match a seeded simulation under %j', (houseRules) => {
    const random = seededRandom(5);
    const runs = 4000;
    const endings = { persuaded: 0, 'both-filled': 0, 'out-of-patience': 0 };
    for (let run = 0; run < runs; run++) {
      let { state } = negotiation.start(scene(houseRules));
      while (negotiation.status(state) === 'open') {
        const roll = random();
        const performance = roll < 0.2 ? 'strong' : roll < 0.5 ? 'weak' : 'normal';
        state = negotiation.check(state, { by: 'party', success: random() < 0.6, performance }).state;
      }
      endings[negotiation.status(state)] += 1 / runs;
    }
    const { win, both, out } = negotiation.odds(scene(houseRules), { success: 0.6, strong: 0.2, weak: 0.3 });
    for (const [index, share] of Object.values(endings).entries())
      expect(Math.abs(share - [win, both, out][index])).toBeLessThan(0.025);
  });

  test.each(
    combinations('influence').flatMap((houseRules) =>
      ['mild', 'severe'].map((weight) => attempt(houseRules, weight)),
    ),
  )('match a seeded simulation of %j', (setup) => {
    const random = seededRandom(11);
    const runs = Array.from({ length: 3000 }, () => {
      let [{ state }, minutes, actions] = [influence.start(setup), 0, 0];
      for (; state.status === 'open'; actions++) {
        minutes += influence.waitLeft(state, minutes);
        const roll = random();
        const outcome = roll < 0.15 ? 'critical' : roll < 0.62 ? 'limited' : 'failure';
        state = influence.act(state, { action: 'sway', outcome, now: minutes }).state;
      }
      return { minutes, actions };
    });
    const percentile = (key, share) => runs.map((run) => run[key]).sort((a, b) => a - b)[share * runs.length];
    const paceAt = (share) => ({
      minutes: percentile('minutes', share),
      actions: percentile('actions', share),
    });
    expect(stateOf(influence.timeToFill(setup, { success: 0.62, critical: 0.15 }))).toMatchObject({
      typical: paceAt(0.5),
      slow: paceAt(0.9),
    });
  });

  test('say never for a clock whose wait outlasts the month', () => {
    const time = (days) =>
      influence.timeToFill(attempt({ 'length-of-a-month': days }, 'life-altering'), {
        success: 1,
        critical: 1,
      });
    expect([6, 7].map((days) => time(days).state.typical?.actions)).toEqual([undefined, 4]);
  });
});
