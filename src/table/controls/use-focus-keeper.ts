import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Focuses the match of the first selector that has one. It scrolls there only for someone who is using the keyboard.
 */
function focusFirst(...selectors: string[]) {
  const found = selectors
    .map((selector) => [...document.querySelectorAll<HTMLElement>(selector)].at(-1))
    .find(Boolean);
  found?.focus({ preventScroll: true });
  if (found?.matches(':focus-visible')) found.scrollIntoView({ block: 'nearest' });
}

const DIALOG = '.table dialog[open] > * > .dialog-head h2';

export const focusHeading = () => focusFirst(DIALOG, '#tracker-title', '.table h1');

/**
 * Moves the focus when a tracker opens or closes. If the focused control is removed, the focus goes to the dialog's
 * heading, the story or the page's heading. It never goes to another button, which Enter could press by accident.
 */
export function useFocusKeeper(root: RefObject<HTMLElement>, trackerId: string | undefined) {
  const previous = useRef(trackerId);

  useLayoutEffect(() => {
    if (previous.current === trackerId) return;
    const left = `[data-tracker="${previous.current}"]`;
    previous.current = trackerId;
    scrollTo(0, 0);
    focusFirst('#tracker-title', left, '.table h1');
  }, [trackerId]);

  useLayoutEffect(() => {
    const table = root.current;
    if (!table) return undefined;
    let held: Element | undefined;
    table.addEventListener('focusin', ({ target }) => (held = target as Element));
    const observer = new MutationObserver(() => {
      if (held && !held.isConnected && document.activeElement === document.body)
        focusFirst(DIALOG, '.story', '.table h1');
    });
    observer.observe(table, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
}
