import { atom, onMount } from 'nanostores';
import type { Result } from '@/lib/result.ts';
import { packedIn } from '../storage/link-fragment.ts';
import { readPlayersLink, type PlayersParcel } from '../storage/players-link.ts';

/** What the link in the address of the players' page holds, once it is read. Null if there is no such link. */
export const $snapshot = atom<{ reading?: Result<PlayersParcel> } | null>(null);

async function readAddress() {
  const packed = packedIn(location.hash);
  $snapshot.set(packed === null ? null : {});
  if (packed !== null) $snapshot.set({ reading: await readPlayersLink(packed) });
}

onMount($snapshot, () => {
  void readAddress();
  addEventListener('hashchange', readAddress);
  return () => removeEventListener('hashchange', readAddress);
});
