// Which clocks and people the players may see. Only the GM's own say reveals one.
import { isSecret } from '../tracker/seats.ts';
import type { Campaign } from './campaign.ts';
import { clocksOf, kindOf, type Tracker } from './kinds.ts';
import { byId } from './patches.ts';

export const isOnView = ({ shown, archived }: Tracker) => shown && !archived;

/** The ids of the clocks that can be hidden, and of the seats that can be secret. */
export const hideableIn = (tracker: Tracker) =>
  [
    ...clocksOf(tracker),
    ...kindOf(tracker)
      .seats(tracker)
      .filter(({ canBeSecret }) => canBeSecret),
  ].map(({ id }) => id);

/** `after`, with all that `before` hid still hidden. A clock or a seat that is new while the players watch starts hidden. */
export function withNewThingsHidden(before: Tracker, after: Tracker): Tracker {
  const known = hideableIn(before);
  const hidden = hideableIn(after).filter(
    (id) =>
      after.hidden.includes(id) ||
      isSecret(before, id) ||
      isSecret(before, id, after.seats[id]) ||
      (before.shown && !known.includes(id)),
  );
  return { ...after, hidden };
}

/** `earlier`, less whatever the players cannot see in `current`. */
export function revealingNothing(current: Campaign, earlier: Campaign): Campaign {
  const present = byId(current.trackers);
  const trackers = earlier.trackers.map((tracker) => {
    const now = present.get(tracker.id);
    if (now === tracker) return tracker;
    const comesOnView = isOnView(tracker) && !(now && isOnView(now));
    const discreet = now ? withNewThingsHidden(now, tracker) : tracker;
    return comesOnView ? { ...discreet, shown: false } : discreet;
  });
  return { ...earlier, trackers };
}

/** Secrecy belongs to the person, so someone who leaves a secret seat takes it with them. */
export function keepingSecrets(before: Tracker, after: Tracker): Tracker {
  const left = Object.entries(before.seats).flatMap(([seatId, id]) =>
    after.seats[seatId] !== id && isSecret(before, seatId) && !isSecret(after, '', id) ? id : [],
  );
  return left.length ? { ...after, secretPeople: [...(after.secretPeople ?? []), ...left] } : after;
}

export type Visibility = 'shown' | 'numbers-hidden' | 'secret';

/** Something that has one control: a person with all their seats and clocks, or a clock that is nobody's. */
export interface Hideable {
  id: string;
  seats: string[];
  clocks: string[];
}

export function hideablesOf(tracker: Tracker): Hideable[] {
  const clocks = clocksOf(tracker);
  const seats = kindOf(tracker)
    .seats(tracker)
    .flatMap(({ id, canBeSecret }) => (canBeSecret ? id : []));
  const holderOf = (seatId: string) => tracker.seats[seatId] ?? `nobody in ${seatId}`;
  const people = seats.flatMap((id) => {
    const held = seats.filter((other) => holderOf(other) === holderOf(id));
    const owned = clocks.flatMap((clock) => (held.includes(clock.owner ?? '') ? clock.id : []));
    return held[0] === id ? { id, seats: held, clocks: owned } : [];
  });
  return [...people, ...clocks.flatMap(({ id, owner }) => (owner ? [] : { id, seats: [], clocks: [id] }))];
}

/** Undefined while only some of a person's clocks are hidden. */
export function visibilityOf(tracker: Tracker, { seats, clocks }: Hideable): Visibility | undefined {
  if (seats.some((id) => isSecret(tracker, id))) return 'secret';
  const hidden = clocks.filter((id) => tracker.hidden.includes(id));
  if (!hidden.length) return 'shown';
  return hidden.length === clocks.length ? 'numbers-hidden' : undefined;
}

export function withVisibility(tracker: Tracker, { seats, clocks }: Hideable, to: Visibility): Tracker {
  const others = tracker.hidden.filter((id) => !seats.includes(id) && !clocks.includes(id));
  const hidden = [...others, ...(to === 'shown' ? [] : clocks), ...(to === 'secret' ? seats : [])];
  const secretPeople = tracker.secretPeople?.filter(
    (id) => !seats.some((seatId) => tracker.seats[seatId] === id),
  );
  return { ...tracker, hidden, ...(secretPeople && { secretPeople }) };
}
