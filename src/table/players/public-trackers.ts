// Everything that leaves the table for the players comes from here.
import { isolated } from '@/rules/words.ts';
import type { Campaign } from '../model/campaign.ts';
import { gameDay } from '../model/game-time.ts';
import { kindOf, type Tracker } from '../model/kinds.ts';
import { isOnView } from '../model/visibility.ts';
import { callIn, CALLS } from '../tracker/log.ts';
import { inOneLine } from '../tracker/kind.ts';
import type { PublicLine, PublicTracker } from '../tracker/public-tracker.ts';
import type { Setting } from '../tracker/setting.ts';

type Entry = Tracker['log'][number];

const dayOf = (tracker: Tracker, { at }: Entry) => kindOf(tracker).isTimed && { day: gameDay(at) };

const toldLine = (tracker: Tracker, entry: Entry): PublicLine | null =>
  entry.event.type === 'told' && entry.event.what.trim()
    ? { text: entry.event.what, isTold: true, ...dayOf(tracker, entry) }
    : null;

/** Each entry from `start` on as the players get it, or null if they do not. `detail` is what stands beside the story. */
function linesFrom(start: number, tracker: Tracker, { head }: Setting, detail: string) {
  const kind = kindOf(tracker);
  const words = kind.entriesForPlayers(tracker, start, head.cast);
  return tracker.log.slice(start).map((entry, index): PublicLine | null => {
    const { event } = entry;
    if (event.type === 'told') return toldLine(tracker, entry);
    const told = event.type === 'end' ? { what: CALLS[event.result] } : words[index];
    if (!told) return null;
    const isRepeat = told.quoted && detail.endsWith(`: ${isolated(told.quoted.text)}`);
    return {
      text: isRepeat ? `${told.quoted?.lead} (see the terms below)` : inOneLine(told),
      isTold: false,
      ...dayOf(tracker, entry),
    };
  });
}

function withoutStory(tracker: Tracker, setting: Setting): PublicTracker {
  const [view, call] = [kindOf(tracker).forPlayers(tracker, setting), callIn(tracker)];
  return call ? { ...view, status: CALLS[call], round: null, goal: '' } : view;
}

/** Only this many of the latest entries are searched for events to show, because older events are no longer news. */
const LOOK_BACK = 50;
const EVENTS_SHOWN = 4;
const TOLD_SHOWN = 4;

/**
 * The public tracker. Its story has the opening, the last few lines that the GM told, and the last few public events.
 */
export function publicTracker(tracker: Tracker, setting: Setting): PublicTracker {
  const { log } = tracker;
  const view = withoutStory(tracker, setting);
  const start = Math.max(0, log.length - LOOK_BACK);
  const events = linesFrom(start, tracker, setting, view.detail).flatMap((line, at) =>
    line && !line.isTold ? { line, at: start + at } : [],
  );
  const told = log.flatMap((entry, at) =>
    entry.event.type === 'told'
      ? { line: toldLine(tracker, entry), at, isOpening: entry.event.cue === 'opening' }
      : [],
  );
  const story = [
    ...told.filter(({ isOpening }) => isOpening),
    ...told.filter(({ isOpening }) => !isOpening).slice(-TOLD_SHOWN),
    ...events.slice(-EVENTS_SHOWN),
  ];
  return { ...view, story: story.sort((a, b) => a.at - b.at).flatMap(({ line }) => line ?? []) };
}

/** Each tracker on show. */
export const publicTrackers = (campaign: Campaign) =>
  campaign.trackers.filter(isOnView).map((tracker) => publicTracker(tracker, campaign));

/** A tracker with all that the players may know of its entries from `start` on. */
export function turnOf(setting: Setting, tracker: Tracker, start = 0): PublicTracker {
  const view = withoutStory(tracker, setting);
  return { ...view, story: linesFrom(start, tracker, setting, view.detail).flatMap((line) => line ?? []) };
}
