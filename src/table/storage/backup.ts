import { NO_HISTORY, type Campaign } from '../model/campaign.ts';
import { writeSave } from './envelope.ts';

export const MAX_FILE_MB = 30;

/** Half of the limit, so that a backup still restores after an editor has indented it. */
const BYTES_PER_FILE = (MAX_FILE_MB * 1e6) / 2;

const bytesOf = (value: unknown) => new Blob([JSON.stringify(value)]).size;

function inBatches<Item>(items: Item[], room: number): Item[][] {
  const batches: Item[][] = [[]];
  let used = 0;
  for (const item of items) {
    const size = bytesOf(item);
    if (used && used + size > room) {
      batches.push([]);
      used = 0;
    }
    batches.at(-1)?.push(item);
    used += size;
  }
  return batches;
}

function splitUp(campaign: Campaign, room: number): Campaign[] {
  const { head, trackers } = campaign;
  if (bytesOf(campaign) <= 2 * room - 1000) return [campaign];
  return inBatches(trackers, room).map((batch, index) => ({
    head: { ...head, id: `${head.id.slice(0, 50)}-${index + 1}`, name: `${head.name} (part ${index + 1})` },
    trackers: batch,
    history: NO_HISTORY,
    lineage: [],
  }));
}

/** One file's text, or several where one would be too large to import. */
export const writeBackups = (campaigns: Campaign[], room = BYTES_PER_FILE) =>
  inBatches(
    campaigns.flatMap((campaign) => splitUp(campaign, room)),
    room,
  ).map((batch) => writeSave('backup', { campaigns: batch }));
