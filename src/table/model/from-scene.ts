// A scene as a prepared tracker, and the people who come with it.
import { hashOf } from '@/lib/hash.ts';
import type { ScenePerson, WrittenScene } from '@/scene/scene.ts';
import { isSameName } from '../cast/model/names.ts';
import { newPerson, personWith, type Person } from '../cast/model/people.ts';
import type { Head } from './campaign.ts';
import { KINDS, type Tracker } from './kinds.ts';

/**
 * A person's id is a hash of the scene's title and their details, so adding a scene twice reuses its people. If the GM
 * has since renamed that person or made them a PC, the scene gets a new person instead.
 */
function idFor({ name, part, wants }: ScenePerson, title: string, cast: Person[], taken: string[]) {
  const first = `scene-${hashOf(JSON.stringify([title, name, part, wants]))}`;
  for (let twin = 0; ; twin++) {
    const id = twin ? `${first}_${twin}` : first;
    const known = personWith(cast, id);
    if (!taken.includes(id) && (!known || (known.name === name && known.role === 'npc'))) return id;
  }
}

/**
 * Finds this person if format 3 added them to the cast. It gave a ready scene's people ids like `ready-0-last-mule`.
 */
const metInFormat3 = ({ name }: ScenePerson, cast: Person[], readyId?: string) =>
  cast.find((one) => one.id.replace(/^ready-\d+-/, '') === readyId && isSameName(one.name, name))?.id;

export function fromScene(
  scene: WrittenScene,
  head: Head,
  readyId?: string,
): { tracker: Tracker; people: Person[] } {
  const tracker = KINDS[scene.game].fromScene(scene, head);
  const seats = { ...tracker.seats };
  const people: Person[] = [];
  for (const [at, { seat }] of tracker.scene.people.entries()) {
    const one = scene.people[at];
    if (!one?.name) continue;
    const id =
      metInFormat3(one, head.cast, readyId) ?? idFor(one, scene.title, head.cast, Object.values(seats));
    const challenge = 'roll' in scene && one.part === 'target' ? scene.roll.challenge : null;
    people.push({ ...newPerson(id, one.name), challenge });
    seats[seat] = id;
  }
  return { tracker: { ...tracker, seats }, people };
}
