import { atom } from 'nanostores';

export const $awake = atom<'off' | 'on' | 'refused'>('off');

let lock: WakeLockSentinel | undefined;

async function acquire() {
  try {
    lock = await navigator.wakeLock.request('screen');
    if ($awake.get() !== 'on') await lock.release();
  } catch {
    // This also catches a missing API, as over plain HTTP.
    $awake.set('refused');
  }
}

// The browser drops the lock whenever the page is hidden.
const renew = () => !document.hidden && $awake.get() === 'on' && acquire();

export function keepAwake(on: boolean) {
  $awake.set(on ? 'on' : 'off');
  document.addEventListener('visibilitychange', renew);
  if (on) void acquire();
  else void lock?.release();
}
