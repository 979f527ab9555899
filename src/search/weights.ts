/** Fitted to the tuning queries. docs/performance.md says how they are tested. */
export const WEIGHTS = {
  /** A concept that the query only implies, as "blackmail" does coercion. */
  implied: 0.22,
  /** Who is in a story says little about what it asks. */
  cast: 0.7,
  /** In place of its rarity, for a word such as "how". */
  weak: 1.07,
  title: 1.25,
  /** Tells "threaten" from "threat", which are one concept. */
  wordForWord: 2.63,
  partOfPhrase: 0.72,
  /** How steeply a phrase's worth falls with each word that is missing. */
  partFalls: 0.8,
  perExtraWord: 0.4,
  /** For how many of its phrases hold a concept, as a sign of what an entry is about. */
  topic: 0.41,
  text: 0.33,
  namedGame: 1.95,
  /** For each word that only that game uses. */
  gameWord: 0.33,
  /** The share of a score that depends on how much of the query the entry accounts for. */
  coverage: 0.72,
  /** What a ruling takes from the rule that it concerns. */
  inherited: 0.47,
  /** How much less a word tells of a ruling when its rule has that word too. */
  shared: 0.7,
  ruling: 0.8,
  term: 0.3,
  page: 1.08,
};
