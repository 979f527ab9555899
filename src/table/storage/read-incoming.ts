import { bad, good, type Result } from '@/lib/result.ts';
import { unpack } from '@/share/link-data.ts';
import { MAX_FILE_MB } from './backup.ts';
import { looksOurs, readIncoming, type Incoming } from './incoming.ts';

/** A backup in another encoding still spells out its first key. */
const openingOf = (buffer: ArrayBuffer) =>
  String.fromCharCode(...new Uint8Array(buffer.slice(0, 1000)).filter(Boolean));

/** A backup starts with a brace. A scene has keys, and may have been renamed on its way. */
const isSceneFile = (name: string, text: string) =>
  /\.ya?ml$/i.test(name) ||
  (!looksOurs(text) && /^["']?(game|title|clocks?|people|stakes)["']? *:/im.test(text));

export async function readFile(file: Blob & { name?: string }): Promise<Result<Incoming>> {
  if (file.size > MAX_FILE_MB * 1e6) return bad(`It is larger than the limit of ${MAX_FILE_MB} MB.`);
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return bad('The browser could not open it. It may be a folder, or still be downloading.');
  let text: string;
  try {
    // This drops a BOM. "stream" lets a file cut off inside a character be reported as cut off.
    text = new TextDecoder('utf-8', { fatal: true }).decode(buffer, { stream: true });
  } catch {
    return bad(
      looksOurs(openingOf(buffer)) || isSceneFile(file.name ?? '', openingOf(buffer))
        ? 'An editor has saved it in another encoding. Save it again as UTF-8.'
        : 'It is not a Parley backup, but some other kind of file, such as a picture. A backup’s name ends in .json or .txt.',
    );
  }
  if (!isSceneFile(file.name ?? '', text))
    return readIncoming(text, 'It is not a Parley backup, or a scene.');
  const scene = (await import('@/scene/file.ts')).sceneInFile(text);
  return scene.ok ? good({ scene: scene.value }) : scene;
}

export async function readLink(packed: string): Promise<Result<Incoming>> {
  const text = await unpack(packed);
  return text.ok ? readIncoming(text.value, 'This link does not hold a Parley tracker.') : text;
}
