import { openChannel } from '@/browser/channel.ts';
import type { PublicTracker } from '../../tracker/public-tracker.ts';

/** `gm` names a tab of the table, and `source` what is open in it. Without cards, the tab is closing. */
export interface FromTable {
  gm: string;
  source: string;
  cards?: PublicTracker[];
}

/** The players' window says "hello", and each table answers. Nothing else crosses. */
export const openPlayersChannel = (hear: (message: FromTable | 'hello') => unknown) =>
  openChannel('players', hear);
