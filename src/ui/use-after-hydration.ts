import type { ReadableAtom } from 'nanostores';
import { useLayoutEffect, useState } from 'preact/hooks';

/**
 * Preact patches no attribute while it hydrates, so the first render has the built page's value. The
 * store's follows before the next paint; `useStore` would let the default answer show for a frame.
 */
export function useAfterHydration<Value, Built = Value>(store: ReadableAtom<Value>, built: Built) {
  const [value, setValue] = useState<Value | Built>(built);
  useLayoutEffect(() => store.subscribe((next) => setValue(next as Value)), []);
  return value;
}
