// How two copies of one campaign stand to each other. No clock is trusted: each step leaves a stamp that depends on
// all the steps before it, so a copy that holds another's last stamp has grown out of that copy.
import { dequal } from 'dequal/lite';
import { hashOf } from '@/lib/hash.ts';
import { withoutScratch } from '../tracker/fields.ts';
import type { Campaign } from './campaign.ts';

/** Copies that are further apart than this count as having both changed. */
const MOST_STAMPS = 3000;

/** The parts of a campaign that count when copies are compared. Its id, history and unfinished input do not. */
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

/**
 * Whether one copy has certainly grown out of another. When format 4 replaced a copy, it kept the stamps of both, and
 * put an `aside:` mark after those of the discarded play. Only stamps after the last such mark prove anything.
 */
function hasGrownFrom({ lineage }: Campaign, earlier: Campaign) {
  const certain = lineage.slice(lineage.findLastIndex((stamp) => stamp.startsWith('aside:')) + 1);
  return certain.includes(lastStamp(earlier));
}

/** How many steps were taken after `stamp`. All of them, if that is not in the lineage. */
export const stepsSince = ({ lineage }: Campaign, stamp = '') =>
  lineage.length - 1 - Math.max(0, lineage.lastIndexOf(stamp));

export type Comparison = 'same' | 'ahead' | 'behind' | 'both-changed';

/** How `theirs` stands to `ours`. */
export function compareCopies(ours: Campaign, theirs: Campaign): Comparison {
  if (dequal(contentsOf(ours), contentsOf(theirs))) return 'same';
  const [isAhead, isBehind] = [hasGrownFrom(theirs, ours), hasGrownFrom(ours, theirs)];
  if (isAhead === isBehind) return 'both-changed';
  return isAhead ? 'ahead' : 'behind';
}
