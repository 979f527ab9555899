// The moves that every kind of tracker has.
import { inSentence } from '@/rules/words.ts';
import { personWith, withPerson, type Person } from '../cast/model/people.ts';
import type { Move } from '../tracker/move.ts';
import type { TrackerPlan } from '../tracker/plan.ts';
import { kindOf, type Tracker } from './kinds.ts';
import { SCENE_MOVES } from './scene-moves.ts';
import { hideablesOf, visibilityOf, withVisibility, type Visibility } from './visibility.ts';

type SharedMove<Details> = Move<Tracker, Details>;

const setNotes: SharedMove<string> = (tracker, notes) => ({
  tracker: { ...tracker, notes },
  label: 'Edited the notes',
});

/** Gives a seat to someone of the cast, or to a newcomer, who joins it. */
const seat: SharedMove<{ seatId: string; person: Person }> = (
  tracker,
  { seatId, person },
  { head: { cast } },
) => {
  const kind = kindOf(tracker);
  if (!kind.seats(tracker).some(({ id }) => id === seatId)) return null;
  const chosen = personWith(cast, person.id) ?? person;
  const before = personWith(cast, tracker.seats[seatId]);
  const [seated, met] = kind.onSeated?.(tracker, seatId, chosen, before) ?? [tracker, chosen];
  return {
    tracker: { ...seated, seats: { ...seated.seats, [seatId]: met.id } },
    cast: withPerson(cast, met),
    label: `Brought in ${inSentence(met.name)}`,
  };
};

const setRollNote: SharedMove<{ roll: string; note: string }> = (tracker, { roll: id, note }) => ({
  tracker: {
    ...tracker,
    log: tracker.log.map((entry) => (entry.roll?.id === id ? { ...entry, roll: { id, note } } : entry)),
  } as Tracker,
  label: 'Wrote about a roll',
});

/** `at` is the entry's place in the log. */
const setEntryNote: SharedMove<{ at: number; note: string }> = (tracker, { at, note }) => ({
  tracker: {
    ...tracker,
    log: tracker.log.map((entry, index) => (index === at ? { ...entry, note } : entry)),
  } as Tracker,
  label: 'Wrote about an event',
});

const tell: SharedMove<{ text: string; cue?: string }> = (tracker, { text, cue }) =>
  text.trim()
    ? { tracker, event: { type: 'told', what: text.trim(), ...(cue && { cue }) }, because: [] }
    : null;

const archive: SharedMove<boolean> = (tracker, archived) => ({
  tracker: { ...tracker, archived },
  label: archived ? 'Archived' : 'Restored from the archive',
});

const show: SharedMove<boolean> = (tracker, shown) => ({
  tracker: { ...tracker, shown },
  label: shown ? 'Shown to the players' : 'Taken off the players’ view',
});

const setVisibility: SharedMove<{ id: string; to: Visibility }> = (tracker, { id, to }) => {
  const hideable = hideablesOf(tracker).find((each) => each.id === id);
  if (!hideable || visibilityOf(tracker, hideable) === to) return null;
  const label = {
    shown: 'Revealed to the players',
    'numbers-hidden': 'Hid a clock’s numbers',
    secret: 'Kept someone secret',
  }[to];
  return { tracker: withVisibility(tracker, hideable, to), label };
};

const replan: SharedMove<TrackerPlan> = (tracker, change) => ({
  tracker: { ...tracker, plan: { ...tracker.plan, ...change } },
  label: change.pcs ? 'Kept the sizes for this Party' : 'Changed the chance of success',
});

export const SHARED_MOVES = {
  ...SCENE_MOVES,
  replan,
  setNotes,
  seat,
  setRollNote,
  setEntryNote,
  tell,
  archive,
  show,
  setVisibility,
};
