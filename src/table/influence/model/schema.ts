import * as v from 'valibot';
import {
  ACTIONS,
  APPROACHES,
  CHALLENGES,
  DEMANDS,
  RESULTS,
  RISKS,
  STANDARD_ACTION,
  THREATS,
  weightsFor,
  type Attempt,
  type InfluenceClock,
} from '@/rules/influence/index.ts';
import { idsOf } from '@/rules/values.ts';
import { clock, count, describing, flag, houseRules, integer, object, text } from '../../fields.ts';
import { blankTracker, trackerFields } from '../../tracker/fields.ts';
import { logOf, sharedEvents } from '../../tracker/log.ts';

const weight = v.picklist([...idsOf(DEMANDS), ...idsOf(THREATS)]);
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
    /** Seats. Any PC who rolls in the Instigator's place has the seat `helper`, for that entry alone. */
    by: text,
    to: text,
    action: v.picklist(idsOf(ACTIONS)),
    result: v.picklist(idsOf(RESULTS)),
    ticks: count,
    isAllowedByGm: flag,
  }),
]);

export type AttemptEvent = v.InferOutput<typeof event>;

export const attemptTracker = object({
  kind: v.literal('influence'),
  ...trackerFields,

  outcome: text,
  attempt,
  /** The GM has kept it apart from another attempt with the same demand. */
  isSeparate: flag,
  /** The clock that is set aside is hidden when it comes back. Only format 2 hid the two clocks apart. */
  isAsideHidden: v.optional(flag),
  log: logOf(event),
  roll: object({
    action: v.picklist(idsOf(ACTIONS)),
    challenge: v.picklist(idsOf(CHALLENGES)),
    risk: v.picklist(idsOf(RISKS)),
    firstAbility: text,
    secondAbility: text,
  }),
});

export type AttemptTracker = v.InferOutput<typeof attemptTracker>;

/** A row that both approaches have. */
export const FIRST_WEIGHT = 'inconvenient';

export const FIRST_CHALLENGE = 'average';

export const newAttemptTracker = (attempt: Attempt): AttemptTracker => ({
  kind: 'influence',
  ...blankTracker(),

  outcome: '',
  attempt,
  isSeparate: false,

  roll: {
    action: STANDARD_ACTION[attempt.approach],
    challenge: FIRST_CHALLENGE,
    risk: 'risky',
    firstAbility: '',
    secondAbility: '',
  },
});
