import { fill } from '../clock.ts';
import { citeAnswer, citeUnder, type HouseRules } from '../house-rules.ts';
import { allow, cite, type Allowed, type Answer, type Citation } from '../outcome.ts';
import { wholeNumber } from '../values.ts';
import { count } from '../words.ts';
import { hasGivenIn, monthOf, type Attempt, type InfluenceClock } from './attempt.ts';
import { COOLDOWNS } from './tables.ts';
import { DAY, formatPeriod, HOUR } from './time.ts';

export function cooldownFor(segments: number, houseRules: HouseRules = {}): number {
  if (!segments) return houseRules['no-segment-cooldown'] === 'hour' ? HOUR : 0;
  return Object.values(COOLDOWNS).find((row) => row.segments === segments)?.minutes ?? 0;
}

export const cooldownOf = ({ clock, houseRules }: InfluenceClock) => cooldownFor(clock.size, houseRules);

/** Minutes until the next Social Action is allowed. */
export function waitLeft(attempt: Attempt, now: number): number {
  wholeNumber('now', now, 0);
  return attempt.lastActionAt === null ? 0 : Math.max(0, attempt.lastActionAt + cooldownOf(attempt) - now);
}

/** Minutes in which a Social Action still keeps the ticks: negative once too late, null if nothing can lapse. */
export function timeToLapse(kept: InfluenceClock, now: number): number | null {
  const { approach, status, clock, monthFrom, beforeResize } = kept;
  wholeNumber('now', now, 0);
  const hasTicks = clock.filled > 0 || (beforeResize?.status === 'open' && beforeResize.filled > 0);
  if (approach !== 'persuasion' || status !== 'open' || !hasTicks || monthFrom === null) return null;
  return monthFrom + monthOf(kept) * DAY - now;
}

const citeMonth = ({ houseRules }: InfluenceClock, says: string) =>
  citeUnder(houseRules, says, 'influence/expiry', 'length-of-a-month');

const citeLapse = (kept: InfluenceClock, ticks = 'the ticks') =>
  citeMonth(
    kept,
    `More than ${count(monthOf(kept), 'day')} passed with no Social Action, so ${ticks} go back to 0.`,
  );

/** Why the clock can never be filled, if a month is shorter than its cooldown. */
export const citeOutlasted = (attempt: Attempt) =>
  attempt.approach === 'persuasion' && cooldownOf(attempt) > monthOf(attempt) * DAY
    ? citeMonth(
        attempt,
        `A month of ${count(monthOf(attempt), 'day')} ends before the wait does, so this clock never fills.`,
      )
    : null;

/** Why a failed roll is free, if a house rule makes it so. */
export const citeFreeFailure = ({ houseRules }: Attempt) =>
  houseRules['failure-counts'] === 'no'
    ? citeAnswer(houseRules, 'influence/cooldown', 'failure-counts')
    : null;

/** The clock that is set aside, unless the Target has given in and so there is nothing to go back to it for. */
export const playableAside = (attempt: Attempt) => (hasGivenIn(attempt) ? null : attempt.setAside);

function lapsed<Kept extends InfluenceClock>(kept: Kept, now: number): Kept {
  if ((timeToLapse(kept, now) ?? 0) >= 0) return kept;
  return { ...kept, clock: { ...kept.clock, filled: 0 }, beforeResize: null };
}

/** Brings an attempt up to the game minute `now`. It returns the same state when nothing lapsed. */
export function waitUntil(attempt: Attempt, now: number): Allowed<Attempt> {
  const current = lapsed(attempt, now);
  if (current !== attempt) return allow(current, citeLapse(attempt));
  const setAside = attempt.setAside && lapsed(attempt.setAside, now);
  if (!setAside || setAside === attempt.setAside) return allow(attempt);
  const because = playableAside(attempt)
    ? [citeLapse(setAside, 'the persuasion ticks that were set aside')]
    : [];
  return allow({ ...attempt, setAside }, ...because);
}

export function citeCooldown(attempt: Attempt, lead = ''): Citation {
  const cooldown = cooldownOf(attempt);
  const says = cooldown
    ? `${lead}This clock allows one Social Action per ${formatPeriod(cooldown)}.`
    : 'A clock with no segments has no cooldown.';
  const ruling = attempt.clock.size ? 'counting-cooldown' : 'no-segment-cooldown';
  return citeUnder(attempt.houseRules, says, 'influence/cooldown', ruling);
}

function citeFading(attempt: Attempt, lapsesIn: number | null): Citation {
  if (attempt.approach === 'coercion')
    return cite('Coercion does not lapse with time. It lasts while the leverage does.', 'influence/leverage');
  if (lapsesIn === null) return cite('There are no ticks to lapse.', 'influence/expiry');
  if (lapsesIn < 0) return citeLapse(attempt);
  return citeMonth(
    attempt,
    `Persuasion lasts ${count(monthOf(attempt), 'day')} from the last Social Action.`,
  );
}

/** Where a partly ticked clock stands, `elapsed` minutes after its last Social Action. */
export function timing(attempt: Attempt, elapsed: number): Answer<{ wait: number; lapsesIn: number | null }> {
  const underWay = { ...attempt, lastActionAt: 0, monthFrom: 0, clock: fill(attempt.clock, 1) };
  const lapsesIn = timeToLapse(underWay, wholeNumber('elapsed', elapsed, 0));
  return {
    wait: waitLeft(underWay, elapsed),
    lapsesIn,
    because: [citeCooldown(attempt), citeFading(attempt, lapsesIn), citeFreeFailure(attempt)].filter(
      (why) => why !== null,
    ),
  };
}
