import { useLayoutEffect } from 'preact/hooks';
import { typedBetween } from '../typing.ts';

/** A browser sends the caret to the end of a field whose text is set, as it is when another tab types there. */
export function useCaretKeeper() {
  const field = globalThis.document?.activeElement as HTMLInputElement | null | undefined;
  const { value, selectionStart, selectionEnd } = field ?? {};

  useLayoutEffect(() => {
    if (!field || typeof selectionStart !== 'number' || field.value === value) return;
    const { at, removed, inserted } = typedBetween(value ?? '', field.value);
    const moved = (place: number) =>
      place <= at ? place : Math.max(at, place - removed.length) + inserted.length;
    field.setSelectionRange(moved(selectionStart), moved(selectionEnd ?? selectionStart));
  });
}
