import { fetchOnce } from '@/browser/fetch-once.ts';
import { href } from '@/lib/links.ts';
import type { LexiconFile } from '../lexicon.ts';

/** The dialog starts this beside the code that reads it, and not after. */
export const loadLexicon = fetchOnce<LexiconFile>(href('pagefind/lexicon.json'));
