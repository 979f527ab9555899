import { nameIn } from '../cast/model/names.ts';
import { personWith, type Person } from '../cast/model/people.ts';
import type { AnyTracker } from './fields.ts';

/** A place in a tracker for someone of the cast, such as its Target. The tracker's `seats` say who has each. */
export interface Seat {
  id: string;
  /** What its holder is called while nobody is named: "the Target", "Rival 2". */
  standIn: string;
  canBeSecret: boolean;
}

/** The ids of everyone who has a seat, or is in the scene or the log. */
export const peopleIn = ({ seats, log, written }: AnyTracker) =>
  new Set([seats, written?.others ?? [], ...log.map(({ people }) => people)].flatMap(Object.values<string>));

/** The tracker with one person wherever it had another. */
export function withPersonReplaced<Tracked extends AnyTracker>(
  tracker: Tracked,
  from: string,
  to: string,
): Tracked {
  const { secretPeople, written } = tracker;
  if (!peopleIn(tracker).has(from) && !secretPeople?.includes(from)) return tracker;
  const replaced = (people: Record<string, string>) =>
    Object.fromEntries(Object.entries(people).map(([seatId, id]) => [seatId, id === from ? to : id]));
  return {
    ...tracker,
    ...(secretPeople && { secretPeople: secretPeople.map((id) => (id === from ? to : id)) }),
    ...(written?.others && {
      written: { ...written, others: [...new Set(written.others.map((id) => (id === from ? to : id)))] },
    }),
    seats: replaced(tracker.seats),
    log: tracker.log.map((entry) => ({ ...entry, people: replaced(entry.people) })),
  };
}

/** Someone who is secret in one seat is secret in any other that they have in the same tracker. */
export const isSecret = (
  { seats, hidden, secretPeople }: Pick<AnyTracker, 'seats' | 'hidden' | 'secretPeople'>,
  seatId: string,
  personId = seats[seatId],
) =>
  hidden.includes(seatId) ||
  (!!personId && (!!secretPeople?.includes(personId) || hidden.some((id) => seats[id] === personId)));

/** The people that the players may hear of. Namesakes are numbered among these alone. */
export function publicCast(tracker: AnyTracker, cast: Person[]) {
  const seated = Object.values(tracker.seats);
  return cast.filter(({ id }) => seated.includes(id) && !isSecret(tracker, '', id));
}

export const seatedIn = ({ seats, written }: AnyTracker, cast: Person[]) =>
  [...new Set([...Object.values(seats), ...(written?.others ?? [])])].flatMap(
    (id) => personWith(cast, id) ?? [],
  );

/** Names each seat by whoever had it in `people`, or else has it now, or else by its stand-in. */
export const seatNamer =
  (tracker: AnyTracker, seats: Seat[], cast: Person[], people: Record<string, string> = {}) =>
  (seatId: string) =>
    nameIn(cast, people[seatId] ?? tracker.seats[seatId]) ||
    (seats.find(({ id }) => id === seatId)?.standIn ?? 'someone who has left');
