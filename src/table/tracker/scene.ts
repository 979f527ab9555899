// A tracker's scene. It has the shape of any other, but its people are seats, whose names the cast has.
import * as v from 'valibot';
import { PARTS, sceneFields, type SceneFields, type ScenePerson } from '@/scene/scene.ts';
import { personWith, type Person } from '../cast/model/people.ts';
import { object, text } from '../fields.ts';

const seatedPerson = object({ seat: text, part: v.picklist(PARTS), wants: text });

export type SeatedPerson = v.InferOutput<typeof seatedPerson>;

export const trackedSceneFields = { ...sceneFields, people: v.array(seatedPerson) };

export type TrackedScene = SceneFields & { people: SeatedPerson[] };

interface Tracked {
  scene: TrackedScene;
  seats: Record<string, string>;
}

export const withScene = <One extends Tracked>(tracker: One, change: Partial<One['scene']>): One => ({
  ...tracker,
  scene: { ...tracker.scene, ...change },
});

/** A seated person as a written scene lists them. A PC's name is left out, because PCs belong to the campaign. */
export function scenePersonIn(
  { seats }: Tracked,
  cast: Person[],
  { seat, part, wants }: SeatedPerson,
): ScenePerson {
  const holder = personWith(cast, seats[seat]);
  return { name: holder?.role === 'npc' ? holder.name : '', part, wants };
}

/** A seat for one more person who has no clock. */
export function freeSeatIn(people: { seat: string }[]) {
  let number = 0;
  while (people.some(({ seat }) => seat === `other-${number}`)) number++;
  return `other-${number}`;
}
