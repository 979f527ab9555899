// What to offer the GM when a copy of a campaign arrives: in a file, from this tab's memory, or from an old tab.
import type { Campaign } from '../model/campaign.ts';
import { compareCopies, type Comparison } from '../model/lineage.ts';
import type { SavedCampaign } from './saved-campaign.ts';

export interface Arrival {
  theirs: Campaign;
  /** The copy that is here, if one is. */
  ours?: Campaign;
  standing: Comparison | 'new';
}

/** The same campaign under an id of its own, to keep beside the original. */
export const asSeparate = (campaign: Campaign, id: string): Campaign => ({
  ...campaign,
  head: { ...campaign.head, id },
});

export function arrivalOf(theirs: Campaign, saves: Map<string, SavedCampaign>): Arrival {
  const ours = saves.get(theirs.head.id)?.campaign ?? undefined;
  const standing = ours ? compareCopies(ours, theirs) : 'new';
  if (standing === 'same') return { theirs, ours, standing };
  // It may have been kept beside ours before.
  const twin = [...saves.values()].find(
    ({ campaign }) =>
      campaign && campaign.head.name === theirs.head.name && compareCopies(campaign, theirs) === 'same',
  );
  if (twin?.campaign && standing !== 'ahead') return { theirs, ours: twin.campaign, standing: 'same' };
  // A copy of an older format cannot vouch for its past.
  return {
    theirs,
    ours,
    standing: standing === 'behind' && !theirs.lineage.length ? 'both-changed' : standing,
  };
}
