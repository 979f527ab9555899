// One tracker on its way to another device, or a snapshot for the players.
import type { PublicTracker } from '../tracker/public-tracker.ts';
import { newCampaign } from './campaign.ts';
import { kindOf } from './kinds.ts';
import type { Tracker } from './tracker.ts';

export type SharedTracker = { now: number; tracker: Tracker };

export type Shared = SharedTracker | { cards: PublicTracker[] };

/** The tracker with nothing hidden, as a preview for the GM who is about to add it. */
export const wholeView = ({ tracker, now }: SharedTracker) =>
  kindOf(tracker).forPlayers({ ...tracker, hidden: [] }, { ...newCampaign('', '').head, now });

const originOf = ({ id, sourceId }: Tracker) => sourceId ?? id;

/** The tracker that this one is a copy of, or an earlier copy of it. */
export const alreadyHere = (tracker: Tracker, trackers: Tracker[]) =>
  trackers.findLast((other) => originOf(other) === originOf(tracker));

/** The tracker under another game clock, with the same time left on its cooldown and its month. */
export function received({ tracker, now: sentAt }: SharedTracker, now: number): Tracker {
  const minutes = now - sentAt;
  const log = tracker.log.map((entry) => ({ ...entry, at: entry.at + minutes }));
  return kindOf(tracker).shift(
    { ...tracker, sourceId: originOf(tracker), shown: false, roles: {}, log },
    minutes,
  );
}
