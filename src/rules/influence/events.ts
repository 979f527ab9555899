import { allow, cite, type Allowed, type Outcome } from '../outcome.ts';
import { otherApproach } from './approaches.ts';
import { start, type Attempt, type Setup } from './attempt.ts';

export const discoverTrick = (attempt: Attempt): Allowed<Attempt> =>
  allow(
    { ...attempt, trickDiscovered: true },
    cite(
      'The trick is out: this clock takes no more deceive or bluff. Its ticks stay, and sway or threaten still works.',
      'influence/caught-out',
      'after-discovery',
    ),
  );

/** Sets a new clock for the other approach. */
export function switchApproach(
  attempt: Attempt,
  setup: Omit<Setup, 'approach' | 'monthDays'>,
): Outcome<Attempt> {
  const approach = otherApproach(attempt.approach);
  const started = start({ ...setup, approach, monthDays: attempt.monthDays });
  if (!started.allowed) return started;
  return allow(
    started.state,
    cite(
      `The switch to ${approach} starts a new clock, with its own cooldown.`,
      'influence/approach',
      'switching-approach',
    ),
    ...started.because,
  );
}
