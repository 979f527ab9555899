// From format 1 to format 2, and on to format 3.
import * as v from 'valibot';
import { inForce } from '@/rules/house-rules.ts';
import { APPROACHES, migrate as migrateAttempt } from '@/rules/influence/index.ts';
import { clocksOf, migrate as migrateScene } from '@/rules/negotiation/index.ts';
import { inOrder } from '../../model/campaign.ts';
import { byId } from '../../model/patches.ts';
import { USUAL_CHECK } from '../../negotiation/model/schema.ts';
import type * as format2 from '../format-2/schema.ts';
import { upgraderFrom2 } from '../format-2/upgrade.ts';
import * as old from './schema.ts';
import { withOwnWaits } from './shared-waits.ts';

const EDIT = /^(Added a|Removed a|Sized |Set (a|the) clock by hand|Weighed the threat|Chose )/;
const ROLL = /: (\w+ )?(success|failure)(, allowed by the GM)?$/;

const markedLog = ({ log }: old.Tracker) =>
  log.map((entry, index) => {
    if (ROLL.test(entry.what)) return { ...entry, roll: { id: `roll-${index}`, note: '' } };
    return EDIT.test(entry.what) ? { ...entry, isEdit: true } : entry;
  });

function reshaped(tracker: old.Tracker, now: number) {
  const added = { sourceId: null, roles: {}, lastSeen: null, log: markedLog(tracker) };
  if (tracker.kind === 'influence') {
    const { attempt, setAside, ...rest } = tracker;
    const { setAside: _, ...aside } = migrateAttempt(setAside ?? attempt, now);
    const hidden = APPROACHES.filter(
      (approach) => tracker.hidden.length && (setAside || approach === attempt.approach),
    );
    return {
      ...rest,
      ...added,
      isSeparate: false,
      hidden,
      attempt: { ...migrateAttempt(attempt, now), setAside: setAside && aside },
    };
  }
  const { addressed = 0, ...rest } = tracker;
  const scene = migrateScene(tracker.scene);
  const hidden = clocksOf(scene).flatMap(({ id, ref }) =>
    tracker.hidden.includes('index' in ref ? `${ref.kind}:${ref.index}` : ref.kind) ? [id] : [],
  );
  return {
    ...rest,
    ...added,
    hidden,
    scene,
    secretOffer: null,
    picks: { ...USUAL_CHECK, target: scene.targets[addressed]?.id ?? '' },
  };
}

/** The state that a step of format 1's history leads to. It throws if the step is damaged. */
export function replay1(state: old.State, { patches }: old.Step): old.State {
  let { head } = state;
  const trackers = byId(state.trackers);
  for (const patch of patches) {
    if (patch.op === 'campaign') head = { ...head, ...patch.set, id: head.id };
    else if (patch.op === 'add') trackers.set(patch.tracker.id, patch.tracker);
    else if (patch.op === 'remove') trackers.delete(patch.id);
    else {
      const tracker = trackers.get(patch.id);
      if (!tracker) continue;
      const log = [...tracker.log.slice(0, patch.keepLog), ...patch.addLog];
      const edited = { ...tracker, ...patch.set, id: tracker.id, log };
      trackers.set(patch.id, v.parse(old.tracker, edited));
    }
  }
  return { head: v.parse(old.head, head), trackers: [...trackers.values()] };
}

/** Makes the function that upgrades each state in a campaign's history. Ticks that were set by hand start a month at `now`. */
export function upgraderFrom1(now: number) {
  const upgradeFrom2 = upgraderFrom2();
  const known = new Map<old.Tracker, format2.Tracker>();
  return function upgrade({ head: { monthDays, ...head }, trackers }: old.State) {
    for (const tracker of trackers)
      if (!known.has(tracker)) known.set(tracker, reshaped(tracker, now) as format2.Tracker);
    return upgradeFrom2({
      head: { ...head, houseRules: inForce({ 'length-of-a-month': monthDays }), cast: [] },
      trackers: withOwnWaits(
        inOrder(trackers).map((tracker) => known.get(tracker) as format2.Tracker),
        head.now,
      ),
      lineage: [],
    });
  };
}
