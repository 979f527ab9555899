import type { Entry, Lexicon } from './lexicon.ts';
import type { Understood } from './understand.ts';
import { conceptOf, isWeak } from './words.ts';

/** For each concept of the query, how often each entry's text has it. */
export type TextMatches = Map<string, Map<number, number>>;

/** A ruling or a term has to answer clearly better than a rule to come above it. */
const KIND_WEIGHT: Record<Entry['kind'], number> = { rule: 1, ruling: 0.6, term: 0.5, page: 0.6 };
const TITLE_WEIGHT = 1.2;
/** Tells "threaten" from "threat", which are one concept. */
const WORD_FOR_WORD = 1.4;
const PART_OF_PHRASE = 0.6;
const PER_EXTRA_WORD = 0.2;
const PER_EXTRA_PHRASE = 0.08;
const TEXT_WEIGHT = 0.4;
const WEAK_WEIGHT = 0.8;
const NAMED_GAME = 1.3;
/** The share of a score that depends on how much of the query the entry accounts for. */
const COVERAGE = 0.4;

/** Rare concepts say more. */
function weigher({ entries, phrases }: Lexicon, slight: string[]) {
  const weights = new Map<string, number>();
  const rules = entries.filter((entry) => entry.kind === 'rule').length;
  return (concept: string) => {
    if (isWeak(concept) || slight.includes(concept)) return WEAK_WEIGHT;
    if (!weights.has(concept)) {
      const holders = new Set(
        phrases.get(concept)?.flatMap(({ entry }) => (entries[entry]?.kind === 'rule' ? entry : [])),
      );
      weights.set(concept, Math.log(1 + rules / (holders.size + 1)));
    }
    return weights.get(concept) ?? 0;
  };
}

/** How well each entry's title and aliases that hold `concept` fit the whole query. */
function phraseFits(
  lexicon: Lexicon,
  concept: string,
  query: Understood,
  total: (concepts: string[]) => number,
) {
  const fits = new Map<number, number[]>();
  for (const { entry, concepts: wanted, isTitle, text } of lexicon.phrases.get(concept) ?? []) {
    const found = wanted.filter((other) => query.concepts.includes(other));
    if (found.length === 1 && isWeak(concept)) continue;
    const whole = text === query.text ? WORD_FOR_WORD : 1;
    const share = found.length === wanted.length ? whole : (PART_OF_PHRASE * total(found)) / total(wanted);
    fits.set(entry, [
      ...(fits.get(entry) ?? []),
      share * (isTitle ? TITLE_WEIGHT : 1) * (1 + PER_EXTRA_WORD * (found.length - 1)),
    ]);
  }
  // The best phrase counts in full, and the others a little, as a sign of what the entry is about.
  return [...fits].map(
    ([entry, shares]) => [entry, Math.max(...shares) + PER_EXTRA_PHRASE * Math.log(shares.length)] as const,
  );
}

export function rank(
  lexicon: Lexicon,
  understood: Understood,
  inText: TextMatches,
): { entry: number; score: number }[] {
  const query = understood.concepts;
  const games = [...new Set(lexicon.entries.map(({ game }) => game))].filter((game) =>
    query.includes(conceptOf(game)),
  );
  // Beside other words, a game's name says where to look and not what for.
  const weightOf = weigher(
    lexicon,
    query.filter((concept) => !isWeak(concept)).length > games.length ? games.map(conceptOf) : [],
  );
  const total = (concepts: string[]) => concepts.reduce((sum, concept) => sum + weightOf(concept), 0);

  const found = new Map<number, { score: number; concepts: Set<string> }>();
  function add(entry: number, concept: string, amount: number) {
    const { score, concepts } = found.get(entry) ?? { score: 0, concepts: new Set<string>() };
    found.set(entry, { score: score + amount, concepts: concepts.add(concept) });
  }
  for (const concept of query) {
    for (const [entry, fit] of phraseFits(lexicon, concept, understood, total))
      add(entry, concept, weightOf(concept) * fit);
    const texts = inText.get(concept) ?? new Map<number, number>();
    const rarity = Math.log(1 + lexicon.entries.length / (2 * texts.size + 2));
    for (const [entry, times] of texts) add(entry, concept, (TEXT_WEIGHT * rarity * times) / (times + 0.5));
  }

  return [...found]
    .map(([entry, { score, concepts }]) => {
      const { kind = 'rule', game = '' } = lexicon.entries[entry] ?? {};
      const coverage = 1 - COVERAGE + (COVERAGE * total([...concepts])) / total(query);
      return { entry, score: score * coverage * KIND_WEIGHT[kind] * (games.includes(game) ? NAMED_GAME : 1) };
    })
    .sort((a, b) => b.score - a.score || a.entry - b.entry);
}
