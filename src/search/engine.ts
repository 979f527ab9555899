import { indexTerms, withDefinitions } from './definitions.ts';
import { ruleHref } from '@/lib/links.ts';
import { asksWhetherToSettle, DILEMMA_RULE } from './dilemma.ts';
import { excerpt, mark, type Piece } from './excerpt.ts';
import { readLexicon, type Entry, type LexiconFile, type Phrase } from './lexicon.ts';
import { findByNumber } from './numbers.ts';
import { findInOwnWords, type OwnWords } from './own-words.ts';
import { rank, type TextMatches } from './rank.ts';
import { findRow } from './rows.ts';
import type { TextIndex } from './text-index.ts';
import { MAX_QUERY_LENGTH, understand, type Understood } from './understand.ts';
import { conceptsIn, isWeak } from './words.ts';

export interface Hit {
  entry: Entry;
  title: Piece[];
  excerpt: Piece[];
  /** The entry's address, or that of its row that answers the query. */
  url: string;
  rowInputs?: string[];
}

export interface Found extends Pick<Understood, 'corrected' | 'unknown'> {
  hits: Hit[];
  /** False if only titles and aliases were searched. */
  inFull: boolean;
}

export type Engine = ReturnType<typeof createEngine>;

const MOST_HITS = 10;
/** Hits this far behind the best are noise. */
const TAIL = 0.2;

/** `openGame` is the one being read, whose rule comes first where both have a number. */
export function createEngine(file: LexiconFile, openIndex: () => Promise<TextIndex>, openGame?: string) {
  const lexicon = readLexicon(file);
  const terms = indexTerms(lexicon);
  let opening: Promise<TextIndex> | undefined;

  /** A failed opening is tried again by the next search. */
  const getIndex = () =>
    (opening ??= openIndex().catch((error) => {
      opening = undefined;
      throw error;
    }));

  async function findInText(index: TextIndex, concept: string) {
    const counts = await Promise.all((lexicon.inText.get(concept) ?? []).map(index.countsOf));
    const times = new Map<number, number>();
    for (const [entry, count] of counts.flat()) times.set(entry, Math.max(times.get(entry) ?? 0, count));
    return [concept, times] as const;
  }

  /** One word in common is not enough when the rest of the query is unknown, unless it names something. */
  function isStray({ concepts, unknown }: Understood) {
    const strong = concepts.filter((concept) => !isWeak(concept));
    const isWhole = (phrase: Phrase) => phrase.concepts.every((concept) => concepts.includes(concept));
    const namesSomething = strong.some((concept) => lexicon.phrases.get(concept)?.some(isWhole));
    return unknown.length > 0 && strong.length < 2 && !namesSomething;
  }

  function findByMeaning(understood: Understood, inText: TextMatches) {
    const ranked = isStray(understood) ? [] : rank(lexicon, understood, inText);
    return ranked.filter(({ score }) => score >= (ranked[0]?.score ?? 0) * TAIL).map(({ entry }) => entry);
  }

  async function search(query: string, ownWords: OwnWords[], index?: TextIndex): Promise<Found> {
    const understood = understand(lexicon, query);
    const { concepts, corrected, unknown } = understood;
    const numbered = findByNumber(lexicon, query, understood, openGame);
    const strong = concepts.filter((concept) => !isWeak(concept));
    const inText = new Map(index && (await Promise.all(strong.map((concept) => findInText(index, concept)))));
    const { places, isDefined } = withDefinitions(
      lexicon,
      terms,
      query.slice(0, MAX_QUERY_LENGTH),
      understood,
      findByMeaning(understood, inText),
      openGame,
    );
    const row = numbered.length || isDefined ? undefined : findRow(understood.words);
    const sureRule =
      row?.rule ?? (!isDefined && asksWhetherToSettle(understood.words) && ruleHref(DILEMMA_RULE));
    const first = lexicon.entries.flatMap(({ url }, place) => (url === sureRule ? place : []));
    const found = numbered.length ? numbered.map(({ place }) => place) : [...first, ...places];

    const own = findInOwnWords(lexicon, query.slice(0, MAX_QUERY_LENGTH), ownWords);
    const sure = own.filter(({ isSure }) => isSure);
    const [best, ...rest] = found.map((place): { entry: Entry; text?: string } => ({
      entry: lexicon.entries[place] as Entry,
    }));
    const listed = [...sure, ...(best ? [best] : []), ...own, ...rest]
      .filter(({ entry }, at, all) => all.findIndex((other) => other.entry === entry) === at)
      .slice(0, MOST_HITS);
    const marked = sure.length ? conceptsIn(query) : numbered.length ? [] : concepts;
    const hits = listed.map(async ({ entry, text }) => {
      const place = lexicon.entries.indexOf(entry);
      const lead = numbered.find((each) => each.place === place)?.lead;
      const ownRow = entry.url === row?.rule ? row : undefined;
      return {
        entry,
        url: (ownRow ?? entry).url,
        rowInputs: ownRow?.inputs,
        title: mark(entry.title, marked),
        excerpt: excerpt(
          [lead, ownRow?.says ?? text ?? (await index?.textOf(place))].filter(Boolean).join(' '),
          marked,
        ),
      };
    });
    const words =
      numbered.length || sure.length
        ? { corrected: null, unknown: [] }
        : { corrected, unknown: isDefined ? [] : unknown };
    return { hits: await Promise.all(hits), ...words, inFull: !!index };
  }

  return {
    /** Fails if Pagefind does. */
    inFull: async (query: string, ownWords: OwnWords[] = []) => search(query, ownWords, await getIndex()),
    byTitle: (query: string, ownWords: OwnWords[] = []) => search(query, ownWords),
  };
}
