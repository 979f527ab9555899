// What the play screen needs to know of the screen that it is on.
import { useEffect, useState } from 'preact/hooks';

/** This must match the width in tracker.css at which the Scene gets a column of its own. */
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

/**
 * The least loss of height, in pixels, that counts as an on-screen keyboard. An iPad with a hardware keyboard loses
 * about 55 to its shortcut bar, which must not count.
 */
const SMALLEST_KEYBOARD = 150;

/** A phone's keyboard covers the page without resizing it, so the frame is told how much is left in sight. */
export function useKeyboardRoom() {
  useEffect(() => {
    const page = document.documentElement;
    function follow() {
      const { height = innerHeight, scale = 1 } = visualViewport ?? {};
      const isCovered = scale === 1 && page.clientHeight - height >= SMALLEST_KEYBOARD;
      page.classList.toggle('keyboard-open', isCovered);
      page.style.setProperty('--in-sight', isCovered ? `${height}px` : null);
      if (!isCovered) return;
      document.activeElement?.scrollIntoView({ block: 'nearest' });
      // The browser scrolled the page to show the field. The frame has now shrunk to fit, so that scroll is undone.
      if (page.classList.contains('tracker-open')) scrollTo(0, 0);
    }
    visualViewport?.addEventListener('resize', follow);
    return () => visualViewport?.removeEventListener('resize', follow);
  }, []);
}
