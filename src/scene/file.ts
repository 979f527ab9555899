// A scene as a YAML file: the same as one under content/scenes/.
import { parseDocument, stringify, visit, type Document, type ErrorCode } from 'yaml';
import { bad, type Result } from '@/lib/result.ts';
import { compact, readSharedScene, tooLong } from './link.ts';
import type { WrittenScene } from './schema.ts';
import { shortened } from '@/rules/words.ts';

/** Version 1.1 quotes all that any reader might take for a date or for "yes". */
export const sceneToFile = (scene: WrittenScene) =>
  stringify(compact(scene), { version: '1.1', lineWidth: 110, aliasDuplicateObjects: false }).replace(
    /^( {2})"(\d+)":/gm,
    '$1$2:',
  );

const ADVICE: Partial<Record<ErrorCode, string>> = {
  DUPLICATE_KEY: 'Its key or number has been used already in that list.',
  TAB_AS_INDENT: 'Indent with spaces, not tabs.',
};

const USUAL_ADVICE =
  'Check that it lines up with its neighbours. If its text holds a colon or starts with a quotation mark, put single quotes around the whole text.';

/** YAML takes the end of “Room #4” for a comment, which no GM means. */
function textCutByComment(document: Document) {
  let cut = '';
  visit(document, {
    Scalar(_, { type, value, comment }) {
      if (type === 'PLAIN' && typeof value === 'string' && /^\S/.test(comment ?? ''))
        cut ||= `${value} #${comment}`;
    },
  });
  return cut;
}

export function sceneInFile(text: string): Result<WrittenScene> {
  const refusal = tooLong(text);
  if (refusal) return refusal;
  // Text that was pasted from a page or a chat can have no-break spaces, which YAML does not count as spaces.
  const document = parseDocument(text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' '));
  const [error] = document.errors;
  if (error) {
    const line = error.linePos?.[0].line ?? 1;
    return bad(`Line ${line} cannot be read. ${ADVICE[error.code] ?? USUAL_ADVICE}`);
  }
  const cut = textCutByComment(document);
  if (cut)
    return bad(`“${shortened(cut, 80)}” would lose all from its #. Put single quotes around the whole text.`);
  try {
    return readSharedScene(document.toJS());
  } catch (fault) {
    // The library refuses an alias that is unknown, or that multiplies.
    return bad(`It cannot be read: ${(fault as Error).message}.`);
  }
}
