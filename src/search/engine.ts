import { excerpt, mark, type Piece } from './excerpt.ts';
import { readLexicon, type Entry, type LexiconFile } from './lexicon.ts';
import type { Pagefind } from './pagefind.ts';
import { rank } from './rank.ts';
import { understand, type Understood } from './understand.ts';
import { isWeak } from './words.ts';

export interface Hit {
  entry: Entry;
  title: Piece[];
  excerpt: Piece[];
}

export interface Found extends Pick<Understood, 'corrected' | 'unknown'> {
  hits: Hit[];
}

const MOST_HITS = 10;
/** Hits this far behind the best are noise. */
const TAIL = 0.2;
/** More than one word in an entry's text can score. */
const CONVINCING = 1.3;

export async function createEngine(pagefind: Pagefind, file: LexiconFile) {
  const lexicon = readLexicon(file);
  const { results: records } = await pagefind.search(null, { sort: { order: 'asc' } });
  if (records.length !== file.entries.length) throw new Error('The search index did not load.');
  const entryOf = new Map(records.map(({ id }, index) => [id, index]));

  // Pagefind wants every word of a query, so each is looked up alone. Quotes turn off its prefix matching.
  async function findInText(concept: string) {
    const times = new Map<number, number>();
    const searches = await Promise.all(
      (lexicon.inText.get(concept) ?? []).map((word) => pagefind.search(`"${word}"`)),
    );
    for (const { id, words } of searches.flatMap(({ results }) => results)) {
      const entry = entryOf.get(id) ?? -1;
      times.set(entry, Math.max(times.get(entry) ?? 0, words.length));
    }
    return [concept, times] as const;
  }

  async function findByMeaning(understood: Understood) {
    const strong = understood.concepts.filter((concept) => !isWeak(concept));
    const ranked = rank(lexicon, understood, new Map(await Promise.all(strong.map(findInText))));
    const [best] = ranked;
    // A stray word in common is not enough when most of the query is unknown.
    if (!best || (best.score < CONVINCING && understood.unknown.length >= strong.length)) return [];
    return ranked.filter(({ score }) => score >= best.score * TAIL).slice(0, MOST_HITS);
  }

  /** "4.2" or "rule 4.2". */
  function findByNumber(query: string) {
    const asked = /^[a-z ]{0,20}(\d{1,3}\.\d{1,3})$/i.exec(query)?.[1];
    return asked ? lexicon.entries.flatMap(({ number }, entry) => (number === asked ? { entry } : [])) : [];
  }

  return async function search(query: string): Promise<Found> {
    const understood = understand(lexicon, query);
    const { concepts, corrected, unknown } = understood;
    const numbered = findByNumber(query);
    const kept = numbered.length ? numbered : await findByMeaning(understood);

    const hits = kept.map(async ({ entry: index }) => {
      const [entry, record] = [lexicon.entries[index], records[index]];
      return entry && record
        ? [
            {
              entry,
              title: mark(entry.title, concepts),
              excerpt: excerpt((await record.data()).content, concepts),
            },
          ]
        : [];
    });
    return { hits: (await Promise.all(hits)).flat(), corrected, unknown };
  };
}
