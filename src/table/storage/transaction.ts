// The work that is done inside a transaction. Each read or write covers one campaign, so a failure affects no other.
import { NO_HISTORY } from '../model/campaign.ts';
import type { Transaction } from './database.ts';
import { loadRecovery } from './load-recovery.ts';
import { replay, type OutboxEntry } from './outbox.ts';
import { campaignIdOf, readSoundRecords, withRecords } from './records.ts';
import { NOTHING_SAVED, statusFrom, statusToStore, type SavedCampaign } from './saved-campaign.ts';

export async function listCampaigns(transaction: Transaction) {
  const keys = await Promise.all(
    (['statuses', 'records'] as const).map((store) => transaction.objectStore(store).getAllKeys()),
  );
  return new Set(keys.flat().map((key) => campaignIdOf(String(key))));
}

/** `known` is this tab's copy, which is given back if nothing has been written since. */
export async function readCampaign(
  transaction: Transaction,
  id: string,
  known = NOTHING_SAVED,
): Promise<SavedCampaign> {
  const stored = await transaction.objectStore('statuses').get(id);
  const status = statusFrom(stored);
  if (status.revision && status.revision === known.status.revision) return known;

  const store = transaction.objectStore('records');
  // ";" is the character after ":", so the second range covers every key that starts with the id and a colon.
  const ranges = [IDBKeyRange.only(id), IDBKeyRange.bound(`${id}:`, `${id};`)];
  const [keys, texts] = await Promise.all([
    Promise.all(ranges.map((range) => store.getAllKeys(range))),
    Promise.all(ranges.map((range) => store.getAll(range))),
  ]);
  const allTexts = texts.flatMap((some) => some.map(String));
  const records = new Map(keys.flat().map((key, index) => [key, allTexts[index] ?? '']));
  if (stored === undefined && !records.size) return NOTHING_SAVED;
  return {
    ...(readSoundRecords(id, records, known) ?? (await loadRecovery()).readRecords(id, records)),
    status,
  };
}

interface Write {
  id: string;
  /** This tab's copy of what is stored. */
  known?: SavedCampaign;
  /** What to start from if the database has never had this campaign: format 1's copy. */
  seed?: SavedCampaign;
  entries: OutboxEntry[];
  /** Set when storage is full, to drop the undo history and make room. */
  dropsHistory: boolean;
  revision: string;
}

/** Catches up with what is stored, plays the entries on it, and writes what that changed. */
export async function writeCampaign(
  transaction: Transaction,
  { id, known, seed, entries, dropsHistory, revision }: Write,
) {
  const stored = await readCampaign(transaction, id, known);
  const start = stored === NOTHING_SAVED && seed ? seed : stored;
  const { saved: played, reports } = replay(start, entries);
  if (played === stored) return { saved: stored, reports, hasWritten: false };

  const campaign =
    played.campaign && dropsHistory ? { ...played.campaign, history: NO_HISTORY } : played.campaign;
  const after = withRecords(start, { ...played, campaign });
  const store = transaction.objectStore('records');
  const requests: Promise<unknown>[] = [];
  function request(made: Promise<unknown>) {
    // If a later call throws, nothing will await this one.
    made.catch(() => {});
    requests.push(made);
  }
  for (const key of stored.records.keys()) if (!after.records.has(key)) request(store.delete(key));
  for (const [key, text] of after.records)
    if (stored.records.get(key) !== text) request(store.put(text, key));
  // When storage is over its quota, any put makes the whole transaction fail. So a deletion writes no status here, and
  // the caller stores the status in a second transaction.
  const isDeletion = stored.records.size > 0 && !after.records.size;
  const status = isDeletion ? stored.status : { ...after.status, revision };
  if (!isDeletion) request(transaction.objectStore('statuses').put(statusToStore(status), id));
  await Promise.all(requests);
  return { saved: { ...after, status }, reports, hasWritten: true, isDeletion };
}
