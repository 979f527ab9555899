import { BROADER, FILLER, SYNONYMS, WEAK } from './thesaurus.ts';
import { conceptOf, conceptsIn, isFiller, rootOf, tokenise } from './words.ts';

/** Something that can be found. Its text is in Pagefind's index. */
export interface Entry {
  kind: 'rule' | 'ruling' | 'term' | 'page';
  /** A rule's displayed number, and those that it had in earlier editions. */
  number?: string;
  formerNumbers?: string[];
  game: string;
  gameTitle: string;
  title: string;
  url: string;
  aliases: string[];
  /** The rules that a ruling concerns, by their place in the entries. */
  concerns?: number[];
  /** A term's other names, and the place of the rule that defines it. */
  names?: string[];
  definedIn?: number;
}

/** What the build publishes beside the index. `entries` are in the index's `order`. */
export interface LexiconFile {
  entries: Entry[];
  /** The files of Pagefind's that a search needs, so that they can all be fetched at once. */
  indexFiles: string[];
  /** Every word of every text. */
  words: string[];
  /** Real words that are not slips, though they look like it. */
  lookalikes: string[];
  /** For each game, the terms that only it uses. */
  gameWords: Record<string, string[]>;
}

export interface Phrase {
  entry: number;
  text: string;
  concepts: string[];
  isTitle: boolean;
}

export interface Lexicon {
  entries: Entry[];
  /** The titles and aliases that hold each concept. */
  phrases: Map<string, Phrase[]>;
  /** The words in which the texts express each concept. */
  inText: Map<string, string[]>;
  /** Every known word, and how much a misspelling is drawn to it. */
  spellings: Map<string, number>;
  lookalikes: Set<string>;
  gameOfRoot: Map<string, string>;
  /** For each concept of a title or an alias. */
  rarity: Map<string, number>;
}

export const TITLE_PULL = 100;
const EVERYDAY_PULL = 30;

/** Rare concepts say more. */
export const rarityAmong = (entries: Entry[], holders: number) =>
  Math.log(1 + entries.length / (2 * holders + 2));

function addTo<Item>(map: Map<string, Item[]>, key: string, item: Item) {
  const items = map.get(key);
  if (items) items.push(item);
  else map.set(key, [item]);
}

export function readLexicon({ entries, words, lookalikes, gameWords }: LexiconFile): Lexicon {
  const lexicon: Lexicon = {
    entries,
    phrases: new Map(),
    inText: new Map(),
    spellings: new Map(),
    lookalikes: new Set(lookalikes),
    gameOfRoot: new Map(
      Object.entries(gameWords).flatMap(([game, own]) => own.map((word) => [rootOf(word), game])),
    ),
    rarity: new Map(),
  };
  const learn = (word: string, pull: number) =>
    lexicon.spellings.set(word, (lexicon.spellings.get(word) ?? 0) + pull);

  for (const [entry, { kind, title, aliases }] of entries.entries()) {
    for (const [index, text] of [title, ...aliases].entries()) {
      const phrase = {
        entry,
        text: tokenise(text).join(' '),
        concepts: conceptsIn(text),
        isTitle: index === 0,
      };
      for (const concept of phrase.concepts) addTo(lexicon.phrases, concept, phrase);
      for (const word of tokenise(text)) learn(word, phrase.isTitle && kind === 'rule' ? TITLE_PULL : 2);
    }
  }
  for (const word of words) {
    learn(word, 1);
    if (!isFiller(word)) addTo(lexicon.inText, conceptOf(word), word);
  }
  for (const word of [...SYNONYMS.flat(), ...BROADER.flat()]) learn(word, 1);
  for (const word of [...FILLER, ...WEAK]) learn(word, EVERYDAY_PULL);
  for (const [concept, phrases] of lexicon.phrases)
    lexicon.rarity.set(concept, rarityAmong(entries, new Set(phrases.map(({ entry }) => entry)).size));
  return lexicon;
}

export const knows = ({ phrases, inText, spellings }: Lexicon, word: string) =>
  isFiller(word) || spellings.has(word) || phrases.has(conceptOf(word)) || inText.has(conceptOf(word));

/** Whether some title or alias has both concepts. */
export const goTogether = ({ phrases }: Lexicon, one: string, other: string) =>
  one !== other && !!phrases.get(one)?.some(({ concepts }) => concepts.includes(other));
