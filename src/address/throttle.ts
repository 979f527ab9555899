import { afterFrame } from '@/browser/after-frame.ts';

// WebKit refuses more than 100 changes of address in 10 seconds, and before Safari 17 in 30.
const WINDOW_MS = 30_000;
const MOST_AT_SPEED = 30;
const SLOW_MS = 500;

/** `write` runs after the frame that shows a tap's result. If it is asked for too often, it waits longer. It always runs after the last request. */
export function throttle(write: () => void) {
  let recent: number[] = [];
  let cancel: (() => void) | undefined;

  function flush() {
    cancel?.();
    cancel = undefined;
    recent.push(performance.now());
    write();
  }

  function request() {
    recent = recent.filter((time) => performance.now() - time < WINDOW_MS);
    cancel ??= afterFrame(flush, recent.length < MOST_AT_SPEED ? undefined : SLOW_MS);
  }

  return { request, flushIfDue: () => cancel && flush() };
}
