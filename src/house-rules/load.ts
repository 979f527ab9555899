import { hasPicks } from '@/address/picks.ts';
import { followStored, readStored } from '@/browser/stored.ts';

/** A reader who has no house rules, and follows no link with inputs, never fetches their code. */
export function followHouseRules() {
  function load() {
    const isWanted = readStored('house-rules') || hasPicks();
    if (isWanted && document.querySelector('.how-to-play, .rulings, [data-overruled]'))
      void import('./follow-in-text.tsx');
  }
  load();
  followStored(load);
}
