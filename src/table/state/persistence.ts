import { atom } from 'nanostores';

/**
 * This is null outside Safari. Safari may delete the saves of a site used in a tab, but not those of an installed app.
 */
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

/**
 * Asks the browser to keep the saves. Some browsers prompt the GM, so this is called only once there is something to
 * keep.
 */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().then(notePersistence, () => {});
  hasAsked = true;
}
