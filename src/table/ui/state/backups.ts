import { atom } from 'nanostores';
import { datedFile, download, jsonFile, shareOrDownload } from '@/share/download.ts';
import { campaignName, type Campaign } from '../../model/campaign.ts';
import { lastStamp } from '../../model/lineage.ts';
import { campaignJournal } from '../../record/markdown.ts';
import { writeBackups } from '../../storage/backup.ts';
import { $campaigns, $saved, saves } from './saves.ts';

/** Safari on an iPhone or iPad keeps a Home Screen app's saves apart from its own, and does not delete them. */
export const $iosPlace = atom<'tab' | 'home-screen' | null>(null);

/** Whether the browser has promised to keep the saves. In a Safari tab, its promise does not hold. */
export const $isPersistent = atom(false);

const notePersistence = (granted: boolean) => $isPersistent.set(granted && $iosPlace.get() !== 'tab');

export function readPersistence() {
  // Only Safari has `standalone`. An iPad calls itself a Mac, but a Mac has no touch screen.
  const { standalone, userAgent, maxTouchPoints } = navigator as Navigator & { standalone?: boolean };
  const isIos = standalone !== undefined && (maxTouchPoints > 0 || /iPhone|iPad/.test(userAgent));
  if (isIos) $iosPlace.set(standalone ? 'home-screen' : 'tab');
  navigator.storage?.persisted?.().then(notePersistence, () => {});
}

let hasAsked = false;

/** Some browsers put the question to the GM, so it waits until there is something to keep. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().then(notePersistence, () => {});
  hasAsked = true;
}

const filesOf = (campaigns: Campaign[], name: string) =>
  writeBackups(campaigns).map((text, index, all) =>
    jsonFile(all.length > 1 ? `${name}-${index + 1}-of-${all.length}` : name, text),
  );

function noteExported(campaigns: Campaign[]) {
  for (const campaign of campaigns)
    if ($saved.get().some(({ id }) => id === campaign.head.id))
      saves.send(campaign.head.id, { type: 'exported', stamp: lastStamp(campaign) });
}

export function exportBackup() {
  filesOf($campaigns.get(), 'parley-backup').forEach(download);
  noteExported($campaigns.get());
}

export async function sendCampaign(campaign: Campaign) {
  if (await shareOrDownload(filesOf([campaign], `parley-${campaignName(campaign.head)}`)))
    noteExported([campaign]);
}

export const exportJournal = (campaign: Campaign) =>
  download(
    datedFile(`${campaignName(campaign.head)}-journal`, 'md', 'text/markdown', campaignJournal(campaign)),
  );
