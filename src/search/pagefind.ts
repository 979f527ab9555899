// The part of Pagefind's browser API that Parley uses. The package ships no types for it.

export interface PagefindResult {
  id: string;
  /** Where the term stands in the text. */
  words: number[];
  data: () => Promise<{ content: string }>;
}

export interface Pagefind {
  options: (options: { basePath: string; noWorker: boolean }) => Promise<void>;
  search: (
    term: string | null,
    options?: { sort: Record<string, 'asc'> },
  ) => Promise<{ results: PagefindResult[] }>;
}
