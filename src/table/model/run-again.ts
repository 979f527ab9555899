import { NO_DRAFT } from '../tracker/fields.ts';
import { withLog } from '../tracker/log.ts';
import type { Campaign } from './campaign.ts';
import { kindOf, type Tracker } from './kinds.ts';

/** A fresh copy, with its scene and notes, and today's Party. What was hidden stays hidden. */
export function runAgain(tracker: Tracker, { head: { now, houseRules, cast }, trackers }: Campaign): Tracker {
  const title = kindOf(tracker).title(tracker, cast);
  const runs = trackers.flatMap((other) => (kindOf(other).title(other, cast) === title ? other.run : []));
  const kind = kindOf(tracker);
  const fresh = kind.restart(
    {
      ...kind.withHouseRules(tracker, houseRules),
      sourceId: null,
      run: Math.max(...runs) + 1,
      archived: false,
      shown: false,
      copied: 0,
      draft: NO_DRAFT,
      log: [],
    },
    cast,
  );
  return withLog(fresh, now, { type: 'begin', from: 'earlier-run' }, []);
}
