import { passTime, type TimeChange } from '../../model/game-time.ts';
import { $campaign, send } from './campaigns.ts';
import { $pendingTime } from './dialog.ts';
import { newId } from './saves.ts';

export function applyTime(time: TimeChange) {
  $pendingTime.set(null);
  send({ id: newId(), type: 'time', change: time });
}

export function requestTime(time: TimeChange) {
  if (passTime($campaign.get(), time).lapses.length) $pendingTime.set(time);
  else applyTime(time);
}
