// Which clocks and people the players may see. Only the GM's own say reveals one.
import { isSecret } from '../tracker/seats.ts';
import type { Campaign } from './campaign.ts';
import { clocksOf, kindOf } from './kinds.ts';
import { byId } from './patches.ts';
import type { Tracker } from './tracker.ts';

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
