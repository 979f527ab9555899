// What to offer the GM when a copy of a campaign arrives, and what each choice stores.
import type { Campaign } from '../model/campaign.ts';
import { compareCopies, lastStamp, type Comparison } from '../model/lineage.ts';
import type { SavedCampaign } from './saved-campaign.ts';
import type { Put } from './saves.ts';

export interface Arrival {
  theirs: Campaign;
  /** The copy that is here, if one is. */
  ours?: Campaign;
  standing: Comparison | 'new';
}

export function arrivalOf(theirs: Campaign, saves: Map<string, SavedCampaign>): Arrival {
  const ours = saves.get(theirs.head.id)?.campaign ?? undefined;
  const standing = ours ? compareCopies(ours, theirs) : 'new';
  if (standing === 'same') return { theirs, ours, standing };
  // The same campaign may be saved under another id. A saved earlier copy matches only if the arrival is one too.
  const twin = [...saves.values()].find(
    ({ campaign }) =>
      campaign?.head.name === theirs.head.name &&
      (!campaign.head.earlier || theirs.head.earlier) &&
      compareCopies(campaign, theirs) === 'same',
  );
  if (twin?.campaign && standing !== 'ahead') return { theirs, ours: twin.campaign, standing: 'same' };
  // A copy with no lineage, such as one of an older format, cannot prove that it is behind, so both count as changed.
  return {
    theirs,
    ours,
    standing: standing === 'behind' && !theirs.lineage.length ? 'both-changed' : standing,
  };
}

export const adding = (campaign: Campaign, id = campaign.head.id): Put => ({
  id,
  command: { type: 'create', campaign: { ...campaign, head: { ...campaign.head, id } } },
});

const replacing = (type: 'replace' | 'adopt', ours: Campaign, campaign: Campaign, stepId: string): Put => ({
  id: ours.head.id,
  command: { type: 'act', action: { id: stepId, type, campaign, over: lastStamp(ours) } },
});

/** `theirs` carries on as the campaign, once `ours` is safely stored under `newId` as an earlier copy. */
export function switching(ours: Campaign, theirs: Campaign, newId: string, keptAt: number): Put[] {
  const earlier = { of: ours.head.earlier?.of ?? ours.head.id, keptAt };
  return [
    adding({ ...ours, head: { ...ours.head, earlier } }, newId),
    replacing('adopt', ours, theirs, newId),
  ];
}

export const updating = (ours: Campaign, theirs: Campaign, stepId: string) => [
  replacing('replace', ours, theirs, stepId),
];
