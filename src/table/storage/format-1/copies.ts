// Format 1 kept campaigns in localStorage. Such a copy is moved to the database, and then removed.
import { hashOf } from '@/lib/hash.ts';
import { compareCopies } from '../../model/lineage.ts';
import { readRecords } from '../salvage.ts';
import { statusFrom, type Records, type SavedCampaign } from '../saved-campaign.ts';

/** A campaign from format 1's storage, where it has the id `formerId`. */
export type Seed = SavedCampaign & { formerId: string };

export const seedFrom = (id: string, records: Records): Seed => ({
  ...readRecords(id, records),
  status: statusFrom(undefined),
  formerId: id,
});

/** The id comes from the contents, so that two tabs which start at once make one copy between them. */
export function asEarlierCopy(seed: Seed, keptAt: number): [id: string, seed: Seed] {
  const { campaign, records, unreadable, formerId } = seed;
  const id = `${formerId.slice(0, 40)}-${hashOf(JSON.stringify([...records].sort()))}`;
  const renamed = (key: string) => id + key.slice(formerId.length);
  return [
    id,
    {
      ...seed,
      campaign: campaign && {
        ...campaign,
        head: { ...campaign.head, id, earlier: { of: formerId, keptAt } },
      },
      records: new Map([...records].map(([key, text]) => [renamed(key), text])),
      unreadable: unreadable.map(renamed),
    },
  ];
}

/** Whether the database has all that a copy holds. `migrated` is what the copy held when format 2 brought it over. */
export function isHeldWhole(copy: SavedCampaign, stored: SavedCampaign, migrated?: Records) {
  if (migrated && [...copy.records].every(([key, text]) => migrated.get(key) === text)) return true;
  const keptTexts = stored.unreadable.map((key) => stored.records.get(key));
  if (!copy.unreadable.every((key) => keptTexts.includes(copy.records.get(key)))) return false;
  return (
    !copy.campaign ||
    (!!stored.campaign && ['same', 'behind'].includes(compareCopies(stored.campaign, copy.campaign)))
  );
}
