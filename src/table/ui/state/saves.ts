// Hands the browser to the saves.
import { atom, computed } from 'nanostores';
import { storagePrefix } from '@/lib/links.ts';
import { FORMAT_1 } from '../../storage/local.ts';
import { openSaves, type Saves, type SavesState } from '../../storage/saves.ts';
import { tell } from './notices.ts';

// crypto.randomUUID is missing over plain HTTP.
export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

/** Null until the saves have been read. */
const $state = atom<SavesState | null>(null);

export const $isRead = computed($state, Boolean);

export const $trouble = computed($state, (state) => state?.trouble ?? null);

export const $cleared = computed($state, (state) => state?.cleared ?? []);

export const $saved = computed($state, (state) =>
  [...(state?.saves ?? [])].map(([id, saved]) => ({ id, ...saved })),
);

export const $campaigns = computed($saved, (saved) =>
  saved
    .flatMap(({ campaign }) => campaign ?? [])
    .sort((a, b) => a.head.name.localeCompare(b.head.name) || a.head.id.localeCompare(b.head.id)),
);

/** Set by `connectSaves`. */
export let saves: Saves;

export function connectSaves() {
  const otherTabs = new BroadcastChannel(`${storagePrefix}saves`);
  saves = openSaves({
    prefix: storagePrefix,
    localStorage: () => localStorage,
    newId,
    now: Date.now,
    after(ms, task) {
      const timer = setTimeout(task, ms);
      return () => clearTimeout(timer);
    },
    tellOtherTabs: () => otherTabs.postMessage('changed'),
    show: (state) => $state.set(state),
    report: tell,
  });
  void saves.wake();
  otherTabs.onmessage = saves.sync;
  addEventListener(
    'storage',
    ({ key }) => (key?.startsWith(storagePrefix + FORMAT_1) ?? true) && saves.wake(),
  );
  // A tab that was in the background, or is restored by Back, has missed the news. One that is leaving saves now.
  document.addEventListener('visibilitychange', () => (document.hidden ? saves.sync() : saves.wake()));
  addEventListener('beforeunload', (event) => {
    const isAtRisk = ($trouble.get() && saves.hasUnsaved()) || $cleared.get().length > 0;
    if (isAtRisk) event.preventDefault();
  });
}
