let isHolding = false;

/** Keeps `element` where it is on screen, if something above it is about to change its height. */
export function holdStill(element: Element | null) {
  if (!element || isHolding) return;
  isHolding = true;
  const { top } = element.getBoundingClientRect();
  requestAnimationFrame(() => {
    isHolding = false;
    const moved = element.getBoundingClientRect().top - top;
    if (moved) scrollBy(0, moved);
  });
}
