// What the GM changes by hand. None of it is a Social Action, so no wait starts.
import { fill, isFull, reading, type Clock } from '../clock.ts';
import { allow, cite, type Allowed } from '../outcome.ts';
import { flag, wholeNumber } from '../values.ts';
import { citeOutweighed, citeSize, segmentsFor, type Attempt, type Weight } from './attempt.ts';
import { withEnding } from './endings.ts';
import { waitUntil } from './waiting.ts';

function withClock(attempt: Attempt, clock: Clock): Attempt {
  if (attempt.status === 'ended') return { ...attempt, clock };
  if (!clock.size || !isFull(clock)) return { ...attempt, clock, status: 'open' };
  return { ...attempt, clock, status: attempt.status === 'open' ? 'complies' : attempt.status };
}

/** A month that had already run out must not wipe what the GM has just set. */
const fresh = (attempt: Attempt, now: number): Attempt =>
  waitUntil(attempt, now).state === attempt ? attempt : { ...attempt, lastActionAt: null };

export function setTicks(attempt: Attempt, ticks: number, now: number): Allowed<Attempt> {
  const clock = { ...attempt.clock, filled: wholeNumber('ticks', ticks, 0, attempt.clock.size) };
  const state = fresh(withClock(attempt, clock), now);
  return allow(
    state,
    cite(`The GM set the clock to ${reading(clock)}.`, 'influence/influence-clock'),
    ...withEnding(state).because,
  );
}

/** Picks another row. The ticks that still fit stay. */
export function reweigh(attempt: Attempt, weight: Weight, now: number): Allowed<Attempt> {
  const clock = fill({ size: segmentsFor(attempt.approach, weight), filled: 0 }, attempt.clock.filled);
  const state = fresh(withClock({ ...attempt, weight }, clock), now);
  return allow(state, citeSize(attempt.approach, weight), ...withEnding(state).because);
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

/** Goes back to a clock that was set aside, so that switching twice dodges no wait. */
export function resume(earlier: Attempt, now: number): Allowed<Attempt> {
  const { state, because } = waitUntil(earlier, now);
  return allow(
    state,
    cite(
      `Back to the earlier ${earlier.approach} clock, with its ticks and its wait.`,
      'influence/approach',
      'counting-cooldown',
    ),
    ...because,
  );
}
