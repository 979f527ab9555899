// Which clocks and people the players may see. Only the GM's own say reveals one.
import { hiddenAtLeast, visibilityOf, whoIsIn, whoseIs, type Subject } from '../tracker/hiding.ts';
import type { Campaign } from './campaign.ts';
import { clocksOf, kindOf, type Tracker } from './kinds.ts';
import { byId } from './patches.ts';

export const isOnView = ({ shown, archived }: Tracker) => shown && !archived;

const seatsToHide = (tracker: Tracker) =>
  kindOf(tracker)
    .seats(tracker)
    .flatMap(({ id, canBeSecret }) => (canBeSecret ? id : []));

/**
 * Returns `after` with everything that `before` hid still hidden. Someone who takes over a seat is hidden as much as
 * its last holder was. A clock or a seat that is added while the tracker is on show starts hidden.
 */
export function hidingAsMuch(before: Tracker, after: Tracker): Tracker {
  const [oldSeats, oldClocks] = [seatsToHide(before), clocksOf(before).map(({ id }) => id)];
  let tracker = before.hidden.reduce((kept, { as, ...subject }) => hiddenAtLeast(kept, subject, as), after);
  for (const seatId of seatsToHide(after)) {
    const ifNew = before.shown ? 'secret' : 'shown';
    const was = oldSeats.includes(seatId) ? visibilityOf(before, whoIsIn(before, seatId)) : ifNew;
    tracker = hiddenAtLeast(tracker, whoIsIn(after, seatId), was);
  }
  for (const clock of clocksOf(after))
    if (before.shown && !oldClocks.includes(clock.id))
      tracker = hiddenAtLeast(tracker, whoseIs(after, clock), 'numbers-hidden');
  // People stay hidden after they leave. A seat or a clock that has gone is forgotten.
  const present = hideablesOf(after).map(({ subject }) => subject);
  const isPresent = ({ of, id }: Subject) =>
    present.some((subject) => subject.of === of && subject.id === id);
  return { ...tracker, hidden: tracker.hidden.filter((each) => each.of === 'person' || isPresent(each)) };
}

/**
 * Returns `earlier` with everything hidden that is hidden in `current`, so that Undo reveals nothing to the players.
 */
export function revealingNothing(current: Campaign, earlier: Campaign): Campaign {
  const present = byId(current.trackers);
  const trackers = earlier.trackers.map((tracker) => {
    const now = present.get(tracker.id);
    if (now === tracker) return tracker;
    const comesOnView = isOnView(tracker) && !(now && isOnView(now));
    const discreet = now ? hidingAsMuch(now, tracker) : tracker;
    return comesOnView ? { ...discreet, shown: false } : discreet;
  });
  return { ...earlier, trackers };
}

/** What one visibility control hides: a person with all their seats and clocks, or a clock that has no owner. */
export interface Hideable {
  /** The id of its first seat, or of its clock. */
  id: string;
  subject: Subject;
  seats: string[];
  clocks: string[];
}

export function hideablesOf(tracker: Tracker): Hideable[] {
  const [clocks, seats] = [clocksOf(tracker), seatsToHide(tracker)];
  const people = seats.flatMap((id) => {
    const subject = whoIsIn(tracker, id);
    const held = seats.filter((other) => whoIsIn(tracker, other).id === subject.id);
    const owned = clocks.flatMap((clock) => (held.includes(clock.owner ?? '') ? clock.id : []));
    return held[0] === id ? { id, subject, seats: held, clocks: owned } : [];
  });
  const ownerless = clocks.filter(({ owner }) => !owner);
  return [
    ...people,
    ...ownerless.map((clock) => ({
      id: clock.id,
      subject: whoseIs(tracker, clock),
      seats: [],
      clocks: [clock.id],
    })),
  ];
}
