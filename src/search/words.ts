import { stemmer } from 'stemmer';
import { FILLER, SYNONYMS, WEAK } from './thesaurus.ts';

/** Lower-case words, free of accents, quotes and hyphens. */
export function tokenise(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[‘’ʼ`´]/g, "'")
    .replace(/\b(?:can'?t|cannot|won'?t)\b/g, 'not')
    .replace(/\b(do|does|did|is|are|was|has|have|would|should|could)n'?t\b/g, '$1 not')
    .replace(/\b(what|who|how|that|there)s\b/g, '$1');
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

const americanise = (word: string) =>
  word
    .replace(/(?<=\w{3})our/, 'or')
    .replace(/(?<=\w{3})is(?=e[ds]?$|ing$|ation)/, 'iz')
    .replace(/fence/, 'fense')
    .replace(/(?<=\w{3})tre/, 'ter');

// The stemmer makes "bluf" of "bluffing" but leaves "bluff" alone.
const rootOf = (word: string) => stemmer(americanise(word)).replace(/(?<=\w\w)ff$/, 'f');

// By the exact word first: "filled" is a synonym of "full", but "fill" and "filling" are not.
const BY_WORD = new Map(SYNONYMS.flatMap(([head = '', ...rest]) => rest.map((word) => [word, rootOf(head)])));
const BY_ROOT = new Map(
  [...BY_WORD]
    .filter(([word]) => !/ed$|ing$/.test(word) || word === 'convincing')
    .map(([word, head]) => [rootOf(word), head]),
);

/** The idea behind a word: the same for its plural, tenses, spellings and synonyms. */
export const conceptOf = (word: string) => BY_WORD.get(word) ?? BY_ROOT.get(rootOf(word)) ?? rootOf(word);

export const isFiller = (word: string) => FILLER.has(word);

const WEAK_CONCEPTS = new Set([...WEAK].map(conceptOf));

export const isWeak = (concept: string) => WEAK_CONCEPTS.has(concept);

export const conceptsIn = (text: string) => [
  ...new Set(
    tokenise(text)
      .filter((word) => !isFiller(word))
      .map(conceptOf),
  ),
];
