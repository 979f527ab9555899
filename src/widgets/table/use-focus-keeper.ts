import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const first = (root: HTMLElement, ...selectors: string[]) =>
  selectors.map((selector) => root.querySelector<HTMLElement>(selector)).find(Boolean);

/** Moves the focus to what has just opened, and catches it when the control that held it goes away. */
export function useFocusKeeper(root: RefObject<HTMLElement>, trackerId: string | undefined) {
  const previous = useRef(trackerId);

  useLayoutEffect(() => {
    if (!root.current || previous.current === trackerId) return;
    const left = `[data-tracker="${previous.current}"]`;
    previous.current = trackerId;
    if (trackerId) scrollTo(0, 0);
    first(root.current, '.pane h2', left, 'h1')?.focus({ preventScroll: !!trackerId });
  }, [trackerId]);

  useLayoutEffect(() => {
    const table = root.current;
    if (!table) return undefined;
    let held: Element | null = null;
    table.addEventListener('focusin', (event) => (held = event.target as Element));
    const observer = new MutationObserver(() => {
      if (!held || held.isConnected || document.activeElement !== document.body) return;
      first(table, 'dialog[open] button', '.latest', 'h1')?.focus({ preventScroll: true });
    });
    observer.observe(table, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
}
