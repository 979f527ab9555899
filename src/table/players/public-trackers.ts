// Everything that leaves the table for the players comes from here.
import type { Campaign } from '../model/campaign.ts';
import { kindOf } from '../model/kinds.ts';
import type { Tracker } from '../model/tracker.ts';
import { isOnView } from '../model/visibility.ts';
import { inOneLine } from '../tracker/kind.ts';
import type { PublicTracker } from '../tracker/public-tracker.ts';
import type { Setting } from '../tracker/setting.ts';

type Entry = Tracker['log'][number];

function withLatest(tracker: Tracker, setting: Setting, entries: Entry[]): PublicTracker {
  const kind = kindOf(tracker);
  const toldOf = (entry: Entry) => kind.entryForPlayers(tracker, entry, setting.head.cast);
  const entry = entries.findLast(toldOf);
  const told = entry && toldOf(entry);
  return { ...kind.forPlayers(tracker, setting), lastRoll: told ? inOneLine(told) : '' };
}

/** Anything further back is stale news. */
const LOOK_BACK = 50;

/** An old offer must not pass for the one that stands, and an entry of an older format is never told. */
const isPassing = ({ event }: Entry) => !['offer', 'answer', 'text'].includes(event.type);

/** Each tracker on show, with the last thing that the players saw happen in it. `aloneId` picks out one of them. */
export function publicTrackers(campaign: Campaign, aloneId?: string | null) {
  const onView = campaign.trackers.filter(isOnView);
  const alone = onView.filter(({ id }) => id === aloneId);
  return (alone.length ? alone : onView).map((tracker) =>
    withLatest(tracker, campaign, tracker.log.slice(-LOOK_BACK).filter(isPassing)),
  );
}

/** A tracker with its latest entry, or with none if the players may not hear of that. */
export const turnOf = (campaign: Setting, tracker: Tracker) =>
  withLatest(tracker, campaign, tracker.log.slice(-1));
