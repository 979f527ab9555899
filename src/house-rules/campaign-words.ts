// The open campaign's rules in words, where the book's pages can read them without opening the saves.
import { readStored, store } from '@/browser/stored.ts';
import { wordedIn } from './own.ts';
import type { WordedRule } from './table-rules.ts';

const [WHOSE, WORDS] = ['campaign-words-of', 'campaign-words'];

export const wordsOfCampaign = (id: string) =>
  readStored(WHOSE) === id ? wordedIn(readStored(WORDS)) : null;

/** Null takes them away, for a campaign whose words are the book's. */
export function lendWords(campaign: { id: string; worded: WordedRule[] } | null) {
  store(WORDS, campaign && JSON.stringify(campaign.worded));
  store(WHOSE, campaign && campaign.id);
}
