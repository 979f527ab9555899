// Which cues are due is worked out from the clocks and the log, and never stored.
import { whenInWords } from '@/scene/cue-lists.ts';
import { cueId, placed, type Cue, type CueListId } from '@/scene/cues.ts';
import { isEdit, type LogEntry } from './log.ts';

/** A line that the GM wrote for a moment. */
export interface TrackedCue {
  id: string;
  when: string;
  text: string;
  /** How many entries the log had when it fell due. Null while it still waits. */
  dueAt: number | null;
  /** The game minute that it waits for, if it waits for one. */
  minute?: number;
}

interface CuedClock<Entry> {
  list: CueListId;
  size: number;
  filled: number;
  /** What an entry added to the clock. */
  movedBy: (entry: Entry) => number;
}

/**
 * How many entries the log had when the clock reached `place`, found by reading the log backwards. If no move explains
 * it, the GM set the clock by hand, so the last edit is used.
 */
function reachedAt<Entry extends LogEntry>(
  log: Entry[],
  place: number,
  { filled, movedBy }: CuedClock<Entry>,
) {
  let before = filled;
  const moved = log.findLastIndex((entry) => (before -= movedBy(entry)) < place);
  return 1 + (moved < 0 ? Math.max(0, log.findLastIndex(isEdit)) : moved);
}

export const cuesOn = <Entry extends LogEntry>(
  { scene, log }: { scene: { cues: Cue[] }; log: Entry[] },
  clock: CuedClock<Entry>,
): TrackedCue[] =>
  placed(scene.cues, clock.list, clock.size).map(({ place, ...cue }) => ({
    id: cueId(cue),
    when: whenInWords(clock.list, place, clock.size),
    text: cue.text,
    dueAt: place > clock.filled ? null : place ? reachedAt(log, place, clock) : 0,
  }));

export const toldCuesIn = ({ log }: { log: LogEntry[] }) =>
  new Set(log.flatMap(({ event }) => ('cue' in event ? event.cue : [])));
