// The moves that every kind of tracker has.
import { inSentence } from '@/rules/words.ts';
import { personWith, withPerson, type Person } from '../cast/model/people.ts';
import type { Move } from '../tracker/move.ts';
import { NO_DRAFT } from '../tracker/fields.ts';
import { visibilityOf, withVisibility, type Visibility } from '../tracker/hiding.ts';
import { callIn, type CALLS } from '../tracker/log.ts';
import { kindOf, type Tracker } from './kinds.ts';
import { SCENE_MOVES } from './scene-moves.ts';
import { hideablesOf } from './visibility.ts';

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
  const seatIds = [
    ...kind.seats(tracker).map(({ id }) => id),
    ...tracker.scene.people.map((one) => one.seat),
  ];
  if (!seatIds.includes(seatId)) return null;
  const chosen = personWith(cast, person.id) ?? person;
  const before = personWith(cast, tracker.seats[seatId]);
  const [seated, met] = kind.onSeated?.(tracker, seatId, chosen, before) ?? [tracker, chosen];
  return {
    tracker: { ...seated, seats: { ...seated.seats, [seatId]: met.id } },
    cast: withPerson(cast, met),
    label: `Brought in ${inSentence(met.name)}`,
  };
};

const setNote: SharedMove<{ entry: string; note: string }> = (tracker, { entry: id, note }) => ({
  tracker: {
    ...tracker,
    log: tracker.log.map((entry) => (entry.id === id ? { ...entry, note } : entry)),
  } as Tracker,
  label: 'Wrote about an event',
});

const setDraft: SharedMove<Tracker['draft']> = (tracker, draft) => ({ tracker: { ...tracker, draft } });

/** Logs a line as told to the players. If the line is the draft, the draft is cleared. */
const tell: SharedMove<Tracker['draft']> = (tracker, { text, cue }) =>
  text.trim()
    ? {
        tracker: text === tracker.draft.text ? { ...tracker, draft: NO_DRAFT } : tracker,
        event: { type: 'told', what: text.trim(), ...(cue && { cue }) },
        because: [],
      }
    : null;

const correct: SharedMove<{ entry: string; text: string }> = (tracker, { entry: id, text }) => ({
  tracker: {
    ...tracker,
    log: tracker.log.map((entry) =>
      entry.id === id && entry.event.type === 'told'
        ? { ...entry, event: { ...entry.event, what: text } }
        : entry,
    ),
  } as Tracker,
  label: 'Corrected a line',
});

const withdraw: SharedMove<string> = (tracker, id) => {
  const at = tracker.log.findIndex((entry) => entry.id === id && entry.event.type === 'told');
  if (at < 0) return null;
  const copied = tracker.copied - Number(at < tracker.copied);
  return {
    tracker: { ...tracker, log: tracker.log.toSpliced(at, 1), copied } as Tracker,
    label: 'Withdrew a line',
  };
};

/**
 * Moves the line "Copied to here" past the entries that were just copied. It stops at the first entry that was not
 * copied, such as one that another tab has just added. With `isFromHere`, the GM chose where to start, so the line also
 * skips the entries before that point.
 */
const markCopied: SharedMove<{ entries: string[]; isFromHere: boolean }> = (
  tracker,
  { entries, isFromHere },
) => {
  const posted = new Set(entries);
  let copied = Math.max(tracker.copied, isFromHere ? tracker.log.findIndex(({ id }) => posted.has(id)) : 0);
  while (posted.has(tracker.log[copied]?.id ?? '')) copied++;
  return copied === tracker.copied ? null : { tracker: { ...tracker, copied } };
};

const end: SharedMove<keyof typeof CALLS> = (tracker, result) =>
  result === (callIn(tracker) ?? 'reopened')
    ? null
    : { tracker, event: { type: 'end', result }, because: [] };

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
  if (!hideable || visibilityOf(tracker, hideable.subject) === to) return null;
  const label = {
    shown: 'Revealed to the players',
    'numbers-hidden': 'Hid a clock’s numbers',
    secret: 'Kept someone secret',
  }[to];
  return { tracker: withVisibility(tracker, hideable.subject, to), label };
};

export const SHARED_MOVES = {
  ...SCENE_MOVES,
  setNotes,
  seat,
  setNote,
  setDraft,
  tell,
  correct,
  withdraw,
  markCopied,
  end,
  archive,
  show,
  setVisibility,
};
