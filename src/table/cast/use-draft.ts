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

  usePageHide(() => commit(true));
  useLayoutEffect(() => () => commit(true), []);
  // Switching to another window is not leaving the field.
  const onBlur = (event: FocusEvent) => event.target !== document.activeElement && commit();
  return { draft, setDraft, onKeyDown, onBlur };
}
