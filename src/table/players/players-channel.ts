import { openChannel } from '@/browser/channel.ts';
import type { PublicTracker } from '../tracker/public-tracker.ts';

/** The players' window says "hello", and each tab of the table answers. Nothing else crosses. */
export const openPlayersChannel = (hear: (message: { views: PublicTracker[] } | 'hello') => unknown) =>
  openChannel('players', hear);
