// The moves that every kind of tracker has.
import { memberWith } from '../cast/members.ts';
import type { Moved } from '../tracker/move.ts';
import { withSeatEmpty } from '../tracker/seats.ts';
import type { Setting } from '../tracker/setting.ts';
import { withTyped, type Typed } from '../typing.ts';
import { kindOf } from './kinds.ts';
import type { Tracker } from './tracker.ts';
import { withClockVisible } from './visibility.ts';

export const SHARED_MOVES = {
  typeNotes: (tracker: Tracker, typed: Typed): Moved<Tracker> => ({
    tracker: { ...tracker, notes: withTyped(tracker.notes, typed) },
    label: 'Edited the notes',
  }),
  typeName(
    tracker: Tracker,
    { part: seat, typed }: { part: string; typed: Typed },
    { head }: Setting,
  ): Moved<Tracker> {
    const kind = kindOf(tracker);
    const before = kind.seats(tracker).find(({ id }) => id === seat);
    if (!before) return null;
    // The seat of someone who has left the cast is free to be cast again.
    const free = memberWith(head.cast, tracker.roles[seat]) ? tracker : withSeatEmpty(tracker, seat);
    return { tracker: kind.withName(free, seat, withTyped(before.name, typed)), label: 'Edited a name' };
  },
  typeRollNote: (tracker: Tracker, { roll, typed }: { roll: string; typed: Typed }): Moved<Tracker> => ({
    tracker: {
      ...tracker,
      log: tracker.log.map((entry) =>
        entry.roll?.id === roll
          ? { ...entry, roll: { ...entry.roll, note: withTyped(entry.roll.note, typed) } }
          : entry,
      ),
    },
    label: 'Wrote about a roll',
  }),
  archive: (tracker: Tracker, archived: boolean): Moved<Tracker> => ({
    tracker: { ...tracker, archived },
    label: archived ? 'Archived' : 'Restored from the archive',
  }),
  show: (tracker: Tracker, shown: boolean): Moved<Tracker> => ({
    tracker: { ...tracker, shown },
    label: shown ? 'Shown to the players' : 'Taken off the players’ view',
  }),
  reveal: (tracker: Tracker, { clock, visible }: { clock: string; visible: boolean }): Moved<Tracker> => ({
    tracker: withClockVisible(tracker, clock, visible),
    label: visible ? 'Revealed a clock' : 'Hid a clock',
  }),
};
