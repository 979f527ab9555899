import type { WordedRule } from '@/house-rules/table-rules.ts';
import type { Clock } from '@/rules/clock.ts';
import { differences, houseRuleInWords, inForce, type HouseRules } from '@/rules/house-rules.ts';
import { DAY, formatDuration, splitMinutes } from '@/rules/influence/index.ts';
import { callIn } from '../tracker/log.ts';
import type { Campaign } from './campaign.ts';
import { kindOf, type Tracker } from './kinds.ts';

export interface TimeChange {
  /** Minutes to move the game clock on. */
  skip?: number;
  /** New answers to these rulings, which can make ticks lapse too. */
  houseRules?: HouseRules;
  /** The full new list of the campaign's house rules in words, which replaces the old list. */
  worded?: WordedRule[];
  /** If this is set, `houseRules` apply to this one tracker and not to its campaign. */
  trackerId?: string;
}

export interface Lapse {
  tracker: Tracker;
  clock: Clock;
}

function withChosen(tracker: Tracker, chosen: HouseRules) {
  const kind = kindOf(tracker);
  const before = kind.houseRules(tracker);
  const after = { ...before, ...chosen };
  return differences(before, after, tracker.kind).length ? kind.withHouseRules(tracker, after) : tracker;
}

/** Moves the game clock, or changes house rules. `lapses` are those of clocks that could still be played. */
export function passTime(
  campaign: Campaign,
  { skip = 0, houseRules: chosen, worded, trackerId }: TimeChange,
  playedAt = 0,
): { campaign: Campaign; lapses: Lapse[] } {
  const { now, houseRules } = campaign.head;
  const head = {
    ...campaign.head,
    now: now + skip,
    worded: worded ?? campaign.head.worded,
    houseRules: trackerId ? houseRules : inForce({ ...houseRules, ...chosen }),
  };
  const lapses: Lapse[] = [];
  const trackers = campaign.trackers.map((before) => {
    const ruled = chosen && (trackerId ?? before.id) === before.id ? withChosen(before, chosen) : before;
    if (callIn(ruled)) return ruled;
    const { tracker, lapsed } = kindOf(before).passTime(ruled, now, head.now, playedAt);
    if (lapsed && !tracker.archived) lapses.push({ tracker, clock: lapsed });
    return tracker;
  });
  return { campaign: { ...campaign, head, trackers }, lapses };
}

/** Minute 0 is "Day 1, 00:00". A log that came from another device may reach back before it. */
export const gameDay = (minute: number) => Math.floor(minute / DAY) + 1;

export function timeOfDay(minute: number) {
  const { hours, minutes } = splitMinutes(minute - (gameDay(minute) - 1) * DAY);
  return [hours, minutes].map((part) => String(part).padStart(2, '0')).join(':');
}

export const formatGameTime = (minute: number) => `Day ${gameDay(minute)}, ${timeOfDay(minute)}`;

/** `before` are the house rules that the change replaces. */
export function changeInWords({ skip = 0, houseRules }: TimeChange, before: HouseRules): string {
  if (!houseRules) return `Skipped ${formatDuration(skip)}`;
  const [only, another] = differences(before, { ...before, ...houseRules });
  return only && !another ? houseRuleInWords(only, houseRules) : 'Changed the house rules';
}
