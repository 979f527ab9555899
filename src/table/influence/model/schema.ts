import * as v from 'valibot';
import {
  ACTIONS,
  APPROACHES,
  RESULTS,
  STANDARD_ACTION,
  weightsFor,
  type Attempt,
  type InfluenceClock,
} from '@/rules/influence/index.ts';
import { idsOf } from '@/rules/values.ts';
import { influenceFields, NOTHING_WRITTEN, USUAL_ATTEMPT, WEIGHTS } from '@/scene/scene.ts';
import { clock, count, describing, flag, houseRules, integer, object, text } from '../../fields.ts';
import { blankTracker, trackerFields } from '../../tracker/fields.ts';
import { logOf, sharedEvents } from '../../tracker/log.ts';
import { trackedSceneFields } from '../../tracker/scene.ts';

const weight = v.picklist(WEIGHTS);
const status = v.picklist(['open', 'complies', 'demand-met', 'ended']);

const clockFields = {
  approach: v.picklist(APPROACHES),
  weight,
  clock,
  status,
  lastActionAt: v.nullable(integer),
  monthFrom: v.nullable(integer),
  houseRules,
  trickDiscovered: flag,
  lesserEvil: flag,
  beforeResize: v.nullable(object({ weight, filled: count, status })),
};

const isOwnWeight = (kept: InfluenceClock | null) => !kept || kept.weight in weightsFor(kept.approach);

const attempt = v.pipe(
  describing<Attempt>()(object({ ...clockFields, setAside: v.nullable(object(clockFields)) })),
  v.check(
    (kept) => isOwnWeight(kept) && isOwnWeight(kept.setAside),
    'a clock has a size from the other approach',
  ),
  v.check(({ approach, setAside }) => approach !== setAside?.approach, 'it has two clocks for one approach'),
);

export const PLAIN_EVENTS = {
  'trick-discovered': 'Trick discovered',
  'leverage-lost': 'Leverage lost',
  'leverage-found': 'New leverage',
  'demand-met': 'Demand met',
  lapse: 'Persuasion lapsed',
  'kept-apart': 'A second clock, allowed by the GM',
};

const event = v.variant('type', [
  ...sharedEvents,
  object({ type: v.picklist(idsOf(PLAIN_EVENTS)) }),
  object({ type: v.literal('switch'), approach: v.picklist(APPROACHES) }),
  object({
    type: v.literal('roll'),
    /** `by` and `to` are seats. A PC who rolls in the Instigator's place has the seat `helper`, in that entry only. */
    by: text,
    to: text,
    action: v.picklist(idsOf(ACTIONS)),
    result: v.picklist(idsOf(RESULTS)),
    ticks: count,
    isAllowedByGm: flag,
  }),
]);

export type AttemptEvent = v.InferOutput<typeof event>;

const scene = v.pipe(
  object({ ...trackedSceneFields, ...influenceFields }),
  v.check(
    ({ clock: { approach, weight: row }, roll }) =>
      row in weightsFor(approach) && ACTIONS[roll.action].approach === approach,
    'its scene mixes the two approaches',
  ),
);

export const attemptTracker = object({
  kind: v.literal('influence'),
  ...trackerFields,
  scene,
  attempt,
  /** The roll that was picked during play, which overrides the prepared one. It is null if none was picked. */
  pickedRoll: v.nullable(object({ action: v.picklist(idsOf(ACTIONS)), secondAbility: text })),
  /** The GM has kept it apart from another attempt with the same demand. */
  isSeparate: flag,
  log: logOf(event),
});

export type AttemptTracker = v.InferOutput<typeof attemptTracker>;

export const INSTIGATOR = 'instigator';
export const TARGET = 'target';
export const HELPER = 'helper';

export const newAttemptTracker = (attempt: Attempt): AttemptTracker => ({
  kind: 'influence',
  ...blankTracker(),
  scene: {
    ...NOTHING_WRITTEN,
    ...USUAL_ATTEMPT,
    people: [{ seat: TARGET, part: 'target', wants: '' }],
    clock: { approach: attempt.approach, weight: attempt.weight },
    roll: { ...USUAL_ATTEMPT.roll, action: STANDARD_ACTION[attempt.approach] },
  },
  attempt,
  pickedRoll: null,
  isSeparate: false,
});
