import { atom } from 'nanostores';
import { formatDuration } from '@/rules/influence/index.ts';
import { count } from '@/rules/words.ts';
import { passTime, type TimeChange } from '@/saves/game-time.ts';
import { $campaign } from './campaigns.ts';
import { change } from './changes.ts';

/** A change of time that would make something lapse, and so waits for the GM's word. */
export const $pendingTime = atom<TimeChange | null>(null);

export function applyTime(time: TimeChange) {
  $pendingTime.set(null);
  const label = time.monthDays
    ? `A month is now ${count(time.monthDays, 'day')}`
    : `Skipped ${formatDuration(time.skip ?? 0)}`;
  change(label, (campaign) => passTime(campaign, time).campaign);
}

export function requestTime(time: TimeChange) {
  if (passTime($campaign.get(), time).lapsing.length) $pendingTime.set(time);
  else applyTime(time);
}
