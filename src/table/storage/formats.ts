// Makes today's campaign from the pieces of one in any version of the format.
import * as v from 'valibot';
import { inForce } from '@/rules/house-rules.ts';
import { MONTH_DAYS } from '@/rules/influence/index.ts';
import * as current from '../model/campaign.ts';
import { inOrder, NO_HISTORY, type Campaign } from '../model/campaign.ts';
import type { Direction } from '../model/history.ts';
import { diff, isSound, withPatches } from '../model/patches.ts';
import type { SharedTracker } from '../model/shared-tracker.ts';
import { type Tracker } from '../model/kinds.ts';
import { SCHEMAS } from './records.ts';
import { VERSION, type Contents } from './envelope.ts';
import * as format1 from './format-1/schema.ts';
import { replay1, upgraderFrom1 } from './format-1/upgrade.ts';
import { performFormat2 } from './format-2/actions.ts';
import * as format2 from './format-2/schema.ts';
import { upgraderFrom2 } from './format-2/upgrade.ts';
import { performFormat4 } from './format-4/actions.ts';
import * as format4 from './format-4/schema.ts';
import { upgraderFrom4, withoutWants } from './format-4/upgrade.ts';

/** From format 3 on, the cast is a record of its own, and a tracker travels with its people. */
export const hasCastApart = (version: number) => version >= 3;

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

type OldStep = Partial<current.Step> & { label: string };

/** What an older format's campaign needs to become today's. */
interface OlderFormat {
  schemas: Partial<Record<Contents, v.GenericSchema>>;
  /** The state that a step of its history leads to. */
  replay(state: never, step: never): unknown;
  /** Makes the function that brings each state of one campaign's history to format 4. */
  upgrader(present: never): (state: never) => format4.State;
  /** Plays an action that was left in an outbox. */
  perform?(campaign: Campaign, action: never, at: number): Campaign;
}

const replay = (state: Campaign, { patches }: current.Step) => withPatches(state, patches);

/** Format 4 only added fields to format 3, so one reader serves both. */
const FORMAT_4: OlderFormat = {
  schemas: {
    campaign: format4.head,
    cast: format4.cast,
    tracker: format4.tracker,
    history: format4.history,
    lineage: current.lineage,
  },
  replay,
  upgrader: () => (state) => state,
  perform: performFormat4,
};

const OLDER_FORMATS: Record<number, OlderFormat> = {
  1: {
    schemas: { campaign: format1.head, tracker: format1.tracker, history: format1.history },
    replay: replay1,
    upgrader: ({ head }: format1.State) => upgraderFrom1(head.now),
  },
  2: {
    schemas: { campaign: format2.head, tracker: format2.tracker, history: format2.history },
    replay,
    upgrader: upgraderFrom2,
    perform: performFormat2,
  },
  3: FORMAT_4,
  4: FORMAT_4,
};

/**
 * Upgrades a campaign and its undo history. Each old step is replayed to get the state that it leads to. That state is
 * upgraded, and compared with the one before to make the new step. The history is cut off at a damaged step.
 */
function upgraded(format: OlderFormat, state: object, history: Record<Direction, OldStep[]>): Campaign {
  const [toFormat4, toPresent] = [format.upgrader(state as never), upgraderFrom4()];
  const upgrade = (each: unknown) => toPresent(toFormat4(each as never));
  const present = upgrade(state);
  function upgradeSteps(direction: Direction) {
    const steps: current.Step[] = [];
    let [from, fromUpgraded] = [state as unknown, present];
    for (const step of history[direction].toReversed()) {
      try {
        const to = format.replay(from as never, step as never);
        const toUpgraded = upgrade(to);
        if (!isSound(fromUpgraded, toUpgraded)) break;
        const patches = diff(fromUpgraded, toUpgraded);
        const [only, another] = patches.flatMap((patch) =>
          patch.op === 'add' ? patch.tracker.id : 'id' in patch ? patch.id : [],
        );
        const { id = `${direction}-${steps.length}`, label, trackerId = (!another && only) || null } = step;
        steps.unshift({ id, label, trackerId, patches });
        [from, fromUpgraded] = [to, toUpgraded];
      } catch {
        break;
      }
    }
    return steps;
  }
  return { ...present, history: { undo: upgradeSteps('undo'), redo: upgradeSteps('redo') } };
}

export function campaignFrom(
  version: number,
  { head, trackers, history = NO_HISTORY, lineage = [] }: Pieces,
): Campaign {
  const [format, state] = [
    OLDER_FORMATS[version],
    { head, trackers: inOrder(trackers as Tracker[]), lineage },
  ];
  return format
    ? upgraded(format, state, history as Record<Direction, OldStep[]>)
    : ({ ...state, history } as Campaign);
}

/** A tracker on its own. Before format 3 it came with no cast, so one is made from its names. */
export function trackerFrom(
  version: number,
  tracker: unknown,
  now: number,
  cast: unknown = [],
): SharedTracker {
  const head = headFrom(version, { id: 'lone', name: '', now, monthDays: MONTH_DAYS });
  const campaign = campaignFrom(version, {
    head: hasCastApart(version) ? { ...head, cast } : head,
    trackers: [tracker],
  });
  return { now, tracker: campaign.trackers[0] as Tracker, cast: campaign.head.cast };
}

/** One bad action in an outbox must not hold up all that come after it. */
export function performOld(version: number, campaign: Campaign, action: unknown, at: number) {
  try {
    return OLDER_FORMATS[version]?.perform?.(campaign, action as never, at) ?? campaign;
  } catch (error) {
    console.error(error);
    return campaign;
  }
}

/** One piece of an older campaign, upgraded on its own. */
function upgradedAlone(version: number, contents: Contents, data: unknown) {
  if (contents === 'tracker') return trackerFrom(version, data, 0).tracker;
  if (contents === 'cast') return (data as format4.Person[]).map(withoutWants);
  return campaignFrom(version, { head: data as object, trackers: [] }).head;
}

/** Whether one piece of a campaign is sound in its own version, and would be in today's. */
export function isReadable(version: number, contents: Contents, data: unknown): boolean {
  const [own, today] = [(OLDER_FORMATS[version]?.schemas ?? SCHEMAS)[contents], SCHEMAS[contents]];
  if (!own || !today || !v.is(own, data)) return false;
  if (version === VERSION || contents === 'history' || contents === 'lineage') return true;
  try {
    return v.is(today, upgradedAlone(version, contents, data));
  } catch {
    return false;
  }
}
