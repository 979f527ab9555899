// Format 1 kept campaigns in localStorage. Such a copy is moved to the database, and then removed.
import { compareCopies } from '../../model/lineage.ts';
import { readRecords } from '../records.ts';
import { statusFrom, type Records, type SavedCampaign } from '../saved-campaign.ts';

export const seedFrom = (id: string, records: Records): SavedCampaign => ({
  ...readRecords(id, records),
  status: statusFrom(undefined),
});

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
