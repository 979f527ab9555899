import * as v from 'valibot';
import { SIDES, type Scene } from '@/rules/negotiation/index.ts';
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
} from '../fields.ts';
import { blankTracker, trackerFields } from '../tracker/fields.ts';

const sceneClock = v.pipe(
  clock,
  v.check(({ size }) => size > 0, 'a clock has no sections'),
);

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

const scene = v.pipe(
  describing<Scene>()(
    object({
      targets: v.array(object({ ...person, patience: sceneClock })),
      persuasion: v.nullable(sceneClock),
      rivals: v.array(object({ ...person, persuasion: sceneClock, patience: v.nullable(sceneClock) })),
      timer: v.nullable(sceneClock),
      pcs: v.array(object({ ...person, acted: flag })),
      nextId: count,
      round: count,
      houseRules,
      offer,
      ...ending,
      beforeResize: v.nullable(object({ ...ending, clocks: v.record(text, sceneClock) })),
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

const picks = { who: text, aim: text, target: text };

export const sceneTracker = object({
  kind: v.literal('negotiation'),
  ...trackerFields,
  name: text,
  /** The offer that is being typed. */
  terms: text,
  /** Who makes the next Check, to do what, and to which Target. One that no longer fits counts as the usual one. */
  picks: object(picks),
  /** Set while the latest offer is one that the players did not hear, with the last one that they did. */
  secretOffer: v.nullable(object({ over: offer })),
  /** The last Check that the players could see, and the sections that it moved, by clock. */
  lastSeen: v.nullable(object({ ...picks, result: text, moved: v.record(text, integer) })),
  scene,
});

export type SceneTracker = v.InferOutput<typeof sceneTracker>;

export const USUAL_CHECK = { who: 'party', aim: 'fill' };

export const newSceneTracker = (scene: Scene): SceneTracker => ({
  kind: 'negotiation',
  ...blankTracker(),
  name: '',
  terms: '',
  picks: { ...USUAL_CHECK, target: '' },
  secretOffer: null,
  lastSeen: null,
  scene,
});
