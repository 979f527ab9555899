// How much a scene can hold. The reader and the editor both stop here, so Parley opens whatever it wrote.
import { CUE_LIST_IDS } from './cues.ts';
import type { SceneFields } from './scene.ts';

export const LONGEST_LIST = 50;

export const LAST_IN_ORDER = 10_000;

/** The limit in characters. For comparison, a ready scene has about 3,000. */
const LONGEST_SCENE = 200_000;

type Measured = SceneFields & { people: { wants: string }[]; rollWhy?: string };

/** The characters that the GM has written. People's names are left out, since at the table the cast has them. */
export const lengthOf = (scene: Measured) =>
  [
    ...[
      scene.title,
      scene.stakes,
      scene.situation,
      scene.why,
      scene.rollWhy ?? '',
      scene.summary,
      scene.aliases,
    ],
    ...scene.people.map(({ wants }) => wants),
    ...scene.cues.map(({ text }) => text),
    ...scene.play.map(({ tip }) => tip),
  ].reduce((sum, text) => sum + text.length, 0);

/** The limit that a scene has passed, if it has passed one, with the key of its file that is too long. */
export function limitPassedBy(scene: Measured): { key?: string; says: string } | undefined {
  const lists: [key: string, items: unknown[], noun: string][] = [
    ['people', scene.people, 'people'],
    ['play', scene.play, 'tips'],
    ...CUE_LIST_IDS.map((id): (typeof lists)[number] => [
      id,
      scene.cues.filter(({ on }) => on === id),
      'lines in one list',
    ]),
  ];
  const [key, , noun] = lists.find(([, items]) => items.length > LONGEST_LIST) ?? [];
  if (key) return { key, says: `A scene can have at most ${LONGEST_LIST} ${noun}.` };
  return lengthOf(scene) > LONGEST_SCENE
    ? { says: `A scene’s text has a limit of ${LONGEST_SCENE.toLocaleString('en-GB')} characters.` }
    : undefined;
}
