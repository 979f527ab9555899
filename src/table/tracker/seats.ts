import { playing } from '@/scene/scene.ts';
import { nameIn } from '../cast/model/names.ts';
import { personWith, type Person } from '../cast/model/people.ts';
import type { AnyTracker } from './fields.ts';
import { hiddenAtLeast, isSecretPerson, visibilityOf, withVisibility } from './hiding.ts';

/** A place in a tracker for someone of the cast, such as its Target. The tracker's `seats` say who has each. */
export interface Seat {
  id: string;
  /** What its holder is called while nobody is named: "the Target", "Rival 2". */
  standIn: string;
  canBeSecret: boolean;
  /** The part that its holder has in the scene, if they are one of the scene's people. */
  part?: 'target' | 'rival';
}

/** The ids of everyone who has a seat, or is in the log. */
export const peopleIn = ({ seats, log }: AnyTracker) =>
  new Set([seats, ...log.map(({ people }) => people)].flatMap(Object.values<string>));

/** Replaces the person `from` with `to` throughout a tracker. If either was hidden, the merged person is hidden too. */
export function withPersonReplaced<Tracked extends AnyTracker>(
  tracker: Tracked,
  from: string,
  to: string,
): Tracked {
  const visibility = visibilityOf(tracker, { of: 'person', id: from });
  if (!peopleIn(tracker).has(from) && visibility === 'shown') return tracker;
  const replaced = (people: Record<string, string>) =>
    Object.fromEntries(Object.entries(people).map(([seatId, id]) => [seatId, id === from ? to : id]));
  const merged = hiddenAtLeast(
    withVisibility(tracker, { of: 'person', id: from }, 'shown'),
    { of: 'person', id: to },
    visibility,
  );
  return {
    ...merged,
    seats: replaced(tracker.seats),
    log: tracker.log.map((entry) => ({ ...entry, people: replaced(entry.people) })),
  };
}

/** The people that the players may hear of. Namesakes are numbered among these alone. */
export function publicCast(tracker: AnyTracker, cast: Person[]) {
  const others = playing(tracker.scene, 'other').map(({ seat }) => seat);
  const seated = Object.entries(tracker.seats).flatMap(([seatId, id]) => (others.includes(seatId) ? [] : id));
  return cast.filter(({ id }) => seated.includes(id) && !isSecretPerson(tracker, id));
}

export const seatedIn = ({ seats }: AnyTracker, cast: Person[]) =>
  [...new Set(Object.values(seats))].flatMap((id) => personWith(cast, id) ?? []);

/**
 * Brings a tracker in line with `seats`, the seats that its kind now has. Anyone whose seat has gone is removed, and
 * each new Target or rival is added to the scene's people.
 */
export function withOnlySeats<Tracked extends AnyTracker>(tracker: Tracked, seats: Seat[]): Tracked {
  const { people } = tracker.scene;
  const staying = people.filter(({ seat, part }) => part === 'other' || seats.some(({ id }) => id === seat));
  const joining = seats.flatMap(({ id, part }) =>
    part && !people.some(({ seat }) => seat === id) ? { seat: id, part, wants: '' } : [],
  );
  const ids = [...seats.map(({ id }) => id), ...staying.map(({ seat }) => seat)];
  const kept = Object.entries(tracker.seats).filter(([id]) => ids.includes(id));
  // What has not changed stays the same object, so that the screen can skip drawing it.
  return {
    ...(joining.length || staying.length < people.length
      ? {
          ...tracker,
          scene: {
            ...tracker.scene,
            people: staying.toSpliced(
              staying.findLastIndex(({ part }) => part !== 'other') + 1,
              0,
              ...joining,
            ),
          },
        }
      : tracker),
    seats: kept.length < Object.keys(tracker.seats).length ? Object.fromEntries(kept) : tracker.seats,
  };
}

/** Names each seat by whoever had it in `people`, or else has it now, or else by its stand-in. */
export const seatNamer =
  (tracker: AnyTracker, seats: Seat[], cast: Person[], people: Record<string, string> = {}) =>
  (seatId: string) =>
    nameIn(cast, people[seatId] ?? tracker.seats[seatId]) ||
    (seats.find(({ id }) => id === seatId)?.standIn ?? 'someone who has left');
