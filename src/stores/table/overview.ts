import { computed } from 'nanostores';
import { timeToLapse, waitLeft, WEEK } from '@/rules/influence/index.ts';
import { status, STATUS_WORDS } from '@/rules/negotiation/index.ts';
import { lapseInWords, standingInWords } from '@/saves/card.ts';
import type { Tracker } from '@/saves/schema.ts';
import { twinsOf } from './attempts.ts';
import { $campaign } from './campaigns.ts';

const GROUPS = ['Negotiations', 'Can act now', 'Must wait', 'Finished', 'Archived'] as const;

/** The longest one-tap skip, so no lapse comes as a surprise. */
const SOON = WEEK;

export interface Row {
  tracker: Tracker;
  group: (typeof GROUPS)[number];
  standing: string;
  /** Empty unless it lapses soon. */
  warning: string;
  urgency: number;
}

function rowOf(tracker: Tracker, now: number): Row {
  if (tracker.kind === 'negotiation') {
    const current = status(tracker.scene);
    const goesOn = ['open', 'both-filled', 'out-of-patience'].includes(current);
    return {
      tracker,
      group: goesOn ? 'Negotiations' : 'Finished',
      standing: STATUS_WORDS[current],
      warning: '',
      urgency: 0,
    };
  }
  const { attempt } = tracker;
  const wait = waitLeft(attempt, now, twinsOf(tracker));
  const left = timeToLapse(attempt, now) ?? Number.MAX_SAFE_INTEGER;
  const group = attempt.status !== 'open' ? 'Finished' : wait ? 'Must wait' : 'Can act now';
  return {
    tracker,
    group,
    standing: standingInWords(attempt, wait),
    warning: left <= SOON ? lapseInWords(attempt, now) : '',
    urgency: group === 'Finished' ? 0 : wait || left,
  };
}

/** The trackers at a glance: the most pressing first, then the newest. */
export const $groups = computed($campaign, ({ head, trackers }) => {
  const rows = trackers.map(
    (tracker) =>
      (tracker.archived
        ? { ...rowOf(tracker, head.now), group: 'Archived', urgency: 0 }
        : rowOf(tracker, head.now)) as Row,
  );
  rows.sort((a, b) => a.urgency - b.urgency || b.tracker.order - a.tracker.order);
  return GROUPS.map((name) => ({ name, rows: rows.filter(({ group }) => group === name) })).filter(
    (group) => group.rows.length,
  );
});
