// Typing is sent as what changed, so that two tabs can type in one field and both be kept.

export interface Typed {
  at: number;
  removed: string;
  inserted: string;
  /** The text just before it, by which its place is found again. */
  lead: string;
}

const LEAD_LENGTH = 24;

const isInsidePair = (text: string, at: number) => (text.codePointAt(at - 1) ?? 0) > 0xffff;

export function typedBetween(from: string, to: string): Typed {
  const shortest = Math.min(from.length, to.length);
  let at = 0;
  while (at < shortest && from[at] === to[at]) at++;
  if (isInsidePair(from, at)) at--;
  let kept = 0;
  while (kept < shortest - at && from[from.length - 1 - kept] === to[to.length - 1 - kept]) kept++;
  if (kept && isInsidePair(from, from.length - kept)) kept--;
  return {
    at,
    removed: from.slice(at, from.length - kept),
    inserted: to.slice(at, to.length - kept),
    lead: from.slice(Math.max(0, at - LEAD_LENGTH), at),
  };
}

export const spliced = (text: string, at: number, length: number, inserted: string) =>
  text.slice(0, at) + inserted + text.slice(at + length);

/** `text` may have changed since. If what was typed over is no longer there, nothing is removed. */
export function withTyped(text: string, { at, removed, inserted, lead }: Typed): string {
  const expected = at - lead.length;
  const [found] = [text.lastIndexOf(lead + removed, expected), text.indexOf(lead + removed, expected)]
    .filter((place) => place >= 0)
    .sort((a, b) => Math.abs(a - expected) - Math.abs(b - expected));
  if (found !== undefined) return spliced(text, found + lead.length, removed.length, inserted);
  return spliced(text, isInsidePair(text, at) ? at + 1 : at, 0, inserted);
}
