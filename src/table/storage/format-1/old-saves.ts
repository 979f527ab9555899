// Format 1's saves, which stay in localStorage. This is loaded only where there are some.
import { ALL_FORMATS } from '../all-formats.ts';
import { unawaited, type Transaction } from '../database.ts';
import { readRecords, withRecords } from '../records.ts';
import { NOTHING_SAVED, type Records, type SavedCampaign } from '../saved-campaign.ts';
import { writeRecords, type OldSaves } from '../transaction.ts';
import { mergeOldTab } from './merge.ts';

const isSame = (one: Records, other: Records) =>
  one.size === other.size && [...one].every(([key, text]) => other.get(key) === text);

/** A campaign and the note of what it was made from are stored together, so neither can be there alone. */
async function migrate(
  format1: Map<string, Records>,
  transaction: Transaction,
  stored: Map<string, SavedCampaign>,
  saves: Map<string, SavedCampaign>,
  at: number,
) {
  const store = transaction.objectStore('migrated');
  for (const [id, records] of format1) {
    const saved = saves.get(id) ?? NOTHING_SAVED;
    const earlier = await store.get(id);
    if (saved.isCleared || (earlier && isSame(earlier, records))) continue;
    const [base, theirs] = [
      earlier && readRecords(ALL_FORMATS, id, earlier),
      readRecords(ALL_FORMATS, id, records),
    ];
    // Damage to the old copy is no change that the old version made.
    if (saved.campaign && base && theirs.unreadable.some((key) => !base.unreadable.includes(key))) continue;
    unawaited(store.put(records, id));
    const status = { ...saved.status, unbackedSince: saved.status.unbackedSince ?? at };
    if (saved.campaign) {
      if (base?.campaign && theirs.campaign)
        saves.set(id, {
          ...saved,
          status,
          campaign: mergeOldTab(saved.campaign, base.campaign, theirs.campaign),
        });
    } else {
      const migrated = { ...withRecords({ ...theirs, campaign: null }, theirs), status: saved.status };
      writeRecords(transaction, saved.records, migrated.records);
      stored.set(id, migrated);
      saves.set(id, { ...migrated, status });
    }
  }
}

export const oldSavesIn = (format1: Map<string, Records>): OldSaves => ({
  read: () => new Map([...format1].map(([id, records]) => [id, readRecords(ALL_FORMATS, id, records)])),
  migrate: (...rest) => migrate(format1, ...rest),
});
