// The list of trackers: how each stands, and what comes next.
import { formatDuration, WEEK } from '@/rules/influence/index.ts';
import type { Campaign } from './campaign.ts';
import { cuesAheadIn, cuesDue } from './cues.ts';
import { standingOf } from './endings.ts';
import { timeOfPlay } from './evening.ts';
import { gameDay } from './game-time.ts';
import type { Tracker } from './kinds.ts';

const GROUPS = ['In play', 'Prepared', 'Finished', 'Archived'] as const;

const lastPlayed = ({ log }: Tracker) => log.findLast(timeOfPlay)?.playedAt ?? 0;

/** Each group that has any trackers, with the most recently played first, and then the newest. */
export function groupsOf(campaign: Campaign) {
  const rows = campaign.trackers
    .map((tracker) => ({
      tracker,
      at: lastPlayed(tracker),
      group: tracker.archived ? 'Archived' : standingOf(tracker, campaign).group,
    }))
    .sort((a, b) => b.at - a.at || b.tracker.order - a.tracker.order);
  return GROUPS.map((name) => ({
    name,
    trackers: rows.flatMap(({ tracker, group }) => (group === name ? tracker : [])),
  })).filter(({ trackers }) => trackers.length);
}

/**
 * The list warns of a lapse this far ahead. It is the longest one-tap skip, so a warning comes before any such skip.
 */
const SOON = WEEK;

const inMidSentence = (words: string) => words.charAt(0).toLowerCase() + words.slice(1);

/** What comes next in a tracker. It is a warning if ticks have lapsed, or soon will. */
export function nextIn(tracker: Tracker, campaign: Campaign) {
  const { group, standing, lapse, lapsedAt } = standingOf(tracker, campaign);
  if (tracker.archived || group !== 'In play') return { words: standing, isWarning: false };
  const [ahead] = cuesAheadIn(tracker, campaign);
  const isLineDue = cuesDue(tracker, campaign).inStory.some(({ id }) => id !== 'opening');
  const parts = [
    standing,
    lapsedAt !== null && `lapsed on Day ${gameDay(lapsedAt)}`,
    lapse && inMidSentence(lapse.words),
    isLineDue
      ? 'a line is waiting'
      : ahead && ahead.left <= SOON && `a line in ${formatDuration(ahead.left)}`,
  ];
  return {
    words: parts.filter(Boolean).join(' · '),
    isWarning: lapsedAt !== null || (!!lapse && lapse.left <= SOON),
  };
}
