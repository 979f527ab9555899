// What the GM changes by hand. None of it is a Social Action, so no wait starts.
import { fill, isFull, reading, type Clock } from '../clock.ts';
import { inForce, type HouseRules } from '../house-rules.ts';
import { allow, cite, type Allowed } from '../outcome.ts';
import { flag, wholeNumber } from '../values.ts';
import { citeOutweighed, citeSize, segmentsFor, type Attempt, type Weight } from './attempt.ts';
import { withEnding } from './endings.ts';
import { timeToLapse, waitUntil } from './waiting.ts';

function withClock(attempt: Attempt, clock: Clock): Attempt {
  if (attempt.status === 'ended') return { ...attempt, clock };
  if (!clock.size || !isFull(clock)) return { ...attempt, clock, status: 'open' };
  return { ...attempt, clock, status: attempt.status === 'open' ? 'complies' : attempt.status };
}

/** Ticks set by hand, with no month running, start one. */
function withMonth(attempt: Attempt, now: number): Attempt {
  wholeNumber('now', now, 0);
  const isRunning = attempt.monthFrom !== null && (timeToLapse(attempt, now) ?? 0) >= 0;
  return isRunning || !attempt.clock.filled ? attempt : { ...attempt, monthFrom: now };
}

export function setTicks(attempt: Attempt, ticks: number, now: number): Allowed<Attempt> {
  const clock = { ...attempt.clock, filled: wholeNumber('ticks', ticks, 0, attempt.clock.size) };
  const monthFrom = ticks ? attempt.monthFrom : attempt.lastActionAt;
  const state = withMonth(withClock({ ...attempt, monthFrom, beforeResize: null }, clock), now);
  return allow(
    state,
    cite(`The GM set the clock to ${reading(clock)}.`, 'influence/influence-clock'),
    ...withEnding(state).because,
  );
}

/** Picks another row. Ticks that do not fit come back with a larger one, until play moves on. */
export function reweigh(attempt: Attempt, weight: Weight, now: number): Allowed<Attempt> {
  const before = attempt.beforeResize ?? {
    weight: attempt.weight,
    filled: attempt.clock.filled,
    status: attempt.status,
  };
  const clock = fill({ size: segmentsFor(attempt.approach, weight), filled: 0 }, before.filled);
  const restored = { ...attempt, weight, clock, status: before.status, beforeResize: null };
  const resized =
    weight === before.weight ? restored : withClock({ ...restored, beforeResize: before }, clock);
  // Only ticks that were never open to lapse, on a clock that had been filled, start a month now.
  const { state, because } = waitUntil(before.status === 'open' ? resized : withMonth(resized, now), now);
  return allow(
    withMonth(state, now),
    citeSize(attempt.approach, weight),
    ...because,
    ...withEnding(state).because,
  );
}

/** Nothing that was played changes, but ticks may now be due to lapse. */
export function withHouseRules(attempt: Attempt, chosen: HouseRules): Attempt {
  const { setAside } = attempt;
  const houseRules = inForce(chosen, 'influence');
  return { ...attempt, houseRules, setAside: setAside && { ...setAside, houseRules } };
}

/** The GM's call on whether giving in is still the lesser evil. */
export function weighThreat(attempt: Attempt, lesserEvil: boolean): Allowed<Attempt> {
  if (flag('lesserEvil', lesserEvil) || attempt.approach === 'persuasion') {
    return allow(
      { ...attempt, lesserEvil: true },
      cite('Giving in is the lesser evil, so coercion can work.', 'influence/lesser-evil'),
    );
  }
  return allow({ ...attempt, lesserEvil }, citeOutweighed());
}
