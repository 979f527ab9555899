// Pagefind, which holds the texts. The package ships no types for its browser API.
import { href } from '@/lib/links.ts';

interface Pagefind {
  search: (
    term: string | null,
    options?: { sort: Record<string, 'asc'> },
  ) => Promise<{ results: { id: string; words: number[]; data: () => Promise<{ content: string }> }[] }>;
}

/** Entries go by their place in the lexicon. Either call may fail. */
export interface TextIndex {
  /** How often each entry's text has this word. */
  countsOf: (word: string) => Promise<[entry: number, times: number][]>;
  textOf: (entry: number) => Promise<string>;
}

const basePath = href('pagefind/');
let failedImports = 0;

/** Pagefind asks for its entry file under a new address each time, unless it is given this. */
const cacheTagOf = (files: string[]) => files.find((file) => file.endsWith('.pf_meta')) ?? '';

/** Left alone, Pagefind learns of each file from the one before, which takes five round trips. */
export function preloadIndex(files: string[]) {
  if (typeof WebAssembly === 'undefined') return;
  for (const file of files) {
    const address = basePath + file + (file.endsWith('.json') ? `?ts=${cacheTagOf(files)}` : '');
    const kind = file.endsWith('.js')
      ? { rel: 'modulepreload' }
      : { rel: 'preload', as: 'fetch', crossOrigin: 'anonymous' };
    document.head.append(Object.assign(document.createElement('link'), { ...kind, href: address }));
  }
}

async function startPagefind(files: string[]): Promise<Pagefind> {
  // A browser remembers a failed import by its address, so each new try has another.
  const address = `${basePath}pagefind.js${failedImports ? `?try=${failedImports}` : ''}`;
  const { createInstance } = await import(/* @vite-ignore */ address).catch((error) => {
    failedImports++;
    throw error;
  });
  // The index is too small to gain from a worker, and a worker's requests would escape the page's offline version.
  return createInstance({ basePath, noWorker: true, metaCacheTag: cacheTagOf(files) });
}

/** Each call starts an instance of its own, since one that failed stays failed. */
export async function openTextIndex(files: string[]): Promise<TextIndex> {
  if (typeof WebAssembly === 'undefined') throw new Error('Pagefind needs WebAssembly.');
  return textIndexOf(await startPagefind(files));
}

export async function textIndexOf(pagefind: Pagefind): Promise<TextIndex> {
  const { results: records } = await pagefind.search(null, { sort: { order: 'asc' } });
  const entryOf = new Map(records.map(({ id }, index) => [id, index]));
  return {
    async countsOf(word) {
      // Pagefind wants every word of a query, so each is looked up alone. Quotes turn off its prefix matching.
      const { results } = await pagefind.search(`"${word}"`);
      return results.map(({ id, words }) => [entryOf.get(id) ?? -1, words.length]);
    },
    async textOf(entry) {
      const record = records[entry];
      if (!record) throw new Error('The search index is not the lexicon’s.');
      return (await record.data()).content;
    },
  };
}
