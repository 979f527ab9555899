// Which clocks the players may see. Only the GM's own say reveals one.
import type { Campaign } from './campaign.ts';
import { clocksOf, kindOf } from './kinds.ts';
import { byId } from './patches.ts';
import type { Tracker } from './tracker.ts';

export const isOnView = ({ shown, archived }: Tracker) => shown && !archived;

const clockIds = (tracker: Tracker) => clocksOf(tracker).map(({ id }) => id);

/** `after`, with all that `before` hid still hidden. A clock that is new while the players watch starts hidden. */
export function withNewClocksHidden(before: Tracker, after: Tracker): Tracker {
  const known = clockIds(before);
  const hidden = clockIds(after).filter(
    (id) => after.hidden.includes(id) || before.hidden.includes(id) || (before.shown && !known.includes(id)),
  );
  return { ...after, hidden };
}

export function withClockVisible(tracker: Tracker, clockId: string, visible: boolean): Tracker {
  const { hides = [] } =
    kindOf(tracker)
      .switches(tracker)
      .find(({ id }) => id === clockId) ?? {};
  const isHidden = (id: string) =>
    visible
      ? id !== clockId && tracker.hidden.includes(id)
      : hides.includes(id) || tracker.hidden.includes(id);
  return { ...tracker, hidden: clockIds(tracker).filter(isHidden) };
}

/** `earlier`, less whatever the players cannot see in `current`. */
export function revealingNothing(current: Campaign, earlier: Campaign): Campaign {
  const present = byId(current.trackers);
  const trackers = earlier.trackers.map((tracker) => {
    const now = present.get(tracker.id);
    if (now === tracker) return tracker;
    const comesOnView = isOnView(tracker) && !(now && isOnView(now));
    const discreet = now ? withNewClocksHidden(now, tracker) : tracker;
    return comesOnView ? { ...discreet, shown: false } : discreet;
  });
  return { ...earlier, trackers };
}
