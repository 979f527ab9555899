import {
  formatDuration,
  hasGivenIn,
  playableAside,
  timeToLapse,
  type Attempt,
  type InfluenceClock,
} from '@/rules/influence/index.ts';
import { capitalise, inSentence } from '@/rules/words.ts';
import { numbered } from '../tracker/fields.ts';
import type { TrackedClock } from '../tracker/public-tracker.ts';
import type { AttemptTracker } from './schema.ts';

export function titleOf(tracker: AttemptTracker): string {
  const [instigator, target] = [inSentence(tracker.instigator), inSentence(tracker.target)];
  if (target) return instigator ? `${instigator} → ${target}` : `Influencing ${target}`;
  return instigator ? `${instigator}’s attempt` : numbered('Influence attempt', tracker);
}

export const trackedClock = (kept: InfluenceClock): TrackedClock => ({
  id: kept.approach,
  name: capitalise(kept.approach),
  clock: kept.clock,
  role: 'influence',
  done: hasGivenIn(kept),
});

const ENDINGS = { complies: 'The Target gives in', 'demand-met': 'Demand met', ended: 'Leverage lost' };

export function standingInWords(attempt: Attempt, wait: number): string {
  if (attempt.status !== 'open') return ENDINGS[attempt.status];
  if (!attempt.lesserEvil) return 'The threat is not enough';
  return wait ? `Wait ${formatDuration(wait)}` : 'Can act now';
}

/** When ticks that can still be played will lapse, be they in play or set aside. */
export function nextLapse(attempt: Attempt, now: number): { left: number; words: string } | null {
  const aside = playableAside(attempt);
  const own = timeToLapse(attempt, now);
  const left = own ?? (aside && timeToLapse(aside, now));
  if (left === null) return null;
  const subject = own === null ? 'Set-aside persuasion lapses' : 'Lapses';
  return { left, words: `${subject} ${left > 0 ? `after ${formatDuration(left)}` : 'unless they act now'}` };
}

export const rollInWords = (who: string, what: string) =>
  who.trim() ? `${inSentence(who)}: ${what.toLowerCase()}` : capitalise(what.toLowerCase());
