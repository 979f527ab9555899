import { conceptsIn, isWeak } from './words.ts';

export interface Piece {
  text: string;
  marked: boolean;
}

const WORDS = 26;
const LEAD_IN = 4;

/** Splits text so that the words of the query can be marked. It is never HTML. */
export const mark = (text: string, concepts: string[]): Piece[] =>
  text.split(/([\p{L}\p{N}]+)/u).map((piece, index) => ({
    text: piece,
    marked:
      index % 2 === 1 && conceptsIn(piece).some((concept) => concepts.includes(concept) && !isWeak(concept)),
  }));

/** The stretch of text with the most of the query in it, or else its start. */
export function excerpt(text: string, concepts: string[]): Piece[] {
  const words = text.split(/\s+/);
  const found = words.map((word) =>
    conceptsIn(word).filter((concept) => concepts.includes(concept) && !isWeak(concept)),
  );
  const richness = (start: number) => new Set(found.slice(start, start + WORDS).flat()).size;
  const starts = found.flatMap((hits, index) =>
    hits.length ? [Math.max(0, Math.min(index - LEAD_IN, words.length - WORDS))] : [],
  );
  const start = starts.reduce(
    (best, candidate) => (richness(candidate) > richness(best) ? candidate : best),
    0,
  );
  return mark(
    `${start ? '… ' : ''}${words.slice(start, start + WORDS).join(' ')}${start + WORDS < words.length ? ' …' : ''}`,
    concepts,
  );
}
