// How two copies of one campaign stand to each other. No clock is trusted: each step leaves a stamp that depends on
// all the steps before it, so a copy that holds another's last stamp has grown out of that copy.
import { dequal } from 'dequal/lite';
import { hashOf } from '@/lib/hash.ts';
import { withoutScratch } from '../tracker/fields.ts';
import type { Campaign } from './campaign.ts';

/** Copies that are further apart than this count as having both changed. */
const MOST_STAMPS = 3000;

/** All that the GM would miss. */
const contentsOf = ({ head: { earlier: _, ...head }, trackers }: Campaign) => ({
  ...head,
  id: '',
  playedAt: 0,
  trackers: trackers.map(withoutScratch),
});

/** A campaign of an older format has no stamps, and starts from one that stands for its contents. */
const stampsOf = (campaign: Campaign) =>
  campaign.lineage.length ? campaign.lineage : [hashOf(JSON.stringify(contentsOf(campaign)))];

export const lastStamp = (campaign: Campaign) => stampsOf(campaign).at(-1) as string;

/** The lineage after one more action. A keystroke that joins the latest step takes over that step's stamp. */
export function stamped(before: Campaign, action: { id: string }): string[] {
  const stamps = stampsOf(before);
  const joinsStep = before.history.undo.at(-1)?.id === action.id && stamps.length > 1;
  const earlier = joinsStep ? stamps.slice(0, -1) : stamps.slice(1 - MOST_STAMPS);
  return [...earlier, hashOf(earlier.at(-1) + JSON.stringify(action))];
}

/** Starts the stamp that marks where a copy's own play gave way to another's. */
const SET_ASIDE = 'aside:';

/** Whether `theirs` is ahead only by having given up play that `ours` has. */
export const hasSetAside = (ours: Campaign, { lineage }: Campaign) =>
  lineage.slice(lineage.lastIndexOf(lastStamp(ours))).some((stamp) => stamp.startsWith(SET_ASIDE));

/** The lineage of `theirs` once it has taken the place of `ours`. It is then ahead of that, and still ends as it did. */
export function adopted(ours: Campaign, theirs: Campaign): string[] {
  const known = new Set(stampsOf(ours));
  const unknown = stampsOf(theirs)
    .slice(0, -1)
    .filter((stamp) => !known.has(stamp));
  return [...stampsOf(ours), SET_ASIDE + lastStamp(ours), ...unknown, lastStamp(theirs)].slice(-MOST_STAMPS);
}

/** How many steps were taken after `stamp`. All of them, if that is not in the lineage. */
export const stepsSince = ({ lineage }: Campaign, stamp = '') =>
  lineage.length - 1 - Math.max(0, lineage.lastIndexOf(stamp));

export type Comparison = 'same' | 'ahead' | 'behind' | 'both-changed';

/** How `theirs` stands to `ours`. */
export function compareCopies(ours: Campaign, theirs: Campaign): Comparison {
  if (dequal(contentsOf(ours), contentsOf(theirs))) return 'same';
  const [isAhead, isBehind] = [
    theirs.lineage.includes(lastStamp(ours)),
    ours.lineage.includes(lastStamp(theirs)),
  ];
  if (isAhead !== isBehind) return isAhead ? 'ahead' : 'behind';
  // Each holds the other's last stamp when one has gone back to an older state, which made its lineage the longer.
  const lead =
    isAhead && lastStamp(ours) !== lastStamp(theirs) ? theirs.lineage.length - ours.lineage.length : 0;
  return lead ? (lead > 0 ? 'ahead' : 'behind') : 'both-changed';
}
