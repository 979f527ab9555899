import { WEEK } from '@/rules/influence/index.ts';
import type { Standing } from '../tracker/kind.ts';
import type { Campaign } from './campaign.ts';
import { standingOf } from './endings.ts';
import { type Tracker } from './kinds.ts';

const GROUPS = ['Negotiations', 'Can act now', 'Must wait', 'Prepared', 'Finished', 'Archived'] as const;

/** The longest one-tap skip, so that no lapse comes as a surprise. */
const SOON = WEEK;

export interface Row extends Omit<Standing, 'group'> {
  tracker: Tracker;
  group: (typeof GROUPS)[number];
  /** Empty unless something lapses soon. */
  warning: string;
}

function rowOf(tracker: Tracker, campaign: Campaign): Row {
  const row = { tracker, ...standingOf(tracker, campaign) };
  if (tracker.archived)
    return { ...row, group: 'Archived', lapse: null, lapsedAt: null, warning: '', urgency: 0 };
  return { ...row, warning: row.lapse && row.lapse.left <= SOON ? row.lapse.words : '' };
}

/** The trackers at a glance: by group, then the most pressing, then the newest. */
export const rowsOf = (campaign: Campaign) =>
  campaign.trackers
    .map((tracker) => rowOf(tracker, campaign))
    .sort(
      (a, b) =>
        GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group) ||
        a.urgency - b.urgency ||
        b.tracker.order - a.tracker.order,
    );

export const byStanding = (rows: Row[]) =>
  GROUPS.map((name) => ({ name, rows: rows.filter(({ group }) => group === name) })).filter(
    (group) => group.rows.length,
  );

/** Who can act, what has lapsed and not been played since, and what lapses next. */
export function summaryOf(rows: Row[]) {
  const soonest = rows.reduce((least, { lapse }) => Math.min(least, lapse?.left ?? Infinity), Infinity);
  return {
    canAct: rows.filter(({ group }) => group === 'Can act now'),
    waiting: rows.filter(({ group }) => group === 'Must wait'),
    lapsed: rows.filter(({ lapsedAt }) => lapsedAt !== null),
    lapsesNext: rows.filter(({ lapse }) => lapse?.left === soonest),
  };
}

export const isInPlay = ({ group }: Pick<Row, 'group'>) =>
  !['Prepared', 'Finished', 'Archived'].includes(group);
