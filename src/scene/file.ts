// A scene as a YAML file: the same as one under content/scenes/.
import { parseDocument, stringify } from 'yaml';
import { bad, type Result } from '@/lib/result.ts';
import { compact, readSharedScene, tooLong } from './link.ts';
import type { WrittenScene } from './schema.ts';

/** Version 1.1 quotes all that any reader might take for a date or for "yes". */
export const sceneToFile = (scene: WrittenScene) =>
  stringify(compact(scene), { version: '1.1', lineWidth: 110, aliasDuplicateObjects: false }).replace(
    /^( {2})"(\d+)":/gm,
    '$1$2:',
  );

export function sceneInFile(text: string): Result<WrittenScene> {
  const refusal = tooLong(text);
  if (refusal) return refusal;
  const document = parseDocument(text);
  const [error] = document.errors;
  if (error) {
    const line = error.linePos?.[0].line ?? 1;
    return bad(
      `Line ${line} cannot be read: ${error.message.replace(/ at line[^]*/, '')}. Indent with spaces, and put quotation marks around a text that holds a colon.`,
    );
  }
  try {
    return readSharedScene(document.toJS());
  } catch (fault) {
    // The library refuses an alias that is unknown, or that multiplies.
    return bad(`It cannot be read: ${(fault as Error).message}.`);
  }
}
