import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** In rem. What does not fit at the smallest size scrolls. */
const [SMALLEST, LARGEST] = [0.9, 8];
const STEPS = 8;

/** Sets the stage in the largest type at which all of it is on the screen. */
export function useFit(stage: RefObject<HTMLElement>) {
  function fit() {
    const page = document.documentElement;
    const setSize = (size: number) => stage.current?.style.setProperty('font-size', `${size}rem`);
    let [fits, overflows] = [SMALLEST, Math.min(LARGEST, page.clientWidth / 320)];
    for (let step = 0; step < STEPS; step++) {
      const size = (fits + overflows) / 2;
      setSize(size);
      if (page.scrollHeight > page.clientHeight) overflows = size;
      else fits = size;
    }
    setSize(fits);
  }

  useLayoutEffect(() => {
    fit();
    addEventListener('resize', fit);
    document.fonts.addEventListener('loadingdone', fit);
    return () => {
      removeEventListener('resize', fit);
      document.fonts.removeEventListener('loadingdone', fit);
    };
  });
}
