// What the GM hides from the players. It is kept by person, and by clock for the clocks that are nobody's.
import * as v from 'valibot';
import { object, text } from '../fields.ts';

/** From the least hidden to the most. */
export const VISIBILITIES = ['shown', 'numbers-hidden', 'secret'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const hiding = object({
  /** A `person` has their id in the cast. Someone with no name is known by their `seat`. */
  of: v.picklist(['person', 'seat', 'clock']),
  id: text,
  as: v.picklist(['numbers-hidden', 'secret']),
});

type Hiding = v.InferOutput<typeof hiding>;
export type Subject = Pick<Hiding, 'of' | 'id'>;

interface Tracked {
  seats: Record<string, string>;
  hidden: Hiding[];
}

const isAbout =
  (subject: Subject) =>
  ({ of, id }: Subject) =>
    of === subject.of && id === subject.id;

export function whoIsIn({ seats }: Tracked, seatId: string): Subject {
  const id = seats[seatId];
  return id ? { of: 'person', id } : { of: 'seat', id: seatId };
}

/** A clock is hidden along with its owner, if it has one. */
export const whoseIs = (tracker: Tracked, { id, owner }: { id: string; owner?: string }): Subject =>
  owner ? whoIsIn(tracker, owner) : { of: 'clock', id };

export const visibilityOf = ({ hidden }: Tracked, subject: Subject): Visibility =>
  hidden.find(isAbout(subject))?.as ?? 'shown';

export function withVisibility<One extends Tracked>(tracker: One, subject: Subject, as: Visibility): One {
  const others = tracker.hidden.filter((each) => !isAbout(subject)(each));
  return {
    ...tracker,
    hidden: as === 'shown' ? others : [...others, { of: subject.of, id: subject.id, as }],
  };
}

/** Hides more, and never less. */
export const hiddenAtLeast = <One extends Tracked>(tracker: One, subject: Subject, as: Visibility) =>
  VISIBILITIES.indexOf(as) > VISIBILITIES.indexOf(visibilityOf(tracker, subject))
    ? withVisibility(tracker, subject, as)
    : tracker;

export const isSecret = (tracker: Tracked, seatId: string) =>
  visibilityOf(tracker, whoIsIn(tracker, seatId)) === 'secret';

/** A person stays secret after they have left their seat, and in any that they take later. */
export const isSecretPerson = (tracker: Tracked, id: string) =>
  visibilityOf(tracker, { of: 'person', id }) === 'secret';

export const hasSecretPerson = (tracker: Tracked) =>
  tracker.hidden.some(
    ({ of, id, as }) => as === 'secret' && (of === 'seat' || Object.values(tracker.seats).includes(id)),
  );

export const isClockHidden = (tracker: Tracked, clock: { id: string; owner?: string }) =>
  visibilityOf(tracker, whoseIs(tracker, clock)) !== 'shown';
