import { cuesPassed } from '../model/cues.ts';
import { passTime, type TimeChange } from '../model/game-time.ts';
import { $campaign, send } from './campaigns.ts';
import { $pendingTime } from './dialog.ts';

export function applyTime(time: TimeChange) {
  $pendingTime.set(null);
  send({ type: 'time', change: time });
}

export function requestTime(time: TimeChange) {
  const campaign = $campaign.get();
  if (passTime(campaign, time).lapses.length || cuesPassed(campaign, time.skip).length)
    $pendingTime.set(time);
  else applyTime(time);
}
