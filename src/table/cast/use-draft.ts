import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isForInputMethod } from '@/browser/keys.ts';
import { usePageHide } from '@/ui/use-page-hide.ts';

/** Holds a name while it is typed. Enter, or leaving the field or the page, commits it. Escape discards it. */
export function useDraft(onCommit: (text: string, isInterrupted: boolean) => void) {
  const [draft, show] = useState<string | null>(null);
  // A field can lose focus and unmount before the next render. The ref keeps the draft from being committed twice.
  const latest = useRef({ draft, onCommit });
  latest.current.onCommit = onCommit;

  function setDraft(text: string | null) {
    latest.current.draft = text;
    show(text);
  }

  function commit(isInterrupted = false) {
    const text = latest.current.draft?.trim();
    setDraft(null);
    if (text) latest.current.onCommit(text, isInterrupted);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (isForInputMethod(event) || latest.current.draft === null || !['Enter', 'Escape'].includes(event.key))
      return;
    event.preventDefault();
    if (event.key === 'Enter') commit();
    else setDraft(null);
  }

  const isPressing = useRef(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ['mousedown', 'mouseup', 'keydown'])
      addEventListener(type, () => (isPressing.current = type === 'mousedown'), {
        capture: true,
        signal: listening.signal,
      });
    return () => listening.abort();
  }, []);

  usePageHide(() => commit(true));
  useLayoutEffect(() => () => commit(true), []);
  // Switching to another window is not leaving the field.
  function onBlur(event: FocusEvent) {
    if (event.target === document.activeElement) return;
    // Committing a name can shift the layout, so it waits until the click that left the field has landed.
    if (isPressing.current) addEventListener('mouseup', () => commit(), { once: true, capture: true });
    else commit();
  }
  return { draft, setDraft, onKeyDown, onBlur };
}
