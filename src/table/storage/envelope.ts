// Everything that Parley stores or hands out says what it is, and which version of the format.
import * as v from 'valibot';
import { bad, good, type Result } from '@/lib/result.ts';

export const VERSION = 5;

export const NEWER = 'It is from a newer version of Parley. Update, then try again.';

/** `parcel` is a shared tracker, or a snapshot for the players. */
export type Contents =
  'campaign' | 'cast' | 'tracker' | 'history' | 'lineage' | 'journal' | 'backup' | 'parcel' | 'records';

export const writeSave = (parley: Contents, data: unknown) =>
  JSON.stringify({ parley, version: VERSION, data });

const envelope = v.object({
  parley: v.string(),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.optional(v.unknown()),
});

export type Envelope = v.InferOutput<typeof envelope>;

/** The deepest nesting that is accepted. Parley's own files are nested up to 14 deep. */
const MAX_DEPTH = 40;

/**
 * This is checked before parsing, because parsing a file that is all brackets takes about forty times its size in
 * memory.
 */
function isTooDeep(text: string) {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length && depth <= MAX_DEPTH; at++) {
    const mark = text[at];
    if (mark === '"') inString = !inString;
    else if (inString) at += mark === '\\' ? 1 : 0;
    else if (mark === '[' || mark === '{') depth++;
    else if (mark === ']' || mark === '}') depth--;
  }
  return depth > MAX_DEPTH;
}

export function parseJson(text: string): Result<unknown, 'too-deep' | 'not-json'> {
  if (isTooDeep(text)) return bad('too-deep');
  try {
    return good(JSON.parse(text));
  } catch {
    return bad('not-json');
  }
}

export function openEnvelope(json: unknown): Result<Envelope, 'foreign' | 'newer'> {
  if (!v.is(envelope, json)) return bad('foreign');
  return json.version > VERSION ? bad('newer') : good(json);
}

export function parseSave(text: string) {
  const json = parseJson(text);
  return json.ok ? openEnvelope(json.value) : json;
}

export function isNewer(text = '') {
  const parsed = parseSave(text);
  return !parsed.ok && parsed.problems[0] === 'newer';
}

export function isOlder(text: string) {
  const parsed = parseSave(text);
  return parsed.ok && parsed.value.version < VERSION;
}
