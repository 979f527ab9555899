// From format 1 to format 2.
import * as v from 'valibot';
import { inForce } from '@/rules/house-rules.ts';
import { APPROACHES, migrate as migrateAttempt } from '@/rules/influence/index.ts';
import { clocksOf, migrate as migrateScene } from '@/rules/negotiation/index.ts';
import { inOrder, NO_HISTORY, type Campaign, type Step } from '../../model/campaign.ts';
import { byId, diff } from '../../model/patches.ts';
import { tracker as trackerSchema, type Tracker } from '../../model/tracker.ts';
import { USUAL_CHECK } from '../../negotiation/schema.ts';
import { isSecret } from '../../negotiation/secret-offers.ts';
import { withCast } from './cast.ts';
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
    secretOffer: scene.offer && isSecret({ scene, hidden }, scene.offer) ? { over: null } : null,
    picks: { ...USUAL_CHECK, target: scene.targets[addressed]?.id ?? '' },
  };
}

/** Ticks that were set by hand, with no month running, start one at `now`. It throws if the result is not valid. */
export const upgradeTracker = (tracker: old.Tracker, now: number): Tracker =>
  v.parse(trackerSchema, reshaped(tracker, now), { abortEarly: true });

/** Null where format 1 would have refused the step too. */
function replayed(campaign: old.Campaign, { patches }: old.Step): old.Campaign | null {
  let { head } = campaign;
  const trackers = byId(campaign.trackers);
  for (const patch of patches) {
    if (patch.op === 'campaign') head = { ...head, ...patch.set, id: head.id };
    else if (patch.op === 'add') trackers.set(patch.tracker.id, patch.tracker);
    else if (patch.op === 'remove') trackers.delete(patch.id);
    else {
      const tracker = trackers.get(patch.id);
      if (!tracker) continue;
      const log = [...tracker.log.slice(0, patch.keepLog), ...patch.addLog];
      const edited = { ...tracker, ...patch.set, id: tracker.id, log };
      if (!v.is(old.tracker, edited)) return null;
      trackers.set(patch.id, edited);
    }
  }
  return v.is(old.head, head) ? { ...campaign, head, trackers: [...trackers.values()] } : null;
}

/** Old steps are replayed into states, and those are upgraded and compared again. */
export function upgradeCampaign(campaign: old.Campaign): Campaign {
  const upgraded = new Map<old.Tracker, Tracker>();
  function upgradeState({ head: { monthDays, ...head }, trackers }: old.Campaign): Campaign {
    for (const tracker of trackers)
      if (!upgraded.has(tracker)) upgraded.set(tracker, upgradeTracker(tracker, campaign.head.now));
    const listed = inOrder(trackers.map((tracker) => upgraded.get(tracker) as Tracker));
    const { cast, trackers: withRoles } = withCast(withOwnWaits(listed, head.now));
    return {
      head: { ...head, houseRules: inForce({ 'length-of-a-month': monthDays }), cast },
      trackers: withRoles,
      history: NO_HISTORY,
    };
  }

  const present = upgradeState(campaign);

  function upgradeSteps(direction: 'undo' | 'redo'): Step[] {
    const steps: Step[] = [];
    let from = campaign;
    let fromUpgraded = present;
    for (const step of campaign.history[direction].toReversed()) {
      const to = replayed(from, step);
      if (!to?.trackers.every((one) => upgraded.has(one) || v.is(trackerSchema, reshaped(one, 0)))) break;
      const [only, another] = step.patches;
      const trackerId =
        !only || another || only.op === 'campaign' ? null : only.op === 'add' ? only.tracker.id : only.id;
      const toUpgraded = upgradeState(to);
      const patches = diff(fromUpgraded, toUpgraded);
      steps.unshift({ id: `${direction}-${steps.length}`, label: step.label, trackerId, patches });
      [from, fromUpgraded] = [to, toUpgraded];
    }
    return steps;
  }

  return { ...present, history: { undo: upgradeSteps('undo'), redo: upgradeSteps('redo') } };
}
