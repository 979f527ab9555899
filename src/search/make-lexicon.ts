// Build time: what search needs to know beside Pagefind's index.
import { knows, readLexicon, type Entry, type Lexicon, type LexiconFile } from './lexicon.ts';
import { skeleton } from './spelling.ts';
import { isFiller, rootOf, tokenise } from './words.ts';

export interface SearchDocument {
  entry: Entry;
  text: string;
  /** The addresses of the rules that a ruling concerns. */
  concerns?: string[];
  /** The address of the rule that defines a term. */
  definedIn?: string;
}

/** Two words one slip apart have one of these in common. */
const withALetterLess = (word: string) => [
  word,
  ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1)),
];

/** The real words that search would otherwise take for slips, such as "horse" for "worse". */
function findLookalikes(lexicon: Lexicon, dictionary: string[]): string[] {
  const near = new Set([...lexicon.spellings.keys()].flatMap(withALetterLess));
  const sounds = new Set([...lexicon.spellings.keys()].map(skeleton));
  const isNear = (word: string) =>
    withALetterLess(word).some((form) => near.has(form)) || (word.length >= 6 && sounds.has(skeleton(word)));
  return dictionary
    .filter((word) => /^[a-z]{3,}$/.test(word) && isNear(word))
    .filter((word) => !knows(lexicon, word))
    .sort();
}

/** The words of each game's glossary that the other game's texts never use. */
function findGameWords(documents: SearchDocument[]): Record<string, string[]> {
  const terms = documents.map(({ entry }) => entry).filter(({ kind }) => kind === 'term');
  function wordsOf(game: string) {
    const others = documents.filter(({ entry }) => entry.game !== game && entry.kind === 'rule');
    const usedElsewhere = new Set(others.flatMap(({ text }) => tokenise(text)).map(rootOf));
    const own = new Set(terms.filter((term) => term.game === game).flatMap(({ title }) => tokenise(title)));
    return [...own].filter((word) => !isFiller(word) && !usedElsewhere.has(rootOf(word)));
  }
  return Object.fromEntries([...new Set(terms.map(({ game }) => game))].map((game) => [game, wordsOf(game)]));
}

export function makeLexiconFile(
  documents: SearchDocument[],
  dictionary: string[],
  indexFiles: string[] = [],
): LexiconFile {
  const places = new Map(documents.map(({ entry }, place) => [entry.url, place]));
  const file = {
    entries: documents.map(({ entry, concerns, definedIn = '' }) => ({
      ...entry,
      concerns: concerns?.flatMap((url) => places.get(url) ?? []),
      definedIn: places.get(definedIn),
    })),
    words: [...new Set(documents.flatMap(({ text }) => tokenise(text)))].sort(),
    gameWords: findGameWords(documents),
    lookalikes: [],
    indexFiles,
  };
  return { ...file, lookalikes: findLookalikes(readLexicon(file), dictionary) };
}
