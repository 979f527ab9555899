// WebKit refuses more than 100 changes of address in 10 seconds, and before Safari 17 in 30.
const WINDOW_MS = 30_000;
const AT_ONCE = 30;
const SLOW_MS = 500;

/** `write` runs at once, until it is asked for too often. Then it runs at a safe pace, and always after the last call. */
export function throttle(write: () => void) {
  let recent: number[] = [];
  let timer: number | undefined;

  function flush() {
    clearTimeout(timer);
    timer = undefined;
    recent.push(performance.now());
    write();
  }

  function request() {
    recent = recent.filter((time) => performance.now() - time < WINDOW_MS);
    if (recent.length < AT_ONCE) flush();
    else timer ??= window.setTimeout(flush, SLOW_MS);
  }

  return { request, flushIfDue: () => timer && flush() };
}
