// What the players' window shows: one choice, stored on this device, which every tab follows.
import { atom } from 'nanostores';
import { followStored, readStored, store } from '@/browser/stored.ts';

export interface OnShow {
  campaign: string;
  /** The tracker that they get alone, whatever else is ticked. */
  alone?: string;
}

const KEY = 'on-show';

/** Null while the window waits for the GM. */
export const $onShow = atom<OnShow | null>(null);

let isStored = true;

export function chooseOnShow(choice: OnShow | null) {
  isStored = store(KEY, choice && `${choice.campaign} ${choice.alone ?? ''}`);
  $onShow.set(choice);
}

/** Puts a campaign on the window. If it is there already, it stays as it is. */
export function showCampaign(campaign: string) {
  if ($onShow.get()?.campaign !== campaign) chooseOnShow({ campaign });
}

/** The choice as it is stored now. Another tab's news of an import can come before the news that the window must wait. */
export function readOnShow(): OnShow | null {
  if (!isStored) return $onShow.get();
  const [campaign, alone] = readStored(KEY)?.split(' ') ?? [];
  return campaign ? { campaign, alone } : null;
}

export function followOnShow() {
  const follow = () =>
    JSON.stringify(readOnShow()) !== JSON.stringify($onShow.get()) && $onShow.set(readOnShow());
  follow();
  followStored(follow);
}
