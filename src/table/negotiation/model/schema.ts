import * as v from 'valibot';
import { ROLLS } from '@/lib/inputs/negotiation.ts';
import { NOTHING_WRITTEN } from '@/scene/scene.ts';
import { AIMS, SIDES, type Negotiation } from '@/rules/negotiation/index.ts';
import {
  allDiffer,
  clock,
  count,
  describing,
  flag,
  houseRules,
  id,
  integer,
  object,
  text,
} from '../../fields.ts';
import { blankTracker, trackerFields } from '../../tracker/fields.ts';
import { logOf, sharedEvents } from '../../tracker/log.ts';
import { trackedSceneFields } from '../../tracker/scene.ts';

const CLOCK_KINDS = ['patience', 'persuasion', 'rival-persuasion', 'rival-patience', 'timer'] as const;

const negotiationClock = v.pipe(
  clock,
  v.check(({ size }) => size > 0, 'a clock has no sections'),
);

// Each person in the rules module's state stands for a seat. Their names stay empty, because the cast holds the names.
const person = { id, name: text };

const offer = v.nullable(
  object({ by: v.picklist(SIDES), target: id, rival: v.nullable(id), terms: text, declined: flag }),
);

const ending = {
  winner: v.nullable(id),
  tied: flag,
  conclusion: v.nullable(v.picklist(['agreed', 'stopped-listening', 'new-conflict'])),
};

const has = (people: { id: string }[], id: string | null) =>
  id === null || people.some((one) => one.id === id);

const negotiation = v.pipe(
  describing<Negotiation>()(
    object({
      targets: v.array(object({ ...person, patience: negotiationClock })),
      persuasion: v.nullable(negotiationClock),
      rivals: v.array(
        object({ ...person, persuasion: negotiationClock, patience: v.nullable(negotiationClock) }),
      ),
      timer: v.nullable(negotiationClock),
      pcs: v.array(object({ ...person, acted: flag })),
      nextId: count,
      round: count,
      houseRules,
      offer,
      ...ending,
      beforeResize: v.nullable(object({ ...ending, clocks: v.record(text, negotiationClock) })),
    }),
  ),
  v.check(({ targets }) => targets.length > 0, 'it has no Target'),
  v.check(
    ({ targets, rivals, pcs }) => allDiffer([...targets, ...rivals, ...pcs]),
    'two people have the same id',
  ),
  v.check(
    ({ offer, targets, rivals }) => !offer || (has(targets, offer.target) && has(rivals, offer.rival)),
    'an offer names someone who is not there',
  ),
  v.check(({ winner, rivals }) => winner === 'party' || has(rivals, winner), 'its winner is not there'),
);

/** The sections that one clock gained or lost. `owner` is the seat of the Target or rival whose clock it is. */
const moved = object({ kind: v.picklist(CLOCK_KINDS), owner: v.optional(text), by: integer });

export type Moved = v.InferOutput<typeof moved>;

/** `by`, `to`, `against` and `who` are seats, or `party`. `to` is null where there is only one Target. */
const event = v.variant('type', [
  ...sharedEvents,
  object({
    type: v.literal('check'),
    by: text,
    side: v.picklist(SIDES),
    to: v.nullable(text),
    aim: v.picklist(AIMS),
    against: v.nullable(text),
    result: v.picklist(ROLLS.map((roll) => roll.id)),
    moved: v.array(moved),
  }),
  object({
    type: v.literal('offer'),
    by: text,
    to: v.nullable(text),
    terms: text,
    isCounter: flag,
    /** It was made once Patience had run out. */
    isLast: v.optional(flag),
  }),
  object({ type: v.literal('answer'), by: text, to: v.nullable(text), terms: text, isAccepted: flag }),
  object({ type: v.literal('round'), round: count }),
  object({ type: v.literal('timer') }),
  object({ type: v.literal('tie'), first: v.picklist(['persuasion', 'patience']) }),
  object({ type: v.literal('winner'), who: text }),
  object({ type: v.literal('walk-away'), way: v.picklist(['stopped-listening', 'new-conflict']) }),
]);

export type NegotiationEvent = v.InferOutput<typeof event>;

export const negotiationTracker = object({
  kind: v.literal('negotiation'),
  ...trackerFields,
  /** Its clocks' sizes are in `negotiation` alone. */
  scene: object(trackedSceneFields),
  /** The offer that is being typed. */
  terms: text,
  /**
   * Who makes the next Check, with what aim, and to which Target. A pick that is no longer valid gives way to a
   * default.
   */
  picks: object({ who: text, aim: text, target: text }),
  log: logOf(event),
  negotiation,
});

export type NegotiationTracker = v.InferOutput<typeof negotiationTracker>;

export const USUAL_CHECK = { who: 'party', aim: 'fill' };

export const newNegotiationTracker = (negotiation: Negotiation): NegotiationTracker => ({
  kind: 'negotiation',
  ...blankTracker(),
  scene: {
    ...NOTHING_WRITTEN,
    people: [
      ...negotiation.targets.map(({ id }) => ({ seat: id, part: 'target' as const, wants: '' })),
      ...negotiation.rivals.map(({ id }) => ({ seat: id, part: 'rival' as const, wants: '' })),
    ],
  },
  terms: '',
  picks: { ...USUAL_CHECK, target: '' },
  negotiation,
});
