// Connects storage/saves.ts to the browser, and offers its state as stores.
import { atom, computed } from 'nanostores';
import { openChannel } from '@/browser/channel.ts';
import { readStored } from '@/browser/stored.ts';
import { storagePrefix } from '@/lib/links.ts';
import { openSaves, type Saves } from '../storage/saves.ts';
import type { SavesState } from '../storage/screen.ts';
import { tell } from './notices.ts';

// crypto.randomUUID is missing over plain HTTP.
export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

/** Null until the saves have been read. */
const $state = atom<SavesState | null>(null);

export const $isRead = computed($state, Boolean);

export const $unread = computed($state, (state) => state?.unread ?? null);
export const $troubles = computed($state, (state) => [...(state?.troubles ?? [])]);
export const $stranded = computed($state, (state) => state?.stranded ?? []);
export const $isNotSaving = computed(
  $state,
  (state) => !!state && (!!state.unread || state.troubles.size > 0 || state.stranded.length > 0),
);

export const $saved = computed($state, (state) =>
  [...(state?.saves ?? [])].map(([id, saved]) => ({ id, ...saved })),
);

/** The one that was last opened, played or imported comes first. A stranded copy stands in for whatever is saved under its id. */
export const $campaigns = computed([$saved, $stranded], (saved, stranded) => {
  const opened = saved.flatMap(({ id, campaign, status }) =>
    campaign && !stranded.some(({ head }) => head.id === id)
      ? { campaign, at: status.openedAt || campaign.head.playedAt }
      : [],
  );
  return [...stranded, ...opened.sort((a, b) => b.at - a.at).map(({ campaign }) => campaign)];
});

/** Whether an earlier visit left a campaign here. */
const $hadSaves = atom(false);

/** Whether there may be saves, none of which could be opened. An empty campaign must not stand in for them. */
export const $isShut = computed([$state, $campaigns, $hadSaves], (state, campaigns, hadSaves) => {
  if (!state || campaigns.length) return false;
  // A browser that has always blocked storage has no saves to lose.
  if (state.unread) return state.unread !== 'blocked' || hadSaves;
  return state.troubles.size > 0 || [...state.saves.values()].some(({ unreadable }) => unreadable.length);
});

/** Set by `connectSaves`. */
export let saves: Saves;

export function connectSaves() {
  $hadSaves.set(readStored('place') !== null);
  const tellOtherTabs = openChannel<string>('saves', (id) => saves.sync(id));
  saves = openSaves({
    prefix: storagePrefix,
    localStorage: () => localStorage,
    newId,
    now: Date.now,
    after(ms, task) {
      const timer = setTimeout(task, ms);
      return () => clearTimeout(timer);
    },
    tellOtherTabs,
    show: (state) => $state.set(state),
    report: tell,
  });
  void saves.wake();
  // A tab that becomes visible may have missed other tabs' changes, so it reads again. One that is hidden saves at
  // once.
  document.addEventListener('visibilitychange', () => (document.hidden ? saves.sync() : saves.wake()));
  addEventListener('beforeunload', (event) => {
    const isAtRisk = ($isNotSaving.get() && saves.hasUnsaved()) || $stranded.get().length > 0;
    if (!isAtRisk) return;
    event.preventDefault();
    // Older browsers ask only if this is set.
    event.returnValue = true;
  });
}
