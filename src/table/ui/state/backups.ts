import { atom } from 'nanostores';
import { download, jsonFile, shareOrDownload } from '@/share/download.ts';
import { campaignName, type Campaign } from '../../model/campaign.ts';
import { lastStamp } from '../../model/lineage.ts';
import { writeBackups } from '../../storage/backup.ts';
import { $campaigns, $saved, saves } from './saves.ts';

/** Safari deletes the saves of a site that is in a tab. An installed app keeps its own, apart from Safari's. */
export const $safari = atom<{ isIos: boolean; isApp: boolean } | null>(null);

/** Whether the browser has promised to keep the saves. In a Safari tab, its promise does not hold. */
export const $isPersistent = atom(false);

const notePersistence = (granted: boolean) => $isPersistent.set(granted && ($safari.get()?.isApp ?? true));

export function readPersistence() {
  const { standalone, vendor, userAgent, maxTouchPoints } = navigator as Navigator & { standalone?: boolean };
  // Only Safari has `standalone`, and on a Mac only from version 17.
  if (standalone !== undefined || vendor.startsWith('Apple'))
    // An iPad calls itself a Mac, but a Mac has no touch screen.
    $safari.set({ isIos: maxTouchPoints > 0 || /iPhone|iPad/.test(userAgent), isApp: !!standalone });
  navigator.storage?.persisted?.().then(notePersistence, () => {});
}

let hasAsked = false;

/** Some browsers put the question to the GM, so it waits until there is something to keep. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().then(notePersistence, () => {});
  hasAsked = true;
}

export interface Export {
  files: File[];
  /** Hands over one file. False if the GM called that off. */
  hand(file: File): Promise<boolean>;
  noteDone(): void;
}

/** An export in several files. Each needs a tap of its own, since Safari keeps only one download from a tap. */
export const $longExport = atom<Export | null>(null);

async function startExport(campaigns: Campaign[], name: string, hand: Export['hand']) {
  const files = writeBackups(campaigns).map((text, index, all) =>
    jsonFile(all.length > 1 ? `${name}-${index + 1}-of-${all.length}` : name, text),
  );
  function noteDone() {
    for (const campaign of campaigns)
      if ($saved.get().some(({ id }) => id === campaign.head.id))
        saves.enter(campaign.head.id, { type: 'exported', stamp: lastStamp(campaign) });
  }
  if (files.length > 1) $longExport.set({ files, hand, noteDone });
  else if (files[0] && (await hand(files[0]))) noteDone();
}

export const exportBackup = () =>
  startExport($campaigns.get(), 'parley-backup', async (file) => {
    download(file);
    return true;
  });

export const sendCampaign = (campaign: Campaign) =>
  startExport([campaign], `parley-${campaignName(campaign.head)}`, shareOrDownload);
