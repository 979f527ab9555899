// What the GM writes in a tracker's Scene.
import { inSentence } from '@/rules/words.ts';
import { CUE_LISTS } from '@/scene/cue-lists.ts';
import { CUE_LIST_IDS, countedAlike, withCue, type Cue } from '@/scene/cues.ts';
import type { SceneParty } from '@/scene/party.ts';
import type { SceneText } from '@/scene/scene.ts';
import { personWith, withPerson, type Person } from '../cast/model/people.ts';
import type { Move } from '../tracker/move.ts';
import { freeSeatIn, withScene } from '../tracker/scene.ts';
import { sceneOf, type Tracker } from './kinds.ts';

type SceneMove<Details> = Move<Tracker, Details>;

const wrote = (tracker: Tracker, change: Partial<Tracker['scene']>, label = 'Edited the scene') => ({
  tracker: withScene(tracker, change),
  label,
});

const writeText: SceneMove<{ id: SceneText; text: string }> = (tracker, { id, text }) =>
  wrote(tracker, { [id]: text });

const writeCue: SceneMove<Cue> = (tracker, cue) => {
  const cues = withCue(tracker.scene.cues, cue);
  const list = CUE_LIST_IDS.find((id) => id === cue.on);
  return wrote(tracker, {
    cues: list ? countedAlike(cues, list, CUE_LISTS[list].sizeIn(sceneOf(tracker, []))) : cues,
  });
};

/**
 * Only empty tips at the end are dropped. Dropping an earlier one would shift another tip into the field being edited.
 */
const writeTip: SceneMove<{ index: number; tip: string; rule?: string }> = (
  tracker,
  { index, tip, rule },
) => {
  const play = [...tracker.scene.play];
  play[Math.min(index, play.length)] = rule ? { tip, rule } : { tip };
  return wrote(tracker, { play: play.slice(0, play.findLastIndex((each) => each.tip) + 1) });
};

const writeWants: SceneMove<{ seatId: string; wants: string }> = (tracker, { seatId, wants }) =>
  wrote(tracker, {
    people: tracker.scene.people.map((one) => (one.seat === seatId ? { ...one, wants } : one)),
  });

const setOrder: SceneMove<number | null> = (tracker, order) => {
  const { order: _, ...scene } = tracker.scene;
  return wrote({ ...tracker, scene } as Tracker, order === null ? {} : { order });
};

const replan: SceneMove<SceneParty> = (tracker, party) =>
  wrote(tracker, { party }, 'Changed the party that it is planned for');

/** Someone who has no clock joins the scene. */
const addOther: SceneMove<Person> = (tracker, person, { head: { cast } }) => {
  const { people } = tracker.scene;
  const seat = freeSeatIn(people);
  return {
    ...wrote(
      { ...tracker, seats: { ...tracker.seats, [seat]: person.id } },
      { people: [...people, { seat, part: 'other', wants: '' }] },
      `Brought in ${inSentence(person.name)}`,
    ),
    cast: withPerson(cast, personWith(cast, person.id) ?? person),
  };
};

const removeOther: SceneMove<string> = (tracker, seatId) =>
  wrote(
    tracker,
    { people: tracker.scene.people.filter(({ seat }) => seat !== seatId) },
    'Took someone out of the scene',
  );

export const SCENE_MOVES = {
  writeText,
  writeCue,
  writeTip,
  writeWants,
  setOrder,
  replan,
  addOther,
  removeOther,
};
