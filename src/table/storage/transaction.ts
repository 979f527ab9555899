// One transaction: catch up with what is stored, play the entries on it, and write what that changed.
import { dequal } from 'dequal/lite';
import { NO_HISTORY, type Campaign } from '../model/campaign.ts';
import { unawaited, type Transaction } from './database.ts';
import { DATABASE_FORMATS } from './formats.ts';
import { play, type JournalEntry } from './journal.ts';
import { readRecords, withRecords } from './records.ts';
import { NOTHING_SAVED, type Records, type SavedCampaign, type Status } from './saved-campaign.ts';

export interface OldSaves {
  /** As they are, for when there is no database. */
  read(): Map<string, SavedCampaign>;
  /** Brings them into `saves`. What it writes itself, it notes in `stored` too. */
  migrate(
    transaction: Transaction,
    stored: Map<string, SavedCampaign>,
    saves: Map<string, SavedCampaign>,
    at: number,
  ): Promise<void>;
}

export interface TransactionOptions {
  /** What format 1's storage holds, if it may have changed. */
  oldSaves?: OldSaves;
  /** Storage is full, and undo history gives way. */
  dropsHistory?: boolean;
  /** Unique, and real time in milliseconds. */
  stamp: string;
  at: number;
}

async function readAll<Value>(
  store: {
    getAllKeys(range?: IDBKeyRange): Promise<string[]>;
    getAll(range?: IDBKeyRange): Promise<Value[]>;
  },
  range?: IDBKeyRange,
) {
  const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return new Map(keys.map((key, index) => [key, values[index] as Value]));
}

async function read(
  transaction: Transaction,
  id: string,
  status: Status,
  known?: SavedCampaign,
): Promise<SavedCampaign> {
  if (known?.status.stamp === status.stamp) return known;
  const store = transaction.objectStore('records');
  // ";" comes after ":".
  const [own, parts] = await Promise.all([
    readAll(store, IDBKeyRange.only(id)),
    readAll(store, IDBKeyRange.bound(`${id}:`, `${id};`)),
  ]);
  return {
    ...readRecords(DATABASE_FORMATS, id, new Map([...own, ...parts]), known),
    status,
    isCleared: false,
  };
}

/** A campaign that only this tab still has. `played` stays empty until the GM changes it. */
const cleared = (campaign: Campaign, { status }: SavedCampaign): SavedCampaign => ({
  ...NOTHING_SAVED,
  campaign,
  status: { ...status, stamp: '', played: [] },
  isCleared: true,
});

async function catchUp(
  transaction: Transaction,
  known: Map<string, SavedCampaign>,
  stamp: string,
): Promise<Map<string, SavedCampaign>> {
  const statuses = await readAll(transaction.objectStore('statuses'));
  const saves: Map<string, SavedCampaign> = new Map(
    await Promise.all(
      [...statuses].map(
        async ([id, status]) => [id, await read(transaction, id, status, known.get(id))] as const,
      ),
    ),
  );
  for (const [id, saved] of known) {
    const { campaign } = saved;
    const stored = saves.get(id)?.campaign;
    if (!campaign) continue;
    if (!saves.has(id)) saves.set(id, saved.isCleared ? saved : cleared(campaign, saved));
    else if (
      saved.isCleared &&
      saved.status.played.length &&
      !dequal([stored?.head.now, stored?.trackers], [campaign.head.now, campaign.trackers])
    ) {
      // Another tab has saved its own copy again, and this one has moved on from that.
      const head = {
        ...campaign.head,
        id: `${stamp}-${saves.size}`,
        name: `${campaign.head.name} (second copy)`,
      };
      saves.set(head.id, { ...saved, campaign: { ...campaign, head } });
    }
  }
  return saves;
}

export function writeRecords(transaction: Transaction, before: Records, after: Records) {
  const store = transaction.objectStore('records');
  for (const key of before.keys()) if (!after.has(key)) unawaited(store.delete(key));
  for (const [key, text] of after) if (before.get(key) !== text) unawaited(store.put(text, key));
}

/** `known` is this tab's copy, from its last transaction. */
export async function runTransaction(
  transaction: Transaction,
  known: Map<string, SavedCampaign>,
  entries: JournalEntry[],
  { oldSaves, dropsHistory, stamp, at }: TransactionOptions,
) {
  const stored = await catchUp(transaction, known, stamp);
  const saves = new Map(stored);
  await oldSaves?.migrate(transaction, stored, saves, at);
  const reports = play(saves, entries);

  let hasWritten = false;
  for (const [id, played] of saves) {
    const before = stored.get(id) ?? NOTHING_SAVED;
    const { campaign } = played;
    const drops = dropsHistory && campaign && !dequal(campaign.history, NO_HISTORY);
    if (played.isCleared || (played === before && !drops)) continue;
    const after = withRecords(
      before,
      drops ? { ...played, campaign: { ...campaign, history: NO_HISTORY } } : played,
    );
    const status = { ...played.status, stamp };
    writeRecords(transaction, before.records, after.records);
    unawaited(transaction.objectStore('statuses').put(status, id));
    if (before.campaign && !campaign) unawaited(transaction.objectStore('migrated').delete(id));
    saves.set(id, { ...after, status, isCleared: false });
    hasWritten = true;
  }
  return { saves, reports, hasWritten };
}
