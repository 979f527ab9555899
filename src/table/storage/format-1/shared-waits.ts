// In format 1, open attempts with the same Target, outcome and approach all showed the longest of their waits.
import { waitLeft, type Attempt } from '@/rules/influence/index.ts';
import type { Tracker } from '../format-2/schema.ts';

type AttemptTracker = Tracker & { attempt: Attempt };

const simplify = (text: string) => text.trim().toLowerCase().replace(/\s+/g, ' ');

/** Gives each such attempt that wait as its own. All attempts stay separate, whatever their demands. */
export function withOwnWaits(trackers: Tracker[], now: number): Tracker[] {
  const byDemand = new Map<string, AttemptTracker[]>();
  for (const tracker of trackers) {
    if (tracker.kind !== 'influence' || !tracker.target.trim() || !tracker.outcome.trim()) continue;
    const demand = `${simplify(tracker.target)}\n${simplify(tracker.outcome)}`;
    byDemand.set(demand, [...(byDemand.get(demand) ?? []), tracker as AttemptTracker]);
  }

  const separated = new Map<Tracker, Tracker>();
  for (const group of [...byDemand.values()].filter(({ length }) => length > 1)) {
    const binding = group.filter(({ archived, attempt }) => !archived && attempt.status === 'open');
    for (const tracker of group) {
      const { attempt } = tracker;
      const waits = binding.map((other) =>
        other.attempt.approach === attempt.approach ? waitLeft(other.attempt, now) : 0,
      );
      const wait = attempt.status === 'open' ? Math.max(0, ...waits) : 0;
      const cooldown = waitLeft({ ...attempt, lastActionAt: now }, now);
      const lastActionAt = wait > waitLeft(attempt, now) ? now + wait - cooldown : attempt.lastActionAt;
      separated.set(tracker, {
        ...tracker,
        isSeparate: true,
        attempt: { ...attempt, lastActionAt },
      } as Tracker);
    }
  }
  return trackers.map((tracker) => separated.get(tracker) ?? tracker);
}
