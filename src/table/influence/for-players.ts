import { RESULTS, waitLeft } from '@/rules/influence/index.ts';
import { faceOf, type PublicTracker } from '../tracker/public-tracker.ts';
import type { Setting } from '../tracker/setting.ts';
import type { AttemptTracker } from './schema.ts';
import { rollerName } from './seats.ts';
import { nextLapse, rollInWords, standingInWords, titleOf, trackedClock } from './words.ts';

const RULES = { open: 'cooldown', ended: 'leverage', complies: 'compliance', 'demand-met': 'compliance' };

export function forPlayers(tracker: AttemptTracker, { now, cast }: Setting['head']): PublicTracker {
  const { hidden, lastSeen } = tracker;
  const names = {
    game: tracker.kind,
    title: titleOf({ ...tracker, order: 0 }),
    detail: tracker.outcome.trim(),
    round: null,
    houseRules: tracker.attempt.houseRules,
  };
  // While the clock of a new approach is hidden, the players go on seeing the one that was set aside.
  const visible = [tracker.attempt, tracker.attempt.setAside].find(
    (kept) => kept && !hidden.includes(kept.approach),
  );
  // The wait would give away the size of a hidden clock.
  if (!visible) return { ...names, status: '', lastRoll: '', clocks: [], rules: ['influence/overview'] };

  const attempt = { ...visible, lesserEvil: true, setAside: null };
  const lapse = nextLapse(attempt, now);
  const seen = lastSeen?.approach === attempt.approach && lastSeen;
  return {
    ...names,
    status: standingInWords(attempt, waitLeft(attempt, now)) + (lapse ? `. ${lapse.words}` : ''),
    lastRoll: seen ? rollInWords(rollerName(tracker, seen.by, cast), RESULTS[seen.result].name) : '',
    clocks: [faceOf(trackedClock(attempt))],
    rules: [`influence/${RULES[attempt.status]}`, ...(lapse ? ['influence/expiry'] : [])],
  };
}
