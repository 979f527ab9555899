// Where earlier copies of a turn ended. A mark vouches for the whole log up to it, so one that Undo has overtaken no longer counts.
import { hashOf } from '@/lib/hash.ts';
import type { Tracker } from '../model/kinds.ts';

const MARKS_KEPT = 5;

const markAt = ({ log }: Tracker, length: number) =>
  `${length}:${hashOf(JSON.stringify(log.slice(0, length).map(({ id }) => id)))}`;

/** Where this turn starts, and the marks to keep. With nothing new, it is the last turn again. */
export function nextTurn(tracker: Tracker, marks: string[]) {
  const { length } = tracker.log;
  const earlier = marks.filter((mark) => parseInt(mark) < length && mark === markAt(tracker, parseInt(mark)));
  return {
    since: parseInt(earlier.at(-1) ?? '0'),
    marks: [...earlier, markAt(tracker, length)].slice(-MARKS_KEPT),
  };
}
