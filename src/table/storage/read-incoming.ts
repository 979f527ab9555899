import { bad, type Result } from '@/lib/result.ts';
import { unpack } from '@/share/link-data.ts';
import { readText } from '@/share/read-text.ts';
import { isTooLarge, MAX_FILE_MB } from './backup.ts';
import { readIncoming, type Incoming } from './incoming.ts';

export async function readFile(file: Blob): Promise<Result<Incoming>> {
  if (isTooLarge(file)) return bad(`It is larger than the limit of ${MAX_FILE_MB} MB.`);
  const text = await readText(
    file,
    'It is another kind of file, such as a picture, or an editor has saved it in another encoding. A backup is UTF-8 text, and its name ends in .json or .txt.',
  );
  if (!text.ok) return text;
  return readIncoming(
    text.value,
    'It is not a Parley backup, which comes from “Export backup”. A scene’s .yaml file opens under Ready scenes, with “Open a scene file”.',
  );
}

export async function readLink(packed: string): Promise<Result<Incoming>> {
  const text = await unpack(packed);
  return text.ok ? readIncoming(text.value, 'This link does not hold anything for the table.') : text;
}
