// What the GM wrote for a tracker, and which of it is due.
import { toldCuesIn, type TrackedCue } from '../tracker/cues.ts';
import { setUpLength } from '../tracker/log.ts';
import type { Setting } from '../tracker/setting.ts';
import { kindOf, type Tracker } from './kinds.ts';
import type { Campaign } from './campaign.ts';

export const FAILURE = 'failure';

export function cuesOf(tracker: Tracker, setting: Setting): TrackedCue[] {
  const { written: { opening = '', failure = '' } = {}, log } = tracker;
  const kind = kindOf(tracker);
  const [start, hasFailed] = [setUpLength(log), kind.ending(tracker, setting)?.isFailure];
  return [
    { id: 'opening', when: 'Read aloud', text: opening, dueAt: 0 },
    ...kind.cues(tracker, setting.head.now),
    { id: FAILURE, when: 'If the Party fails', text: failure, dueAt: hasFailed ? log.length : null },
  ].flatMap((cue) =>
    cue.text.trim() ? { ...cue, dueAt: cue.dueAt === null ? null : Math.max(start, cue.dueAt) } : [],
  );
}

/** A cue that has been told is an event of the story instead. */
export function cuesDue(tracker: Tracker, setting: Setting) {
  const told = toldCuesIn(tracker);
  return cuesOf(tracker, setting).filter(({ id, dueAt }) => dueAt !== null && !told.has(id));
}

/** The cues that still wait for a day, in attempts that go on, soonest first. */
export const cuesAhead = (setting: Campaign) =>
  setting.trackers
    .filter(
      (tracker) => tracker.written?.days && !tracker.archived && !kindOf(tracker).ending(tracker, setting),
    )
    .flatMap((tracker) =>
      kindOf(tracker)
        .cues(tracker, setting.head.now)
        .flatMap(({ minute, ...cue }) =>
          minute && cue.dueAt === null && !toldCuesIn(tracker).has(cue.id)
            ? { ...cue, tracker, left: minute - setting.head.now }
            : [],
        ),
    )
    .sort((a, b) => a.left - b.left);

export const cuesPassed = (setting: Campaign, skip = 0) =>
  cuesAhead(setting).filter(({ left }) => left <= skip);
