// How two copies of one campaign stand to each other. No clock is trusted: each step leaves a stamp that depends on
// all the steps before it, so a copy that holds another's last stamp has grown out of that copy.
import { dequal } from 'dequal/lite';
import { hashOf } from '@/lib/hash.ts';
import type { Campaign } from './campaign.ts';

/** Copies that are further apart than this count as having both changed. */
const MOST_STAMPS = 3000;

/** All that the GM would miss. Who is picked for the next Check is no step, so it does not count. */
const contentsOf = ({ head, trackers }: Campaign) => ({
  ...head,
  id: '',
  playedAt: 0,
  trackers: trackers.map((tracker) => ({ ...tracker, picks: null })),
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

export type Comparison = 'same' | 'ahead' | 'behind' | 'both-changed';

/** How `theirs` stands to `ours`. */
export function compareCopies(ours: Campaign, theirs: Campaign): Comparison {
  if (dequal(contentsOf(ours), contentsOf(theirs))) return 'same';
  const [isAhead, isBehind] = [
    theirs.lineage.includes(lastStamp(ours)),
    ours.lineage.includes(lastStamp(theirs)),
  ];
  // With one last stamp and other contents, a copy was edited or damaged outside Parley.
  return isAhead === isBehind ? 'both-changed' : isAhead ? 'ahead' : 'behind';
}
