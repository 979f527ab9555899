import { atom } from 'nanostores';
import { downloadJson } from '@/share/download.ts';
import { writeBackups } from '../../storage/backup.ts';
import { $campaigns, $saved, saves } from './saves.ts';

export const $isSafariTab = atom(false);

/** Whether the browser has promised to keep the saves. In a Safari tab, its promise does not hold. */
export const $isPersistent = atom(false);

const notePersistence = (granted: boolean) => $isPersistent.set(granted && !$isSafariTab.get());

export function readPersistence() {
  // Only Safari on an iPhone or iPad has `standalone`, and it is false in a tab.
  $isSafariTab.set((navigator as { standalone?: boolean }).standalone === false);
  navigator.storage?.persisted?.().then(notePersistence, () => {});
}

let hasAsked = false;

/** Some browsers put the question to the GM, so it waits until there is something to keep. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().then(notePersistence, () => {});
  hasAsked = true;
}

export function exportBackup() {
  const files = writeBackups($campaigns.get());
  for (const [index, text] of files.entries())
    downloadJson(files.length > 1 ? `parley-backup-${index + 1}-of-${files.length}` : 'parley-backup', text);
  for (const { id, status } of $saved.get())
    if (status.unbackedSince !== null) saves.send(id, { type: 'backed-up' });
}
