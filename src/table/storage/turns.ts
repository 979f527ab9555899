// The saves do one thing at a time.
import type { After } from './database.ts';

export function takeTurns(sync: () => Promise<void>, after: After) {
  let queue: Promise<unknown> = Promise.resolve();
  let isSyncQueued = false;
  let cancelTimer: (() => void) | undefined;

  function inTurn<Value>(task: () => Promise<Value>) {
    const result = queue.then(task);
    queue = result.catch(() => {});
    return result;
  }

  /** Queues a sync. At most one waits behind the one that is running, however often this is called. */
  function syncNow() {
    cancelTimer?.();
    cancelTimer = undefined;
    if (isSyncQueued) return queue;
    isSyncQueued = true;
    return inTurn(() => {
      isSyncQueued = false;
      return sync();
    });
  }

  return { inTurn, syncNow, syncIn: (ms: number) => void (cancelTimer ??= after(ms, syncNow)) };
}
