import { allow, cite, type Outcome } from '../outcome.ts';
import { count } from '../words.ts';
import { start, type Setup } from './attempt.ts';
import { RESULTS, type Result } from './tables.ts';
import { citeCooldown, cooldownFor } from './waiting.ts';

export interface Pace {
  actions: number;
  /** From the first Social Action to the last. */
  minutes: number;
}

export interface ClockSize {
  segments: number;
  cooldown: number;
  onSuccesses: Pace;
  onCriticals: Pace;
}

export const paceOf = (segments: number, actions: number): Pace => ({
  actions,
  minutes: (actions - 1) * cooldownFor(segments),
});

const fastest = (segments: number, outcome: Result) =>
  paceOf(segments, Math.max(1, Math.ceil(segments / RESULTS[outcome].ticks)));

/** The clock that a row sets, and the quickest it can be filled. */
export function clockSize(setup: Setup): Outcome<ClockSize> {
  const started = start(setup);
  if (!started.allowed) return started;
  const segments = started.state.clock.size;
  const progress = segments
    ? cite(
        `A success is ${count(RESULTS.perfect.ticks, 'tick')}, and a critical success is ${RESULTS.critical.ticks}.`,
        'influence/progress',
      )
    : cite('One success is enough.', 'influence/no-segment-clock');
  return allow(
    {
      segments,
      cooldown: cooldownFor(segments),
      onSuccesses: fastest(segments, 'perfect'),
      onCriticals: fastest(segments, 'critical'),
    },
    ...started.because,
    citeCooldown(segments),
    progress,
  );
}
