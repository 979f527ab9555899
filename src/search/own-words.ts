// A table's own words are in no index, so they are matched here, as they were typed.
import { knows, type Entry, type Lexicon } from './lexicon.ts';
import { conceptOf, conceptsIn, isWeak, tokenise } from './words.ts';

export interface OwnWords {
  game: string;
  text: string;
  /** The address of the ruling that they answer, or else of the card that lists them. */
  url: string;
}

export interface OwnHit {
  entry: Entry;
  /** The words of an added rule. A ruling's hit shows the table's answer by itself. */
  text?: string;
  /** The query has several of their words, or one that the book never uses, so the book can answer it no better. */
  isSure: boolean;
}

/** The rules that hold all of the query's words, or half of them if the match is sure. */
export function findInOwnWords(lexicon: Lexicon, query: string, ownWords: OwnWords[]): OwnHit[] {
  const asked = conceptsIn(query).filter((concept) => !isWeak(concept));
  const foreign = tokenise(query)
    .filter((word) => !knows(lexicon, word))
    .map(conceptOf);
  return ownWords.flatMap(({ game, text, url }) => {
    const held = conceptsIn(text).filter((concept) => asked.includes(concept));
    const isSure = held.some((concept) => foreign.includes(concept)) || held.length > 2;
    if (!held.length || held.length < asked.length / (isSure ? 2 : 1)) return [];
    const ruling = lexicon.entries.find((entry) => entry.kind === 'ruling' && entry.url === url);
    if (ruling) return { entry: ruling, isSure };
    const gameTitle = lexicon.entries.find((entry) => entry.game === game)?.gameTitle ?? '';
    return {
      entry: { kind: 'page', game, gameTitle, title: 'A house rule of your table', url, aliases: [] },
      text,
      isSure,
    };
  });
}
