// What the play screen needs to know of the screen that it is on.
import { useEffect, useState } from 'preact/hooks';

/** As in tracker.css, where the Scene gets a column of its own. */
const WIDE = '(min-width: 72em)';

export function useIsWide() {
  const [isWide, setWide] = useState(() => matchMedia(WIDE).matches);
  useEffect(() => {
    const query = matchMedia(WIDE);
    const follow = () => setWide(query.matches);
    query.addEventListener('change', follow);
    return () => query.removeEventListener('change', follow);
  }, []);
  return isWide;
}

/** A phone's keyboard covers the page without resizing it, so the frame is told how much is left in sight. */
export function useKeyboardRoom() {
  useEffect(() => {
    const { style, classList } = document.documentElement;
    function follow() {
      const { height = innerHeight, scale = 1 } = visualViewport ?? {};
      const isCovered = scale === 1 && height < document.documentElement.clientHeight - 1;
      classList.toggle('keyboard-open', isCovered);
      style.setProperty('--in-sight', isCovered ? `${height}px` : null);
      if (isCovered) scrollTo(0, 0);
    }
    visualViewport?.addEventListener('resize', follow);
    return () => visualViewport?.removeEventListener('resize', follow);
  }, []);
}
