import { count } from '@/rules/words.ts';

/** Prepared terms go under this, or under a number of sections filled. */
export const LAST_OFFER = 'last';

export function whenInWords(when: string, persuasionSize?: number) {
  if (when === LAST_OFFER) return 'Last offer, when Patience runs out';
  if (when === '0') return persuasionSize ? 'With nothing filled' : 'Opening terms';
  return `With ${count(Number(when), 'section')} filled${Number(when) === persuasionSize ? ' (full)' : ''}`;
}
