import { fill, isFull, reading, type Clock } from '../clock.ts';
import { allow, cite, refuse, type Allowed, type Outcome } from '../outcome.ts';
import { wholeNumber } from '../values.ts';
import { ending } from './actions.ts';
import { citeOutweighed, citeSize, segmentsFor, start, type Attempt, type Setup, type Weight } from './attempt.ts';
import { waitUntil } from './waiting.ts';

export const discoverTrick = (attempt: Attempt): Allowed<Attempt> =>
  allow({ ...attempt, trickDiscovered: true }, cite('The trick is out: this clock takes no more deceive or bluff. Its ticks stay.', 'influence/caught-out', 'after-discovery'));

export function loseLeverage(attempt: Attempt): Allowed<Attempt> {
  if (attempt.approach === 'persuasion') return allow(attempt, cite('Only a coercion clock rests on leverage, so nothing changes.', 'influence/leverage'));
  if (attempt.status === 'demand-met') return allow(attempt, cite('The demand was already met, so nothing changes.', 'influence/leverage', 'losing-leverage'));
  return withEnding({ ...attempt, status: 'ended' });
}

export function meetDemand(attempt: Attempt): Outcome<Attempt> {
  if (attempt.status === 'complies') return withEnding({ ...attempt, status: 'demand-met' });
  return refuse(ending(attempt) ?? cite('The Target has not given in yet.', 'influence/compliance'));
}

function withEnding(attempt: Attempt): Allowed<Attempt> {
  const end = ending(attempt);
  return end ? allow(attempt, end) : allow(attempt);
}

function withClock(attempt: Attempt, clock: Clock): Attempt {
  if (attempt.status === 'ended') return { ...attempt, clock };
  if (!clock.size || !isFull(clock)) return { ...attempt, clock, status: 'open' };
  return { ...attempt, clock, status: attempt.status === 'open' ? 'complies' : attempt.status };
}

/** The GM sets the ticks by hand at the game minute `now`. It is no Social Action, so no wait starts. */
export function setTicks(attempt: Attempt, ticks: number, now: number): Allowed<Attempt> {
  const clock = { ...attempt.clock, filled: wholeNumber('ticks', ticks, 0, attempt.clock.size) };
  const next = withClock(attempt, clock);
  // A month that has already run out must not wipe what the GM has just set.
  const state = waitUntil(next, now).state === next ? next : { ...next, lastActionAt: null };
  return allow(state, cite(`The GM set the clock to ${reading(clock)}.`, 'influence/influence-clock'), ...withEnding(state).because);
}

/** The GM picks another row. The ticks that still fit stay. */
export function reweigh(attempt: Attempt, weight: Weight): Allowed<Attempt> {
  const clock = fill({ size: segmentsFor(attempt.approach, weight), filled: 0 }, attempt.clock.filled);
  const state = withClock({ ...attempt, weight }, clock);
  return allow(state, citeSize(attempt.approach, weight), ...withEnding(state).because);
}

/** Sets a new clock for the other approach. */
export function switchApproach(attempt: Attempt, setup: Omit<Setup, 'approach' | 'monthDays'>): Outcome<Attempt> {
  const approach = attempt.approach === 'persuasion' ? 'coercion' : 'persuasion';
  const started = start({ ...setup, approach, monthDays: attempt.monthDays });
  if (!started.allowed) return started;
  return allow(started.state, cite(`The switch to ${approach} starts a new clock, with its own cooldown.`, 'influence/approach', 'switching-approach'), ...started.because);
}

/** Goes back to a clock that was set aside, so that switching twice dodges no wait. */
export function resume(earlier: Attempt, now: number): Allowed<Attempt> {
  const { state, because } = waitUntil(earlier, now);
  return allow(state, cite(`Back to the earlier ${earlier.approach} clock, with its ticks and its wait.`, 'influence/approach', 'several-instigators'), ...because);
}

/** The GM's call on whether giving in is still the lesser evil. */
export function weighThreat(attempt: Attempt, lesserEvil: boolean): Allowed<Attempt> {
  if (lesserEvil || attempt.approach === 'persuasion') {
    return allow({ ...attempt, lesserEvil: true }, cite('Giving in is the lesser evil, so coercion can work.', 'influence/lesser-evil'));
  }
  return allow({ ...attempt, lesserEvil }, citeOutweighed());
}
