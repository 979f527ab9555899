// Inlined in every page's head, so that it runs before the first paint.
{
  const root = document.documentElement;
  root.classList.add('js');
  if (location.search) root.classList.add('has-inputs');
  try {
    root.dataset.theme = localStorage.getItem(root.dataset.themeKey) ?? '';
  } catch {
    // With storage blocked, the theme follows the system.
  }

  // A browser holds the first paint for a preloaded font. That pays only if the font will come at once,
  // which it will if this page did. Otherwise this page is set in the fallback, and the next has the font.
  if (performance.now() - performance.getEntriesByType('navigation')[0]?.requestStart < 140) {
    for (const link of document.querySelectorAll('[as=font]')) link.rel = 'preload';
  }

  // A tap or a keystroke in an island whose script has not run is replayed once it has.
  const onceRunning = (control, replay) =>
    control.closest('astro-island[ssr]')?.addEventListener('astro:hydrate', replay);
  addEventListener('click', ({ target }) => {
    if (target.matches?.('button:not([data-copy-link]),[type=radio]'))
      onceRunning(target, () => target.click());
  });
  addEventListener('input', ({ target, target: { value } }) => {
    onceRunning(target, () => Object.assign(target, { value }).dispatchEvent(new Event('input')));
  });
}
