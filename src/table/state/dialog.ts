import { atom } from 'nanostores';
import type { TimeChange } from '../model/game-time.ts';
import { $campaign } from './campaigns.ts';

export type OpenDialog =
  | {
      name:
        | 'campaigns'
        | 'cast'
        | 'players'
        | 'skip'
        | 'share-scene'
        | 'home-screen'
        | 'more'
        | 'end'
        | 'house-rules';
    }
  | { name: 'long-turn'; messages: string[]; onCopied: () => void }
  | { name: 'clock'; clockId: string };

export const $dialog = atom<OpenDialog | null>(null);

/** A change of time that waits for the GM to confirm it, because it would make ticks lapse or a cue fall due. */
export const $pendingTime = atom<TimeChange | null>(null);

export const closeDialog = () => $dialog.set(null);

// Back, or another tab, can change the campaign. A dialog must never carry on with a different one.
$campaign.listen(({ head }, before) => {
  if (head.id === before?.head.id) return;
  closeDialog();
  $pendingTime.set(null);
});
