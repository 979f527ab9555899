import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isForInputMethod } from '@/browser/keys.ts';
import { usePageHide } from '@/ui/use-page-hide.ts';

/** A name counts on Enter, or on leaving its field or the page. Escape drops it. */
export function useDraft(onCommit: (text: string, isInterrupted: boolean) => void) {
  const [draft, show] = useState<string | null>(null);
  // Leaving a field and losing it can come together, before another render.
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
    // A name can move what lies below it, so a press that leaves the field must land first.
    if (isPressing.current) addEventListener('mouseup', () => commit(), { once: true, capture: true });
    else commit();
  }
  return { draft, setDraft, onKeyDown, onBlur };
}
