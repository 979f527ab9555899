import { copy } from '@/share/copy.ts';
import type { Campaign } from '../model/campaign.ts';
import type { Tracker } from '../model/kinds.ts';
import { turnOf } from '../players/public-trackers.ts';
import { turnInChat } from '../players/recap.ts';
import { $dialog } from '../state/dialog.ts';
import { sendMove } from '../state/taps.ts';

/** Copies all that is below the line "Copied to here", or else all from the entry at `start`. The line moves once that has worked. */
export async function copyTurn(campaign: Campaign, tracker: Tracker, start = tracker.copied) {
  const messages = turnInChat(turnOf(campaign, tracker, start));
  const entries = tracker.log.slice(start).map(({ id }) => id);
  const onCopied = () => sendMove(tracker, 'markCopied', { entries, isFromHere: start !== tracker.copied });
  if (messages.length > 1) $dialog.set({ name: 'long-turn', messages, onCopied });
  else if (
    await copy(messages.join(), entries.length ? 'Turn' : 'There are no new events, so only the clocks were')
  )
    onCopied();
}
