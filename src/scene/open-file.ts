import { href } from '@/lib/links.ts';
import { bad, good, type Result } from '@/lib/result.ts';
import { pack } from '@/share/link-data.ts';
import { readText } from '@/share/read-text.ts';
import { sceneInFile } from './file.ts';
import { sceneAsJson, SHARED_SCENE_PAGE } from './link.ts';

const MAX_FILE_MB = 2;

/** The address of the page that shows the scene in a file. */
export async function linkToSceneIn(file: Blob): Promise<Result<string>> {
  if (file.size > MAX_FILE_MB * 1e6)
    return bad(`It is larger than a scene file’s limit of ${MAX_FILE_MB} MB.`);
  const text = await readText(
    file,
    'It is another kind of file, such as a picture, or an editor has saved it in another encoding. Save a scene as plain text, in UTF-8.',
  );
  if (!text.ok) return text;
  if (/^\s*\{\s*"parley"/.test(text.value))
    return bad('It is a backup, and not a scene. Go to the table, and tap “Import backup”.');
  if (text.value.includes('**For the GM only.**'))
    return bad('It is a journal, which is only for reading. A scene’s file comes from “Share scene”.');
  const scene = sceneInFile(text.value);
  if (!scene.ok) return scene;
  const packed = await pack(sceneAsJson(scene.value));
  return packed ? good(href(SHARED_SCENE_PAGE) + packed) : bad('It is too long to open.');
}
