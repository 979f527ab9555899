import type { Entry, Lexicon } from './lexicon.ts';
import { conceptOf, isWeak } from './words.ts';

/** For each concept of the query, how often each entry's text has it. */
export type TextMatches = Map<string, Map<number, number>>;

/** A ruling or a term has to answer clearly better than a rule to come above it. */
const KIND_WEIGHT: Record<Entry['kind'], number> = { rule: 1, ruling: 0.6, term: 0.5 };
const TITLE_WEIGHT = 1.2;
const PART_OF_PHRASE = 0.6;
const PER_EXTRA_WORD = 0.2;
const TEXT_WEIGHT = 0.4;
const WEAK_WEIGHT = 0.8;
const NAMED_GAME = 1.3;

/** Rare concepts say more. */
function weigher({ entries, phrases }: Lexicon) {
  const weights = new Map<string, number>();
  const rules = entries.filter((entry) => entry.kind === 'rule').length;
  return (concept: string) => {
    if (isWeak(concept)) return WEAK_WEIGHT;
    if (!weights.has(concept)) {
      const holders = new Set(
        phrases
          .get(concept)
          ?.map(({ entry }) => entry)
          .filter((entry) => entries[entry]?.kind === 'rule'),
      );
      weights.set(concept, Math.log(1 + rules / (holders.size + 1)));
    }
    return weights.get(concept) ?? 0;
  };
}

export interface Ranked {
  entry: number;
  score: number;
}

export function rank(lexicon: Lexicon, concepts: string[], inText: TextMatches): Ranked[] {
  const weightOf = weigher(lexicon);
  const total = (list: string[]) => list.reduce((sum, concept) => sum + weightOf(concept), 0);
  const scores = new Map<number, number>();

  const add = (entry: number, amount: number) => scores.set(entry, (scores.get(entry) ?? 0) + amount);

  for (const concept of concepts) {
    const fits = new Map<number, number[]>();
    for (const { entry, concepts: wanted, isTitle } of lexicon.phrases.get(concept) ?? []) {
      const found = wanted.filter((other) => concepts.includes(other));
      const whole = found.length === wanted.length;
      if (found.every(isWeak) && !(whole && found.length > 1)) continue;

      const share = whole ? 1 : (PART_OF_PHRASE * total(found)) / total(wanted);
      fits.set(entry, [
        ...(fits.get(entry) ?? []),
        share * (isTitle ? TITLE_WEIGHT : 1) * (1 + PER_EXTRA_WORD * (found.length - 1)),
      ]);
    }
    // The best phrase counts in full, and the others a little, as a sign of what the entry is about.
    for (const [entry, shares] of fits)
      add(entry, weightOf(concept) * (Math.max(...shares) + 0.08 * Math.log(shares.length)));

    const texts = inText.get(concept) ?? new Map<number, number>();
    const rarity = Math.log(1 + lexicon.entries.length / (2 * texts.size + 2));
    for (const [entry, times] of texts) add(entry, (TEXT_WEIGHT * rarity * times) / (times + 0.5));
  }

  return [...scores]
    .map(([entry, score]) => {
      const { kind = 'rule', game = '' } = lexicon.entries[entry] ?? {};
      return {
        entry,
        score: score * KIND_WEIGHT[kind] * (concepts.includes(conceptOf(game)) ? NAMED_GAME : 1),
      };
    })
    .sort((a, b) => b.score - a.score || a.entry - b.entry);
}
