// A tab that still runs version 1 goes on saving in its own place. What it changes there is brought over.
import { dequal } from 'dequal/lite';
import { inOrder, type Campaign } from '../../model/campaign.ts';
import { withSeatsCast } from '../../model/casting.ts';
import { passTime } from '../../model/game-time.ts';
import { record } from '../../model/history.ts';
import { clocksOf } from '../../model/kinds.ts';
import { byId, sharedLength } from '../../model/patches.ts';
import type { Tracker } from '../../model/tracker.ts';
import { typedBetween, withTyped } from '../../typing.ts';

type Fields = Record<string, unknown>;

/** `ours`, with what `theirs` changed since `base`. Where both changed more than text, ours stands and it is a clash. */
function merged<Value extends Fields>(ours: Value, base: Value, theirs: Value) {
  const value: Fields = { ...ours };
  let clashes = false;
  for (const [key, their] of Object.entries(theirs)) {
    const [our, original] = [ours[key], base[key]];
    if (dequal(their, original)) continue;
    if (dequal(our, original)) value[key] = their;
    else if (typeof our !== 'string') clashes = true;
    else if (our !== their) value[key] = withTyped(our, typedBetween(String(original), String(their)));
  }
  return { value: value as Value, clashes };
}

/** The log is merged apart, and the old tab knows nothing of the cast. */
const playOf = (tracker: Tracker): Tracker => ({ ...tracker, log: [], roles: {} });

/** Null if both have played on it. */
function mergedTracker(ours: Tracker, base: Tracker, theirs: Tracker): Tracker | null {
  const { value, clashes } = merged(playOf(ours), playOf(base), playOf(theirs));
  if (clashes) return null;
  const added = theirs.log.slice(sharedLength(theirs.log, base.log));
  const log = dequal(ours.log, base.log) ? theirs.log : [...ours.log, ...added];
  // The old tab knows clocks by their place, so what it hid is unknown here once the people differ.
  const known = clocksOf(value).map(({ id }) => id);
  return {
    ...value,
    log,
    roles: ours.roles,
    shown: value.shown && value.hidden.every((id) => known.includes(id)),
  };
}

/** A tracker that both have played on is kept twice, and the old tab's later changes go to its own copy. */
export function mergeOldTab(ours: Campaign, base: Campaign, theirs: Campaign): Campaign {
  const [trackers, earlier, later] = [byId(ours.trackers), byId(base.trackers), byId(theirs.trackers)];
  for (const id of new Set([...earlier.keys(), ...later.keys()])) {
    const [original, their] = [earlier.get(id), later.get(id)];
    if (dequal(original, their)) continue;
    const copyId = `${id}-old-tab`;
    const our = trackers.get(copyId) ?? trackers.get(id);
    if (!their) {
      if (our && dequal({ ...our, id }, original)) trackers.delete(our.id);
    } else if (!our) trackers.set(id, { ...their, roles: {} });
    else {
      const both = mergedTracker(our, original ?? our, their) ?? {
        ...their,
        id: copyId,
        roles: {},
        shown: false,
      };
      trackers.set(both.id, both);
    }
  }

  const { value: head } = merged(ours.head, base.head, theirs.head);
  const now = ours.head.now === base.head.now ? head.now : Math.max(ours.head.now, theirs.head.now);
  const after = {
    ...ours,
    head: { ...head, now, cast: ours.head.cast },
    trackers: inOrder([...trackers.values()]),
  };
  const label = 'Changes from a tab on the old version';
  // With one id, a run of them is one step, and its keystrokes do not crowd out the rest of the history.
  return record(ours, passTime([...trackers.keys()].reduce(withSeatsCast, after), {}).campaign, {
    id: 'old-tab',
    label,
    trackerId: null,
  });
}
