// Which campaign the players' window shows: one choice, stored on this device, which every tab follows.
import { atom } from 'nanostores';
import { followStored, readStored, store } from '@/browser/stored.ts';

const KEY = 'on-show';

/** The campaign's id. It is null while the window waits for the GM. */
export const $onShow = atom<string | null>(null);

let isStored = true;

export function chooseOnShow(campaignId: string | null) {
  isStored = store(KEY, campaignId);
  $onShow.set(campaignId);
}

/**
 * Reads the choice from storage, because this tab can hear of another tab's import before it hears that the window must
 * wait. Format 4 stored the id, a space, and then the id of any tracker that was shown alone. A value that names such a
 * tracker is read as null, so the window waits.
 */
export const readOnShow = () =>
  isStored ? (/^(\S+) ?$/.exec(readStored(KEY) ?? '')?.[1] ?? null) : $onShow.get();

export function followOnShow() {
  const follow = () => $onShow.set(readOnShow());
  follow();
  followStored(follow);
}
