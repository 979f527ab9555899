import { readStored, store } from '@/browser/stored.ts';
import { copy } from '@/share/copy.ts';
import type { Campaign } from '../model/campaign.ts';
import type { Tracker } from '../model/kinds.ts';
import { turnOf } from '../players/public-trackers.ts';
import { turnInChat } from '../players/recap.ts';
import { nextTurn } from '../players/turn-marks.ts';
import { $dialog } from '../state/dialog.ts';

/** Copying is no part of the campaign, so its marks stay on this device. */
export function copyTurn(campaign: Campaign, tracker: Tracker) {
  const key = `copied:${tracker.id}`;
  const { since, marks } = nextTurn(tracker, readStored(key)?.split(' ') ?? []);
  store(key, marks.join(' '));
  const messages = turnInChat(turnOf(campaign, tracker, since));
  if (messages.length > 1) $dialog.set({ name: 'long-turn', messages });
  else void copy(messages.join(), 'Turn');
}
