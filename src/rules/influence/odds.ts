import { allow, cite, expectAllowed, type Outcome } from '../outcome.ts';
import { chance, wholeNumber } from '../values.ts';
import { act } from './actions.ts';
import { start, type Attempt, type Setup } from './attempt.ts';
import type { Pace } from './clock-size.ts';
import { STANDARD_ACTION, type RollResult } from './tables.ts';
import { citeCooldown, citeFreeFailure, citeOutlasted, cooldownOf } from './waiting.ts';

export interface Chances {
  /** The share of all rolls that succeed, criticals included: 0 to 1. */
  success: number;
  /** The share of all rolls that are critical successes: 0 to `success`. */
  critical: number;
}

export interface TimeToFill {
  segments: number;
  /** The median. Null if the clock never fills. */
  typical: Pace | null;
  /** The 90th percentile. */
  slow: Pace | null;
}

/** Below this, the answer runs to millions of rolls. */
const MIN_SUCCESS = 0.001;

/** For each number of ticks, where one roll can lead. A null `to` means that the Target gives in. `lapses` means that the ticks are lost before the next roll, and so will always be. */
function transitionsFrom(attempt: Attempt, rolls: [RollResult, number][]) {
  const { size } = attempt.clock;
  const isOutlasted = !!citeOutlasted(attempt);
  return Array.from({ length: Math.max(1, size) }, (_, filled) =>
    rolls.map(([outcome, weight]) => {
      const next = act(
        { ...attempt, clock: { size, filled } },
        { action: STANDARD_ACTION[attempt.approach], outcome, now: 0 },
      );
      const { status, clock, lastActionAt } = expectAllowed(next).state;
      const takesTime = lastActionAt !== null;
      return {
        weight,
        to: status === 'open' ? clock.filled : null,
        takesTime,
        lapses: takesTime && isOutlasted,
      };
    }),
  );
}

type Transitions = ReturnType<typeof transitionsFrom>;

/** A roll that starts no wait changes nothing either, so to count waits it can be left out. */
const takingTime = (transitions: Transitions): Transitions =>
  transitions.map((options) => {
    const timed = options.filter(({ takesTime }) => takesTime);
    const total = timed.reduce((sum, { weight }) => sum + weight, 0);
    return timed.map((transition) => ({ ...transition, weight: transition.weight / total }));
  });

/** Null if no number of rolls makes it that certain. */
function actionsToReach(certainty: number, transitions: Transitions, ticks: number): number | null {
  let open = transitions.map((_, filled): number => (filled === ticks ? 1 : 0));
  let actions = 0;
  // The margin keeps a chance of exactly a half from missing the median by rounding.
  const enough = certainty - 1e-12;
  for (let done = 0; done < enough; actions++) {
    if (open.reduce((sum, mass) => sum + mass, done) < enough) return null;
    const next = open.map(() => 0);
    for (const [filled, mass] of open.entries()) {
      for (const { weight, to, lapses } of transitions[filled] ?? []) {
        if (to === null) done += mass * weight;
        else if (!lapses) next[to] = (next[to] ?? 0) + mass * weight;
      }
    }
    open = next;
  }
  return actions;
}

/** Exact, for independent rolls made as soon as each cooldown ends. It starts from `ticks`, with no wait running. */
export function timeToFill(
  { ticks = 0, ...setup }: Setup & { ticks?: number },
  { success, critical }: Chances,
): Outcome<TimeToFill> {
  chance('critical', critical, chance('success', success));
  if (success > 0 && success < MIN_SUCCESS)
    throw new RangeError(`success must be 0 or at least ${MIN_SUCCESS}, not ${success}.`);
  const started = start(setup);
  if (!started.allowed) return started;

  const attempt = started.state;
  wholeNumber('ticks', ticks, 0, Math.max(0, attempt.clock.size - 1));
  const transitions = transitionsFrom(attempt, [
    ['critical', critical],
    ['perfect', success - critical],
    ['failure', 1 - success],
  ]);
  const outlasted = citeOutlasted(attempt);
  function pace(certainty: number): Pace | null {
    if (!success) return null;
    const [actions, timed] = [transitions, takingTime(transitions)].map((each) =>
      actionsToReach(certainty, each, ticks),
    );
    return actions && timed ? { actions, minutes: (timed - 1) * cooldownOf(attempt) } : null;
  }
  const everyRoll = cite(
    'Every roll, failed or not, starts the wait and renews the month.',
    'influence/progress',
    'failure-counts',
  );
  return allow(
    { segments: attempt.clock.size, typical: pace(0.5), slow: pace(0.9) },
    outlasted ?? citeFreeFailure(attempt) ?? everyRoll,
    citeCooldown(attempt),
  );
}
