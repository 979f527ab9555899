import { ACTIONS, DAY, hasGivenIn } from '@/rules/influence/index.ts';
import { placed } from '@/scene/cues.ts';
import { whenInWords } from '@/scene/outline.ts';
import { cuesOn, type TrackedCue } from '../../tracker/cues.ts';
import type { AttemptTracker } from './schema.ts';

function tickCues({ attempt, written, log }: AttemptTracker) {
  const { approach, clock } = attempt;
  if ((written?.ticksFor ?? approach) !== approach) return [];
  // With no segments, 1 is the success.
  const reading = clock.size ? clock : { size: 1, filled: Number(hasGivenIn(attempt)) };
  return cuesOn(log, {
    list: 'ticks',
    cues: written?.ticks,
    ...reading,
    movedBy: ({ event }) =>
      event.type === 'roll' && ACTIONS[event.action].approach === approach
        ? clock.size
          ? event.ticks
          : 1
        : 0,
  });
}

function dayCues({ written, log }: AttemptTracker, now: number): TrackedCue[] {
  const first = log.findIndex(({ roll }) => roll);
  const begunAt = log[first]?.at;
  return placed(written?.days ?? {}).map(({ key, place, text }) => {
    const cue = { id: `days:${key}`, when: whenInWords({ id: 'days' }, place), text, dueAt: null };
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
