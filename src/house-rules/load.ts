import { readStored } from '@/browser/stored.ts';

/** The code that shows house rules, or null on a page that can have none, which then never fetches it. */
export async function loadHouseRules() {
  const mayHaveSome =
    location.search ||
    readStored('house-rules') ||
    readStored('worded-rules') ||
    document.querySelector('.chooser, .table');
  if (!mayHaveSome) return null;
  const loaded = await import('./follow.tsx').catch(() => null);
  // Until now, head.js has kept the default answers out of sight.
  document.documentElement.classList.add('house-rules-shown');
  return loaded;
}
