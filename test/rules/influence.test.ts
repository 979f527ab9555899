import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as i from '@/rules/influence/index.ts';
import { rulingsOf, seededRandom, stateOf } from './helpers.ts';

const { HOUR, DAY, WEEK } = i;
const persuade = (weight) => stateOf(i.start({ approach: 'persuasion', weight }));
const sway = (attempt, outcome, now = 0) => stateOf(i.act(attempt, { action: 'sway', outcome, now }));

test.each([
  ['mild', 'existential', 0, 0, [1, 0], [1, 0]],
  ['inconvenient', 'severe', 2, HOUR, [2, HOUR], [1, 0]],
  ['severe', 'inconvenient', 4, DAY, [4, 3 * DAY], [2, DAY]],
  ['life-altering', 'trivial', 8, WEEK, [8, 7 * WEEK], [4, 3 * WEEK]],
])('a %s demand and a %s threat set %i segments', (demand, threat, segments, cooldown, plain, critical) => {
  const pace = ([actions, minutes]) => ({ actions, minutes });
  const expected = { segments, cooldown, onSuccesses: pace(plain), onCriticals: pace(critical) };
  expect(stateOf(i.clockSize({ approach: 'persuasion', weight: demand }))).toEqual(expected);
  expect(stateOf(i.clockSize({ approach: 'coercion', weight: threat }))).toEqual(expected);
});

test('coercion sets no clock unless giving in is the lesser evil', () => {
  expect(i.start({ approach: 'coercion', weight: 'trivial', lesserEvil: false }).because).toMatchObject({
    rule: 'influence/lesser-evil',
    rulings: ['outweighed-threat'],
  });
  expect(i.start({ approach: 'persuasion', weight: 'mild', lesserEvil: false }).allowed).toBe(true);
});

test('a row of the other table throws, and names the rows there are', () => {
  expect(() => persuade('trivial')).toThrow(
    'must be one of mild, inconvenient, severe, life-altering, not trivial',
  );
});

test('the whole roll takes the listed ratings and suggests Abilities', () => {
  const setup = {
    approach: 'coercion',
    weight: 'severe',
    action: 'bluff',
    challenge: 'daunting',
    risk: 'precarious',
  };
  expect(stateOf(i.setUpRoll(setup))).toEqual({
    action: 'bluff',
    segments: 2,
    challenge: 20,
    risk: 2,
    abilities: ['speech', 'ingenuity'],
  });
  expect(i.setUpRoll({ ...setup, action: 'sway' }).because.rule).toBe('influence/social-actions');
  expect(Object.values(i.CHALLENGES).map((row) => row.rating)).toEqual([10, 15, 20]);
  expect(Object.values(i.RISKS).map((row) => row.rating)).toEqual([4, 3, 2]);
});

test.each([
  [0, DAY, 30 * DAY],
  [DAY - 1, 1, 29 * DAY + 1],
  [DAY, 0, 29 * DAY],
  [30 * DAY, 0, 0],
  [30 * DAY + 1, 0, -1],
])('%i minutes after an action on 4 segments', (elapsed, wait, lapsesIn) => {
  expect(i.timing(persuade('severe'), elapsed)).toMatchObject({ wait, lapsesIn });
});

test.each([
  [0, '0 minutes'],
  [61, '1 hour 1 minute'],
  [30 * DAY, '30 days'],
  [7 * WEEK, '7 weeks'],
  [WEEK - 1, '6 days 23 hours 59 minutes'],
])('%i minutes reads "%s"', (minutes, text) => expect(i.formatDuration(minutes)).toBe(text));

describe('the GM', () => {
  const ticked = sway(persuade('severe'), 'perfect');

  test('can allow a forbidden action, and each waived rule is named', () => {
    const outcome = i.act(i.discoverTrick(ticked).state, {
      action: 'deceive',
      outcome: 'perfect',
      now: 5,
      override: true,
    });
    expect(stateOf(outcome).clock.filled).toBe(2);
    const waived = outcome.because.filter(({ says }) => says.startsWith('The GM allowed'));
    expect(waived.map(({ rule }) => rule)).toEqual(['influence/caught-out', 'influence/cooldown']);
  });

  test('can allow one roll without giving back lost leverage', () => {
    const ended = i.loseLeverage(stateOf(i.start({ approach: 'coercion', weight: 'trivial' }))).state;
    const rolled = stateOf(i.act(ended, { action: 'threaten', outcome: 'perfect', now: 0, override: true }));
    expect(i.obstacles(rolled, { action: 'threaten', now: 0 }).map(({ rule }) => rule)).toEqual([
      'influence/leverage',
    ]);
  });

  test('can set ticks that an old month does not wipe', () => {
    const set = i.setTicks(ticked, 3, 90 * DAY).state;
    expect(i.waitUntil(set, 90 * DAY).state.clock.filled).toBe(3);
    expect(i.setTicks(ticked, 4, 0).state.status).toBe('complies');
    expect(i.waitLeft(i.setTicks(ticked, 2, 0).state, 0)).toBe(DAY);
  });

  test('can pick another row, and the ticks that fit stay', () => {
    expect(i.reweigh(i.setTicks(ticked, 3, 0).state, 'inconvenient', 0).state).toMatchObject({
      clock: { size: 2, filled: 2 },
      status: 'complies',
    });
    expect(i.reweigh(ticked, 'mild', 0).state).toMatchObject({
      clock: { size: 0, filled: 0 },
      status: 'open',
    });
  });
});

test('an action after the month has run out starts from 0, though nobody waited', () => {
  expect(sway(sway(persuade('severe'), 'critical'), 'perfect', 31 * DAY).clock.filled).toBe(1);
});

test('the spare tick cites its ruling', () => {
  expect(
    rulingsOf(
      i.act(sway(persuade('inconvenient'), 'perfect'), { action: 'sway', outcome: 'critical', now: HOUR }),
    ),
  ).toEqual(['spare-ticks']);
});

test('a demand that was met outlasts the leverage', () => {
  const open = stateOf(i.start({ approach: 'coercion', weight: 'existential' }));
  expect(i.meetDemand(open).allowed).toBe(false);
  const met = stateOf(i.meetDemand(stateOf(i.act(open, { action: 'threaten', outcome: 'limited', now: 0 }))));
  expect(i.loseLeverage(met).state.status).toBe('demand-met');
});

test('a switch of approach carries over no tick and no wait', () => {
  const switched = stateOf(i.switchApproach(sway(persuade('severe'), 'critical'), { weight: 'trivial' }));
  expect(switched).toMatchObject({ approach: 'coercion', clock: { size: 8, filled: 0 }, lastActionAt: null });
});

test('the worked example plays as it is told', () => {
  const steps = i.playExample();
  expect(
    steps.map(({ approach, clock, complies }) => [approach, clock.filled, clock.size, complies]),
  ).toEqual([
    ['persuasion', 0, 2, false],
    ['persuasion', 1, 2, false],
    ['persuasion', 1, 2, false],
    ['persuasion', 1, 2, false],
    ['coercion', 0, 0, false],
    ['coercion', 0, 0, true],
  ]);
  expect(steps.map(({ roll }) => roll && [roll.action, roll.challenge, roll.risk, roll.outcome])).toEqual([
    undefined,
    ['deceive', 15, 3, 'perfect'],
    ['deceive', 15, 3, 'failure'],
    undefined,
    undefined,
    ['threaten', 15, 4, 'perfect'],
  ]);
  expect(steps[2].because.at(-1).rule).toBe('influence/caught-out');
});

describe('time to fill', () => {
  const time = (weight, success, critical = 0) =>
    stateOf(i.timeToFill({ approach: 'persuasion', weight }, { success, critical }));

  test('at the extremes', () => {
    expect(time('severe', 0)).toMatchObject({ typical: null, slow: null });
    expect(time('life-altering', 1).slow).toEqual({ actions: 8, minutes: 7 * WEEK });
    expect(time('life-altering', 1, 1).slow).toEqual({ actions: 4, minutes: 3 * WEEK });
    expect(() => time('severe', 0.2, 0.3)).toThrow(/critical/);
  });

  test('at even chances two segments are filled by the third roll exactly half the time', () => {
    expect(time('inconvenient', 0.5)).toMatchObject({
      typical: { actions: 3, minutes: 2 * HOUR },
      slow: { actions: 7 },
    });
  });

  test.each(['mild', 'inconvenient', 'severe', 'life-altering'])(
    'matches a seeded simulation of a %s demand',
    (weight) => {
      const random = seededRandom(11);
      const fresh = persuade(weight);
      const times = Array.from({ length: 8000 }, () => {
        let [attempt, now] = [fresh, 0];
        while (attempt.status === 'open') {
          now += i.waitLeft(attempt, now);
          const roll = random();
          attempt = i.act(attempt, {
            action: 'sway',
            outcome: roll < 0.15 ? 'critical' : roll < 0.62 ? 'limited' : 'failure',
            now,
          }).state;
        }
        return now;
      }).sort((a, b) => a - b);
      expect(time(weight, 0.62, 0.15)).toMatchObject({
        typical: { minutes: times[4000] },
        slow: { minutes: times[7200] },
      });
    },
  );
});

describe('whatever is played', () => {
  const setup = fc.constantFrom(
    ...i.APPROACHES.flatMap((approach) =>
      Object.keys(i.weightsFor(approach)).map((weight) => ({ approach, weight })),
    ),
  );
  const minutes = fc.oneof(fc.nat(2 * HOUR), fc.nat(40 * DAY), fc.constantFrom(HOUR, DAY, WEEK, 30 * DAY));
  const step = fc.record({
    after: minutes,
    action: fc.constantFrom(...Object.keys(i.ACTIONS)),
    outcome: fc.constantFrom(...Object.keys(i.RESULTS)),
    event: fc.option(fc.constantFrom(i.discoverTrick, i.loseLeverage), { freq: 2 }),
  });

  function playAll(start, steps, inspect) {
    let [attempt, now] = [stateOf(i.start(start)), 0];
    for (const { after, event, ...roll } of steps) {
      now += after;
      const before = structuredClone(attempt);
      const outcome = event ? event(attempt) : i.act(attempt, { ...roll, now });
      expect(attempt).toEqual(before);
      if (outcome.allowed) attempt = outcome.state;
      inspect(attempt, now, outcome);
    }
  }

  test('the clock stays in range, inputs stay untouched and every step cites a rule', () => {
    fc.assert(
      fc.property(setup, fc.array(step), (start, steps) =>
        playAll(start, steps, ({ clock }, _, outcome) => {
          expect(clock.filled >= 0 && clock.filled <= clock.size).toBe(true);
          expect([outcome.because].flat()[0].rule).toMatch(/^influence\//);
        }),
      ),
    );
  });

  test('two waits equal their sum', () => {
    fc.assert(
      fc.property(setup, fc.array(step), minutes, minutes, (start, steps, a, b) =>
        playAll(start, steps, (attempt, now) => {
          expect(i.waitUntil(i.waitUntil(attempt, now + a).state, now + a + b).state).toEqual(
            i.waitUntil(attempt, now + a + b).state,
          );
        }),
      ),
    );
  });
});

test.each(['mild', 'inconvenient'])(
  'ticks kept aside by trying a %s demand lapse like any others',
  (smaller) => {
    const started = i.start({ approach: 'persuasion', weight: 'severe' }).state;
    const rolled = i.act(started, { action: 'sway', outcome: 'critical', now: 0 }).state;
    const tried = i.reweigh(rolled, smaller, 0).state;
    const ticksAfter = (days, state) => i.reweigh(state, 'severe', days * i.DAY).state.clock.filled;
    expect([ticksAfter(30, tried), ticksAfter(60, tried)]).toEqual([2, 0]);
    expect(ticksAfter(60, i.waitUntil(tried, 60 * i.DAY).state)).toBe(0);
  },
);
