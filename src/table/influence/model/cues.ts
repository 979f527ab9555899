import { ACTIONS, DAY, hasGivenIn } from '@/rules/influence/index.ts';
import { whenInWords } from '@/scene/cue-lists.ts';
import { cueId, placed } from '@/scene/cues.ts';
import { cuesOn, type TrackedCue } from '../../tracker/cues.ts';
import { isRoll } from '../../tracker/log.ts';
import { isAsPrepared } from './scene.ts';
import type { AttemptTracker } from './schema.ts';

function tickCues(tracker: AttemptTracker) {
  const { attempt } = tracker;
  const { approach, clock } = attempt;
  if (!isAsPrepared(tracker)) return [];
  // A clock with no segments is read as a clock of 1, which is full once the Target gives in.
  const reading = clock.size ? clock : { size: 1, filled: Number(hasGivenIn(attempt)) };
  return cuesOn(tracker, {
    list: 'ticks',
    ...reading,
    movedBy: ({ event }) =>
      event.type === 'roll' && ACTIONS[event.action].approach === approach
        ? clock.size
          ? event.ticks
          : 1
        : 0,
  });
}

export function dayCues({ scene, log }: AttemptTracker, now: number): TrackedCue[] {
  const first = log.findIndex(isRoll);
  const begunAt = log[first]?.at;
  return placed(scene.cues, 'days').map(({ place, ...written }) => {
    const cue = { id: cueId(written), when: whenInWords('days', place), text: written.text, dueAt: null };
    if (begunAt === undefined) return cue;
    const minute = begunAt + place * DAY;
    const next = log.findIndex(({ at }, index) => index > first && at >= minute);
    return { ...cue, minute, dueAt: minute > now ? null : next < 0 ? log.length : next };
  });
}

export const cues = (tracker: AttemptTracker, now: number) => [
  ...tickCues(tracker),
  ...dayCues(tracker, now),
];

/** Whether every cue that waits for a day has fallen due. The last is often a deadline, so the table offers to end. */
export function isPastItsLastDay(tracker: AttemptTracker, now: number) {
  const days = dayCues(tracker, now);
  return tracker.attempt.status === 'open' && days.length > 0 && days.every(({ dueAt }) => dueAt !== null);
}
