import { withLog } from '../tracker/log.ts';
import type { Head } from './campaign.ts';
import { clocksOf, kindOf } from './kinds.ts';
import type { Tracker } from './tracker.ts';

/** A fresh copy, with its people, sizes and notes. What was hidden stays hidden. */
export function runAgain(tracker: Tracker, { now, houseRules }: Head): Tracker {
  const kind = kindOf(tracker);
  const fresh = kind.restart({
    ...kind.withHouseRules(tracker, houseRules),
    sourceId: null,
    archived: false,
    shown: false,
    log: [],
  });
  const hidden = fresh.hidden.filter((id) => clocksOf(fresh).some((clock) => clock.id === id));
  return withLog({ ...fresh, hidden }, now, 'Ready to run again', []);
}
