// Everything that leaves the table for the players comes from here.
import type { Campaign } from '../model/campaign.ts';
import { gameDay } from '../model/game-time.ts';
import { kindOf, type Tracker } from '../model/kinds.ts';
import { isOnView } from '../model/visibility.ts';
import { callIn, CALLS } from '../tracker/log.ts';
import { inOneLine } from '../tracker/kind.ts';
import type { PublicLine, PublicTracker } from '../tracker/public-tracker.ts';
import type { Setting } from '../tracker/setting.ts';

type Entry = Tracker['log'][number];

function lineOf(tracker: Tracker, entry: Entry, { head: { cast } }: Setting): PublicLine | null {
  const kind = kindOf(tracker);
  const { event, at } = entry;
  const when = kind.isTimed && { day: gameDay(at) };
  if (event.type === 'told') return { text: event.what, isTold: true, ...when };
  const told =
    event.type === 'end' ? { what: CALLS[event.result] } : kind.entryForPlayers(tracker, entry, cast);
  // The terms that stand are given in full beside the story.
  const isRepeat =
    told?.quoted && !callIn(tracker) && entry === tracker.log[kind.standingEntry?.(tracker) ?? -1];
  return (
    told && {
      text: isRepeat ? `${told.quoted?.lead} (these terms stand)` : inOneLine(told),
      isTold: false,
      ...when,
    }
  );
}

function withStory(tracker: Tracker, setting: Setting, story: PublicLine[]): PublicTracker {
  const call = callIn(tracker);
  return {
    ...kindOf(tracker).forPlayers(tracker, setting),
    ...(call && { status: CALLS[call], round: null }),
    story,
  };
}

/** Any event further back is stale news. */
const LOOK_BACK = 50;
const EVENTS_SHOWN = 4;
const TOLD_SHOWN = 4;

/** The opening, and the last few of the other lines that they were told and of the events that they saw. */
function storySoFar(tracker: Tracker, setting: Setting) {
  const story: PublicLine[] = [];
  let [events, told] = [0, 0];
  for (const [age, entry] of tracker.log.toReversed().entries()) {
    const { event } = entry;
    const isWanted =
      event.type === 'told'
        ? event.cue === 'opening' || told++ < TOLD_SHOWN
        : age < LOOK_BACK && events < EVENTS_SHOWN;
    const line = isWanted && lineOf(tracker, entry, setting);
    if (!line) continue;
    story.unshift(line);
    if (!line.isTold) events++;
  }
  return story;
}

export const publicTracker = (tracker: Tracker, setting: Setting) =>
  withStory(tracker, setting, storySoFar(tracker, setting));

/** Each tracker on show. */
export const publicTrackers = (campaign: Campaign) =>
  campaign.trackers.filter(isOnView).map((tracker) => publicTracker(tracker, campaign));

/** A tracker with all that the players may know of its entries from `since` on. */
export const turnOf = (campaign: Setting, tracker: Tracker, since = 0) =>
  withStory(
    tracker,
    campaign,
    tracker.log.slice(since).flatMap((entry) => lineOf(tracker, entry, campaign) ?? []),
  );
