// Everything that leaves the table for the players comes from here.
import type { Campaign } from '../model/campaign.ts';
import { kindOf } from '../model/kinds.ts';
import type { Tracker } from '../model/tracker.ts';
import { isOnView } from '../model/visibility.ts';
import type { Setting } from '../tracker/setting.ts';

export const publicTrackers = (campaign: Campaign) =>
  campaign.trackers.filter(isOnView).map((tracker) => kindOf(tracker).forPlayers(tracker, campaign.head));

/** The view for the latest turn. If its roll was secret, an earlier one must not pass for it. */
export function turnOf(campaign: Setting, tracker: Tracker) {
  const isSecret = !!tracker.log.findLast(({ roll }) => roll)?.roll?.isSecret;
  const view = kindOf(tracker).forPlayers(tracker, campaign.head);
  return { isSecret, view: isSecret ? { ...view, lastRoll: '' } : view };
}
