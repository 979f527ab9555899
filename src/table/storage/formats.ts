// Makes today's campaign from the pieces of one in any version of the format.
import * as v from 'valibot';
import { inForce } from '@/rules/house-rules.ts';
import { MONTH_DAYS } from '@/rules/influence/index.ts';
import * as current from '../model/campaign.ts';
import { inOrder, NO_HISTORY, type Campaign } from '../model/campaign.ts';
import type { Direction } from '../model/history.ts';
import { diff } from '../model/patches.ts';
import type { SharedTracker } from '../model/shared-tracker.ts';
import { tracker as trackerSchema, type Tracker } from '../model/kinds.ts';
import { OLDEST_VALID, type Contents } from './envelope.ts';
import * as format1 from './format-1/schema.ts';
import { replay1, upgraderFrom1 } from './format-1/upgrade.ts';
import * as format2 from './format-2/schema.ts';
import { replay2, upgraderFrom2 } from './format-2/upgrade.ts';

/** A campaign's pieces, each of which has passed `isReadable`. */
export interface Pieces {
  head: object;
  trackers: unknown[];
  history?: unknown;
  lineage?: string[];
}

export interface BareHead {
  id: string;
  name: string;
  now: number;
  monthDays: number;
}

/** A stand-in for a head that is damaged, or that a lone tracker never had. */
export function headFrom(version: number, { monthDays, ...bare }: BareHead) {
  const houseRules = inForce({ 'length-of-a-month': monthDays });
  if (version === 1) return { ...bare, monthDays, openedAt: 0 };
  return version === 2
    ? { ...bare, houseRules, cast: [], openedAt: 0 }
    : { ...current.newCampaign(bare.id, '').head, ...bare, houseRules };
}

interface OldStep {
  id?: string;
  label: string;
  trackerId?: string | null;
}

/** Old steps are replayed into states, and those are upgraded and compared again. A damaged step ends the history. */
function withHistory<State, Step extends OldStep>(
  state: State,
  history: Record<Direction, Step[]>,
  replay: (state: State, step: Step) => State,
  upgrade: (state: State) => Campaign,
): Campaign {
  const present = upgrade(state);
  function upgradeSteps(direction: Direction) {
    const steps: current.Step[] = [];
    let [from, fromUpgraded] = [state, present];
    try {
      for (const step of history[direction].toReversed()) {
        const to = replay(from, step);
        const toUpgraded = upgrade(to);
        const patches = diff(fromUpgraded, toUpgraded);
        const [only, another] = patches.flatMap((patch) =>
          patch.op === 'add' ? patch.tracker.id : 'id' in patch ? patch.id : [],
        );
        const { id = `${direction}-${steps.length}`, label, trackerId = (!another && only) || null } = step;
        steps.unshift({ id, label, trackerId, patches });
        [from, fromUpgraded] = [to, toUpgraded];
      }
    } catch (error) {
      if (!v.isValiError(error)) throw error;
    }
    return steps;
  }
  return { ...present, history: { undo: upgradeSteps('undo'), redo: upgradeSteps('redo') } };
}

export function campaignFrom(
  version: number,
  { head, trackers, history = NO_HISTORY, lineage = [] }: Pieces,
): Campaign {
  if (version === 1) {
    const state = { head, trackers } as format1.State;
    return withHistory(
      state,
      history as Record<Direction, format1.Step[]>,
      replay1,
      upgraderFrom1(state.head.now),
    );
  }
  if (version === 2)
    return withHistory(
      { head, trackers } as format2.State,
      history as Record<Direction, format2.Step[]>,
      replay2,
      upgraderFrom2(),
    );
  return { head, trackers: inOrder(trackers as Tracker[]), history, lineage } as Campaign;
}

/** A tracker of format 1 or 2 on its own, with a cast made from its names. */
export function trackerFrom(version: number, tracker: unknown, now: number): SharedTracker {
  const head = headFrom(version, { id: 'lone', name: '', now, monthDays: MONTH_DAYS });
  const { head: upgraded, trackers } = campaignFrom(version, { head, trackers: [tracker] });
  return { now, tracker: trackers[0] as Tracker, cast: upgraded.cast };
}

const SCHEMAS: Record<number, Partial<Record<Contents, v.GenericSchema>>> = {
  1: { campaign: format1.head, tracker: format1.tracker, history: format1.history },
  2: { campaign: format2.head, tracker: format2.tracker, history: format2.history },
  [OLDEST_VALID]: {
    campaign: current.head,
    cast: current.head.entries.cast,
    tracker: trackerSchema,
    history: current.history,
    lineage: current.lineage,
  },
};

/** Whether one piece of a campaign is sound in its own version, and would be in today's. */
export function isReadable(version: number, contents: Contents, data: unknown): boolean {
  const schema = SCHEMAS[Math.min(version, OLDEST_VALID)]?.[contents];
  if (!schema || !v.is(schema, data)) return false;
  try {
    if (version < OLDEST_VALID && contents === 'tracker') trackerFrom(version, data, 0);
    if (version < OLDEST_VALID && contents === 'campaign')
      campaignFrom(version, { head: data as object, trackers: [] });
    return true;
  } catch {
    return false;
  }
}
