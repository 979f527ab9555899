// A scene in a link's fragment, which no server sees.
import { TITLES } from 'virtual:titles';
import { bad, type Result } from '@/lib/result.ts';
import { unpack } from '@/share/link-data.ts';
import { readScene } from './read.ts';
import type { WrittenScene } from './schema.ts';

/** A scene's link is this, and then its data. */
export const SHARED_SCENE_PAGE = 'scenes/shared/#scene=';

/** A ready scene is about 3,000. */
const LONGEST_SCENE = 200_000;

export const tooLong = (text: string) =>
  text.length > LONGEST_SCENE
    ? bad(`It is longer than a scene’s limit of ${LONGEST_SCENE.toLocaleString('en-GB')} characters.`)
    : null;

export const readSharedScene = (given: unknown) => readScene(given, (id) => Object.hasOwn(TITLES, id));

/** Without all that is empty, which reading puts back. */
export function compact(value: unknown): unknown {
  if (!value || typeof value !== 'object') return value === '' ? undefined : value;
  const kept = Object.entries(value)
    .map(([key, item]) => [key, compact(item)])
    .filter(([, item]) => item !== undefined);
  if (!kept.length) return undefined;
  return Array.isArray(value) ? kept.map(([, item]) => item) : Object.fromEntries(kept);
}

export async function sceneInLink(hash: string): Promise<Result<WrittenScene>> {
  const text = await unpack(hash.replace(/^#scene(=|%3D)/i, ''));
  if (!text.ok) return text;
  return tooLong(text.value) ?? readSharedScene(await new Response(text.value).json().catch(() => null));
}
