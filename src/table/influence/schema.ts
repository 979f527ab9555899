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
import { clock, count, describing, flag, houseRules, integer, object, text } from '../fields.ts';
import { blankTracker, trackerFields } from '../tracker/fields.ts';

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

export const attemptTracker = object({
  kind: v.literal('influence'),
  ...trackerFields,
  instigator: text,
  target: text,
  outcome: text,
  attempt,
  /** The GM has kept it apart from another attempt with the same demand. */
  isSeparate: flag,
  /** The last roll on a clock that the players could see. `by` is a seat. */
  lastSeen: v.nullable(
    object({ by: text, approach: v.picklist(APPROACHES), result: v.picklist(idsOf(RESULTS)) }),
  ),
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
  instigator: '',
  target: '',
  outcome: '',
  attempt,
  isSeparate: false,
  lastSeen: null,
  roll: {
    action: STANDARD_ACTION[attempt.approach],
    challenge: FIRST_CHALLENGE,
    risk: 'risky',
    firstAbility: '',
    secondAbility: '',
  },
});
