// A scene in a link's fragment, which no server sees.
import { bad, type Result } from '@/lib/result.ts';
import { unpack } from '@/share/link-data.ts';
import { faultInWords, readScene } from './read.ts';
import type { WrittenScene } from './scene.ts';
import { keysOf } from './write.ts';

/** A scene's link is this, and then `sceneAsJson`, packed. */
export const SHARED_SCENE_PAGE = 'scenes/shared/#scene=';

export const sceneAsJson = (scene: WrittenScene) => JSON.stringify(keysOf(scene));

function sceneInKeys(keys: unknown): Result<WrittenScene> {
  const scene = readScene(keys);
  return scene.ok ? scene : bad(...scene.problems.map(faultInWords));
}

/** A scene as whoever is sent it will read it. */
export const asReceived = (scene: WrittenScene) => sceneInKeys(keysOf(scene));

export async function sceneInLink(hash: string): Promise<Result<WrittenScene>> {
  const text = await unpack(hash.replace(/^#scene(=|%3D)/i, ''));
  return text.ok ? sceneInKeys(await new Response(text.value).json().catch(() => null)) : text;
}
